package message

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// ownTexts has no English in place of what is missing.
func (l *Locale) ownTexts() map[string]Forms {
	texts := map[string]Forms{}
	for id := range l.catalog().entries {
		if forms := l.catalog().forms(id); forms != nil {
			texts[id] = forms
		}
	}
	return texts
}

// argumentsOf returns the sorted names that some form of a text uses.
func argumentsOf(forms Forms) []string {
	names := map[string]bool{}
	for _, template := range forms {
		for _, found := range placeholder.FindAllStringSubmatch(template, -1) {
			names[found[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func TestEachCatalogHasEveryTextWithItsArguments(t *testing.T) {
	english := English.ownTexts()
	if len(Locales()) < 20 || len(english) < 500 {
		t.Fatalf("%d locales, and %d English texts", len(Locales()), len(english))
	}
	for _, l := range Locales() {
		texts := l.ownTexts()
		for id, forms := range english {
			got, want := argumentsOf(texts[id]), argumentsOf(forms)
			switch {
			case texts[id]["other"] == "":
				t.Errorf("%s lacks %s", l.tag, id)
			case !slices.Equal(got, want):
				t.Errorf("%s: %s has the arguments %v, want %v", l.tag, id, got, want)
			case len(texts[id]) > 1 && len(forms) == 1:
				t.Errorf("%s: %s has plural forms, and English has none", l.tag, id)
			}
		}
		for id := range texts {
			if english[id] == nil {
				t.Errorf("%s has %s, and English does not", l.tag, id)
			}
		}
	}
}

func TestPluralTextsHaveEveryFormOfTheirLanguage(t *testing.T) {
	counts := []int{0, 1, 2, 3, 5, 11, 21, 100, 1_000_000} // each CLDR category of any language has one of these
	for _, l := range Locales() {
		for id, forms := range English.ownTexts() {
			if len(forms) == 1 {
				continue
			}
			for _, n := range counts {
				if _, err := l.catalog().localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: n}); err != nil {
					t.Errorf("%s: %s for %d: %v", l.tag, id, n, err)
				}
			}
		}
	}
}

// The pages fill in texts themselves, and know nothing of templates but {{.name}}. A terminal prints each as one line.
func TestTextsArePlainLines(t *testing.T) {
	for _, l := range Locales() {
		for id, forms := range l.ownTexts() {
			for _, template := range forms {
				if rest := placeholder.ReplaceAllString(template, ""); strings.ContainsAny(rest, "{}\n\t") {
					t.Errorf("%s: %s is %q", l.tag, id, template)
				}
			}
		}
	}
}

// A translation that changed a flag would give advice that does not work.
func TestTranslationsKeepFlagsAndCommands(t *testing.T) {
	exact := regexp.MustCompile(`--[a-z-]+|(?:^| )/[a-z_]+|"hangman [a-z]+`)
	find := func(forms Forms) []string {
		return slices.Sorted(slices.Values(exact.FindAllString(forms["other"], -1)))
	}
	for _, l := range Locales() {
		texts := l.ownTexts()
		for id, forms := range English.ownTexts() {
			if got, want := find(texts[id]), find(forms); !slices.Equal(got, want) {
				t.Errorf("%s: %s names %q, want %q", l.tag, id, got, want)
			}
		}
	}
}

func TestNoCatalogRepeatsAnID(t *testing.T) {
	for _, l := range Locales() {
		data, _ := files.ReadFile("catalogs/" + l.tag + ".json")
		var byID map[string]any
		if err := json.Unmarshal(data, &byID); err != nil {
			t.Fatalf("%s: %v", l.tag, err)
		}
		if lines := strings.Count(string(data), "\n  \""); lines != len(byID) {
			t.Errorf("%s has %d entries, but %d ids", l.tag, lines, len(byID))
		}
	}
}

// Translation tools read the files as the library does.
func TestTheLibraryReadsTheSameIDs(t *testing.T) {
	for _, l := range Locales() {
		data, _ := files.ReadFile("catalogs/" + l.tag + ".json")
		file, err := i18n.ParseMessageFileBytes(data, l.tag+".json", nil)
		if err != nil {
			t.Fatal(err)
		}
		texts := l.ownTexts()
		for _, text := range file.Messages {
			if texts[text.ID]["other"] != text.Other {
				t.Errorf("%s: the library reads %s as %q", l.tag, text.ID, text.Other)
			}
		}
	}
}

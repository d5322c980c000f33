package wordlist_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/internal/text/rude"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordlist"
)

var pictureThemes = strings.Fields("animals food nature transport clothes home school")

func builtinLanguages() (langs []string) {
	for _, info := range wordlist.Builtins() {
		langs = append(langs, info.Lang)
	}
	return slices.Compact(langs)
}

func pictureList(lang, theme string) string {
	if lang == "en" {
		return "en/pictures/" + theme
	}
	return lang + "/" + theme
}

func TestFortyLanguagesHaveEveryThemeInPicturesAndABlockList(t *testing.T) {
	langs := builtinLanguages()
	if len(langs) < 40 {
		t.Errorf("only %v", langs)
	}
	for _, lang := range langs {
		for _, theme := range pictureThemes {
			entries := mustBuiltin(t, pictureList(lang, theme)).Entries
			lacksPicture := func(e wordlist.Entry) bool { return !usertext.IsPicture(e.Hint) }
			if len(entries) < 24 || slices.ContainsFunc(entries, lacksPicture) {
				t.Errorf("%s/%s is %v", lang, theme, entries)
			}
		}
		if lang != "en" && len(rude.Words(lang)) < len(rude.Words("en"))+10 {
			t.Errorf("%s has no block list of its own", lang)
		}
	}
}

func TestAThemeTakesItsHintsFromAnotherLanguage(t *testing.T) {
	for name, want := range map[string]wordlist.Entry{
		"es/animals:en":          {Word: "vaca", Hint: "cow", HintLang: "en", Picture: "🐄"},
		"es/animals:fr":          {Word: "koala", Hint: "🐨"},
		"en/animals:ja":          {Word: "cat", Hint: "ネコ", HintLang: "ja", Picture: "🐈"},
		"en/clothes:it":          {Word: "socks", Hint: "calzini", HintLang: "it", Picture: "🧦"},
		"en/animals:es":          {Word: "hamster", Hint: "🐹"},
		"en/pictures/animals:es": {Word: "wolf", Hint: "lobo", HintLang: "es", Picture: "🐺"},
		"ar/school:uk":           {Word: "مقص", Hint: "ножиці", HintLang: "uk", Picture: "✂️"},
	} {
		if list := mustBuiltin(t, name); !slices.Contains(list.Entries, want) || !strings.HasPrefix(name, list.Lang+"/") {
			t.Errorf("%s lacks %v", name, want)
		}
	}
	if title := mustBuiltin(t, "en/pictures/animals:es").Title; title != "Animals · Animales" {
		t.Errorf("the title is %s, which does not tell it from the plain list", title)
	}
	if title := mustBuiltin(t, "ca/animals:en").Title; title != "Animals · Animals (en)" {
		t.Errorf("the title is %s, which does not name the other language", title)
	}
	for _, name := range []string{"es/animals:es", "es/animals:xx", "es/animals:", "en:es", "en/jobs:es", "es/animals:en:fr"} {
		if _, found := wordlist.Builtin(name); found {
			t.Errorf("%s is a list", name)
		}
	}
}

func TestEveryPairOfLanguagesHasVocabulary(t *testing.T) {
	langs := builtinLanguages()
	for i, lang := range langs {
		for j, hintLang := range langs {
			if i == j {
				continue
			}
			name := pictureList(lang, pictureThemes[(i+j)%len(pictureThemes)]) + ":" + hintLang
			entries := mustBuiltin(t, name).Entries
			givesAway := func(e wordlist.Entry) bool { return e.Hint == "" || strings.EqualFold(e.Hint, e.Word) }
			if len(entries) < 20 || slices.ContainsFunc(entries, givesAway) {
				t.Errorf("%s is %v", name, entries)
			}
		}
	}
}

func TestATranslatedThemeReadsBackFromItsJSON(t *testing.T) {
	for _, name := range []string{"es/animals:fr", "en/food:ja", "ar/school:uk"} {
		want := mustBuiltin(t, name).Entries
		saved := testkit.Must(json.Marshal(map[string]any{"entries": want}))
		got := testkit.Must(wordlist.Read(bytes.NewReader(saved), wordlist.Options{})).Entries
		if !slices.Equal(got, want) {
			t.Errorf("%s reads back as %v", name, got)
		}
	}
	for file, options := range map[string]wordlist.Options{
		`[{"word": "vaca", "hint": "cow", "hint_lang": "English"}]`: {},
		`[{"word": "vaca", "hint": "cow", "hint_lang": "en"}]`:      {Column: "hint", HintColumn: "word"},
	} {
		if e := testkit.Must(wordlist.Read(strings.NewReader(file), options)).Entries[0]; e.HintLang != "" {
			t.Errorf("%s gives %v", file, e)
		}
	}
}

package rude_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/text/rude"
)

var firstNames = flag.String("names", "testdata/first-names.txt", "a file of real first names, one on each line")

// judge sorts the names in a file.
func judge(t *testing.T, path, lang string) (refused, accepted []string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil || len(text) == 0 {
		t.Fatalf("%s has no names: %v", path, err)
	}
	for line := range strings.Lines(string(text)) {
		name := strings.TrimSpace(line)
		if rude.Name(name, lang) {
			refused = append(refused, name)
		} else {
			accepted = append(accepted, name)
		}
	}
	return refused, accepted
}

// languages returns those that have a list, and one that has none.
func languages(t *testing.T) []string {
	t.Helper()
	lists, err := filepath.Glob("words/*.txt")
	if err != nil || len(lists) == 0 {
		t.Fatalf("there are no lists: %v", err)
	}
	langs := []string{"eu"}
	for _, list := range lists {
		langs = append(langs, strings.TrimSuffix(filepath.Base(list), ".txt"))
	}
	return langs
}

// Do not change the lists for the sake of a name in this sample, or it will measure nothing.
func TestFewerThanOneRealNameIn2000IsRefused(t *testing.T) {
	for _, lang := range languages(t) {
		refused, accepted := judge(t, *firstNames, lang)
		all := len(refused) + len(accepted)
		t.Logf("%s: %d of %d refused: %q", lang, len(refused), all, refused)
		if 2000*len(refused) >= all {
			t.Errorf("a room in %s refuses too many", lang)
		}
	}
}

func TestNamesThatOnlyLookRudeAreAcceptedInEveryLanguage(t *testing.T) {
	for _, lang := range languages(t) {
		refused, _ := judge(t, "testdata/accepted.txt", lang)
		if len(refused) > 0 {
			t.Errorf("a room in %s refuses %q", lang, refused)
		}
	}
}

func TestCompoundsDisguisesAndDrawingsAreRefused(t *testing.T) {
	for _, lang := range []string{"en", "es", "eu"} {
		_, accepted := judge(t, "testdata/rude-tuned.txt", lang)
		if len(accepted) > 0 {
			t.Errorf("a room in %s accepts %q", lang, accepted)
		}
	}
}

// This list, too, is kept out of tuning.
func TestNineteenInTwentyRudeNamesThatWereHeldOutAreRefused(t *testing.T) {
	refused, accepted := judge(t, "testdata/rude-held-out.txt", "en")
	t.Logf("%d of %d refused, but not %q", len(refused), len(refused)+len(accepted), accepted)
	if len(refused) < 19*len(accepted) {
		t.Error("too many get in")
	}
}

func TestALanguageAddsItsOwnWordsToTheScreen(t *testing.T) {
	for lang, name := range map[string]string{
		"es-MX": "Coño", "de": "Arschloch99", "nb": "faen", "ru": "СУКА", "el": "Μαλάκας", "tr": "göt",
		"ko": "씨발놈", "ja": "ちんぽ", "zh": "大傻逼",
		"hi": "चूतिया", "th": "เหี้ย", "ar": "شرموطة", "he": "זונה",
	} {
		if !rude.Name(name, lang) || rude.Name(name, "en") {
			t.Errorf("%s should be rude in %s, and not in English", name, lang)
		}
	}
	if rude.Name("Cono", "es") || rude.Name("Got", "tr") {
		t.Error("a word without its accent is another word")
	}
}

func FuzzName(f *testing.F) {
	for _, name := range []string{"", "f*", "f**", "*", "\u0301", "\xff", "a" + strings.Repeat("*1", 500), "ﷺ"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if rude.Name(name, "en") && !rude.Name(name, "sw") {
			t.Errorf("%q is rude in English, which counts in every room", name)
		}
	})
}

func BenchmarkName(b *testing.B) {
	for _, name := range []string{"Christopher", "Harshitha", "s**********************x"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				rude.Name(name, "es")
			}
		})
	}
}

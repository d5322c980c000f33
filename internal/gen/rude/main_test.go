package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/text/rude"
)

func TestTidyGivesWordsAsAGridShowsThem(t *testing.T) {
	got := tidy([]string{"Rotten Egg", "rotten-egg", "be\u0302te", "x", "d0pe", strings.Repeat("a", 17)})
	if got != "bête\nrottenegg\n" {
		t.Errorf("got %q", got)
	}
}

func TestCussWordsThatAreUnlikelyToOffendAreLeftOut(t *testing.T) {
	const file = "export const cuss = {\n  banana: 0,\n  dope: 1,\n  'rotten egg': 2\n}\n"
	dir := t.TempDir()
	for name := range strings.FieldsSeq("index es fr it pt") {
		if err := os.WriteFile(filepath.Join(dir, name+".js"), []byte(file), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	words := map[string][]string{"en": {"oaf"}}
	addCuss(words, dir)
	if !slices.Equal(words["en"], []string{"oaf", "dope", "rotten egg"}) || len(words["pt"]) != 2 {
		t.Errorf("got %q", words)
	}
}

func TestTheListsHaveEveryExtraWord(t *testing.T) {
	for line := range strings.Lines(extra) {
		fields := strings.Fields(line)
		if fields[0] == "#" {
			continue
		}
		listed := rude.Words(fields[0])
		for word := range strings.FieldsSeq(tidy(fields[1:])) {
			if !slices.Contains(listed, word) {
				t.Errorf("the list for %s lacks %q; run scripts/rebuild-data", fields[0], word)
			}
		}
	}
}

func TestOrdinaryWordsAreCommonOrHoldARoot(t *testing.T) {
	screened := []string{"an", "butt", "button", "head", "yak"}
	got := ordinary(screened, []string{"an", "butt", "head", "unscreened"}, []string{"butt"})
	if !slices.Equal(got, []string{"button", "head"}) {
		t.Errorf("got %q", got)
	}
}

package rude_test

import (
	"slices"
	"testing"

	"github.com/hangman/hangman/internal/text/rude"
)

func TestALanguageAddsItsWordsToEnglish(t *testing.T) {
	for _, c := range []struct {
		lang, word string
		want       bool
	}{
		{"es", "mierda", true},
		{"es_MX.UTF-8", "mierda", true},
		{"es", "shit", true},
		{"en", "mierda", false},
		{"nb", "faen", true},
		{"sw", "shit", true}, // has no list of its own
		{"es", "gato", false},
	} {
		if got := slices.Contains(rude.Words(c.lang), c.word); got != c.want {
			t.Errorf("%s in %s: got %v", c.word, c.lang, got)
		}
	}
}

func TestAnywhereLooksInsideACode(t *testing.T) {
	for code, want := range map[string]bool{"BWTFCD": true, "BCDFGH": false} {
		if rude.Anywhere(code) != want {
			t.Errorf("%s: want %v", code, want)
		}
	}
}

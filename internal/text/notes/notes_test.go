package notes_test

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/text/notes"
)

func marked(text string, mark func([]string) []bool) (kept string) {
	pieces := strings.Split(text, "")
	for i, isNote := range mark(pieces) {
		if isNote {
			kept += pieces[i]
		}
	}
	return kept
}

func TestNotesAreWhatIsInBrackets(t *testing.T) {
	for text, want := range map[string][2]string{
		"(the) cinema":      {"(the)", "(the)"},
		"(the) ___":         {"(the)", "(the)"},
		"(only this)":       {"", ""},
		"open (bracket":     {"", ""},
		"sheep (pl. sheep)": {"(pl. sheep)", "(pl. )"},
	} {
		if got := [2]string{marked(text, notes.Bracketed), marked(text, notes.Shown)}; got != want {
			t.Errorf("%s has %q, want %q", text, got, want)
		}
	}
}

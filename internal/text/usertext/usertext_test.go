package usertext_test

import (
	"testing"

	"github.com/hangman/hangman/internal/text/usertext"
)

func TestTextStaysText(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{usertext.Tidy(" ice \t\u00a0cream\n"), "ice cream"},
		{usertext.Printable("a\x1b[2J\u202eb\tc"), "a\ufffd[2J\ufffdb\tc"},
		{usertext.Shorten("élève", 2), "él…"},
		{usertext.Shorten("élève", 5), "élève"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestASpreadsheetFindsNoFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"\t=1": "'\t=1\n",
		"@SUM": "'@SUM\n",
		"-1":   "'-1\n",
		"＝1":   "\ufeff'＝1\n",
		"x-y":  "x-y\n",
		"a,b":  "\"a,b\"\n",
		"é":    "\ufeffé\n",
	} {
		rows := [][]string{{cell}}
		if got := string(usertext.CSV(rows)); got != want || rows[0][0] != cell {
			t.Errorf("%q: got %q, and the cell is %q", cell, got, rows[0][0])
		}
	}
}

func TestWhatCouldSteerATerminalIsFound(t *testing.T) {
	for _, c := range []struct {
		text                   string
		control, directionMark bool
	}{
		{"a\tb\nשלום", false, false},
		{"a\x1b[2J", true, false},
		{"a\u009b2J", true, false},
		{"caf\xe9", true, false},
		{"a\u202eb", false, true},
	} {
		if usertext.HasControl(c.text) != c.control || usertext.HasDirectionMark(c.text) != c.directionMark {
			t.Errorf("%q: want %v and %v", c.text, c.control, c.directionMark)
		}
	}
}

func TestTheFirstLetterGivesTheDirection(t *testing.T) {
	for text, want := range map[string]bool{"1. שלום": true, "قط (cat)": true, "cat قط": false, "123": false} {
		if usertext.IsRightToLeft(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

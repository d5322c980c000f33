package usertext_test

import (
	"testing"

	"github.com/hangman/hangman/internal/text/usertext"
)

func TestTextStaysText(t *testing.T) {
	for got, want := range map[string]string{
		usertext.Printable("a\x1b[2J\u202eb\tc"):                  "a\ufffd[2J\ufffdb\tc",
		usertext.Shorten("élève", 2):                              "él…",
		usertext.Shorten("élève", 5):                              "élève",
		usertext.OneOf([]string{"a", "b", "c"}):                   "a, b or c",
		string(usertext.CSV([][]string{{" =1+1", "a,b", "x-y"}})): "' =1+1,\"a,b\",x-y\n",
		string(usertext.CSV([][]string{{"é"}})):                   "\ufeffé\n",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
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

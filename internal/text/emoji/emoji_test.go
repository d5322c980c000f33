package emoji_test

import (
	"testing"

	"github.com/hangman/hangman/internal/text/emoji"
)

func TestAWordFindsItsPicture(t *testing.T) {
	for _, test := range [][3]string{
		{"en", "cow", "🐄"}, {"en-GB", "(the) Cow", "🐄"}, {"en", "an apple", "🍎"}, {"es", "la vaca", "🐄"},
		{"fr", "l’éléphant", "🐘"}, {"de", "der Hund", "🐕"}, {"ja", "ゾウ", "🐘"},
		{"en", "because", ""}, {"en", "red", ""}, {"en", "middle finger", ""}, {"en", "sea cow", ""}, {"xx", "cow", ""},
	} {
		if got := emoji.In(test[0]).Find(test[1]); got != test[2] {
			t.Errorf("%s in %s: got %q, want %q", test[1], test[0], got, test[2])
		}
	}
}

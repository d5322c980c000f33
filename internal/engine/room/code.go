package room

import (
	"math/rand/v2"
	"strings"

	"github.com/hangman/hangman/internal/text/rude"
)

// newCode returns six consonants: nothing to take for a digit, and nothing rude.
func newCode() string {
	const letters = "BCDFGHJKLMNPQRSTVWXZ"
	for {
		code := make([]byte, 6)
		for i := range code {
			code[i] = letters[rand.IntN(len(letters))]
		}
		if !rude.Anywhere(string(code)) {
			return string(code)
		}
	}
}

// Code returns a room's code as it is stored, however it was typed.
func Code(text string) string {
	return strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(text))
}

package room

import (
	"math/rand/v2"
	"strings"

	"github.com/hangman/hangman/internal/text/rude"
)

const codeLength = 6

// NewCode returns so many consonants: nothing to take for a digit, and nothing rude.
func NewCode(length int) string {
	const letters = "BCDFGHJKLMNPQRSTVWXZ"
	for {
		code := make([]byte, length)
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
	return strings.ToUpper(codeSpacing.Replace(text))
}

var codeSpacing = strings.NewReplacer(" ", "", "-", "")

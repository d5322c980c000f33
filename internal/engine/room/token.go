package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	mathrand "math/rand/v2"
	"strings"

	"github.com/hangman/hangman/internal/text/rude"
)

// newToken begins with the name of what it opens, so that a client needs nothing else.
func newToken(name string) string { return name + "." + rand.Text() }

// digest is what is stored of a token. A token has 130 random bits, so a fast hash is enough.
func digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

// newCode returns six consonants: nothing to take for a digit, and nothing rude.
func newCode() string {
	const letters = "BCDFGHJKLMNPQRSTVWXZ"
	for {
		code := make([]byte, 6)
		for i := range code {
			code[i] = letters[mathrand.IntN(len(letters))]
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

package hangman

import (
	"math/rand/v2"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

const maxName = 64

// RandomName returns a name of 10 letters and digits. It has no vowels, so it
// spells nothing. It is not a secret: do not use it as a password.
func RandomName() string {
	const chars = "bcdfghjklmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ256789"
	name := make([]byte, 10)
	for i := range name {
		name[i] = chars[rand.IntN(len(chars))]
	}
	return string(name)
}

// CheckName returns an error unless name has 1 to 64 of the ASCII letters,
// digits, "_" and "-".
func CheckName(name string) error {
	bad := func(r rune) bool {
		return r > 'z' || !isLetter(r) && !strings.ContainsRune("0123456789_-", r)
	}
	if name == "" || len(name) > maxName || strings.ContainsFunc(name, bad) {
		return message.Error("rule.name", "name", message.QuoteStart(name, 70), "most", maxName)
	}
	return nil
}

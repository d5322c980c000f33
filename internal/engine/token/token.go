// Package token makes the secrets that stand in for accounts: whoever has one holds what it opens.
package token

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
)

// New returns a token that cannot be guessed.
func New() string { return rand.Text() }

// For returns a token that begins with the name of what it opens, so that a client needs nothing else.
func For(name string) string { return name + "." + New() }

// Digest is what is stored of a token. A token has 130 random bits, so a fast hash is enough.
func Digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

// Package token makes the secrets that stand in for accounts: whoever has one holds what it opens.
package token

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"fmt"
	"strings"
)

// New returns a token that cannot be guessed.
func New() string { return rand.Text() }

// For returns a token that begins with the name of what it opens, so that a client needs nothing else.
func For(name string) string { return name + "." + New() }

// From returns the token that the same texts always give, so that a request can be
// answered again if its reply was lost. One of the texts must be a secret of the caller's.
func From(texts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", texts))
	return base32.StdEncoding.EncodeToString(sum[:])[:26]
}

// ID returns a short name from a token, fit for a link.
func ID(token string) string { return strings.ToLower(token[:12]) }

// CouldBeID keeps from the database a name that it might refuse, such as one that is not text.
func CouldBeID(id string) bool {
	return id != "" && len(id) <= 32 && !strings.ContainsFunc(id, func(r rune) bool { return r < '0' || r > 'z' })
}

// Digest is what is stored of a token. A token has 130 random bits, so a fast hash is enough.
func Digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

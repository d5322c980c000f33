package token_test

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/engine/token"
)

func TestTokensAreLongAndNeverRepeat(t *testing.T) {
	seen := map[string]bool{}
	for range 1000 {
		secret, named := strings.CutPrefix(token.For("BCDFGH"), "BCDFGH.")
		if !named || len(secret) < 26 || strings.Contains(secret, ".") || seen[secret] {
			t.Fatalf("got %q after %d others", secret, len(seen))
		}
		seen[secret] = true
	}
}

// Digests are stored, so another way to make them would lock everyone out.
func TestADigestIsTheStartOfSHA256(t *testing.T) {
	got := token.Digest("abc")
	if got != "ungWv48Bz-pBQUDeXa4iIw" { // ba7816bf8f01cfea414140de5dae2223
		t.Errorf("got %s", got)
	}
}

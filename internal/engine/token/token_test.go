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

func TestTheSameTextsGiveTheSameToken(t *testing.T) {
	first := token.From("room", "key")
	if token.From("room", "key") != first || len(first) != len(token.New()) {
		t.Errorf("got %q, and then %q", first, token.From("room", "key"))
	}
	for _, texts := range [][]string{{"room", "Key"}, {"roomk", "ey"}, {"room key"}, {"key", "room"}} {
		if token.From(texts...) == first {
			t.Errorf("%q give the same token", texts)
		}
	}
}

func TestAnIDCannotReachIntoAnotherName(t *testing.T) {
	if !token.CouldBeID(token.ID(token.New())) {
		t.Error("an id is refused")
	}
	for _, text := range []string{"", "a/b", "a-1", "a.b", "a\x00", "é", "\xff", strings.Repeat("a", 33)} {
		if token.CouldBeID(text) {
			t.Errorf("%q is accepted", text)
		}
	}
}

package lookalike_test

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/text/lookalike"
)

func TestLike(t *testing.T) {
	for want, pairs := range map[bool][]string{
		true: {
			"Ava=AVA", "Ava=\u0410va", "Ava=A\u200bva", "Ava=Ava \u3164", "Ava=Ava\ufe0f",
			"Ava=Ａｖａ", "Ava=ᴀᴠᴀ",
			"Alice=AIice", "alice=AIice", "Zoë=Zoe\u0308", "Zoë=Zo\u0451", "Mary Ann=Mary\u2800Ann",
			"Вера=вера",
			"Νίκος=ΝΊΚΟΣ", "Işık=ışık", "O'Neil=O’Neil", "Omar=0mar",
		},
		false: {
			"Zoe=Zoë", "Arnie=Amie", "Ian=Lan", "Ila=Lia", "Jo Ann=Joann", "Sam=Sam 2", "Sami=Sam1", "Sıla=Sila",
			"Анна=Anna", "Ана=Aha", "はな=ばな", "🐱=🐶",
		},
	} {
		for _, pair := range pairs {
			first, second, _ := strings.Cut(pair, "=")
			a, b := lookalike.See(first), lookalike.See(second)
			if a.Like(b) != want || b.Like(a) != want {
				t.Errorf("%q and %q: alike should be %v", first, second, want)
			}
		}
	}
}

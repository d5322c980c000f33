// Package spelling judges a typed word, and lines it up with the right one letter by letter.
package spelling

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// maxWork bounds the pairs of letters that are weighed to find the form nearest to a wrong answer.
const maxWork = 3 * maxPairs

// Compare lines an answer up with the nearest of the forms in which an entry's word may be written.
func Compare(word, answer string, alphabet hangman.Alphabet) []protocol.Compared {
	var nearest []protocol.Compared
	var work int
	for _, form := range forms(word) {
		for _, p := range pairings(answer, form, alphabet) {
			typed, wanted := letters(p.typed, alphabet.Lang()), letters(p.wanted, alphabet.Lang())
			lineUp := align
			if work > maxWork {
				lineUp = placeByPlace // which still finds a right answer
			}
			work += len(typed) * len(wanted)
			compared := lineUp(typed, wanted, alphabet)
			if Faults(compared) == 0 && len(compared) > 0 {
				return compared
			}
			if nearest == nil || Faults(compared) < Faults(nearest) {
				nearest = compared
			}
		}
	}
	return nearest
}

// Faults counts the places that differ. An answer with none is right.
func Faults(compared []protocol.Compared) (n int) {
	for _, place := range compared {
		if place.Fault != "" {
			n++
		}
	}
	return n
}

// Length counts the places of an answer that would be judged.
func Length(answer string) int { return len(letters(answer, "")) }

// Spoken returns the one form of an entry's word or reading that a voice says. It is a right answer.
func Spoken(word string) string { return strings.Trim(forms(word)[0], placeholders+" ") }

// distinct keeps the first of equal texts, and no more than maxForms in all.
func distinct(texts []string) (kept []string) {
	for _, text := range texts {
		if len(kept) < maxForms && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}

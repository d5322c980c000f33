package spelling

import (
	"maps"
	"slices"
	"unicode"

	"github.com/hangman/hangman"
)

// maxAddedKeys is the most characters that a list adds to its language's keys. One that has more adds none.
const maxAddedKeys = 60

// Keys returns what a keyboard for English lacks: the language's other letters, and then those of a whole list.
func Keys(alphabet hangman.Alphabet, list []hangman.Entry) (keys []string) {
	if alphabet.Lang() != "ko" { // its keys are parts of syllables, which only an input method puts together
		keys = slices.DeleteFunc(alphabet.Strict().Keys(), isASCII)
	}
	added := map[string]bool{}
	for _, entry := range list {
		if isASCII(entry.Word) {
			continue
		}
		for _, letter := range letters(entry.Word, alphabet.Lang()) {
			for _, r := range alphabet.Lower(letter) {
				if r > unicode.MaxASCII && unicode.In(r, unicode.L, unicode.M) && !slices.Contains(keys, string(r)) {
					added[string(r)] = true
				}
			}
		}
		if len(added) > maxAddedKeys {
			return keys
		}
	}
	return append(keys, slices.Sorted(maps.Keys(added))...)
}

func isASCII(text string) bool {
	return !slices.ContainsFunc([]byte(text), func(b byte) bool { return b > unicode.MaxASCII })
}

package homework

import (
	"hash/crc32"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
)

// An Edition is a list's words as result codes count them: in lower case, sorted, each once.
// Its order, its hints and its title can change without making it another. How it is made is part of the codes' format.
type Edition []string

func nameOf(word string) string { return strings.ToLower(norm.NFC.String(usertext.Tidy(word))) }

// EditionOf returns the edition of some entries.
func EditionOf(entries []hangman.Entry) Edition {
	edition := make(Edition, len(entries))
	for i, entry := range entries {
		edition[i] = nameOf(entry.Word)
	}
	slices.Sort(edition)
	return slices.Compact(edition)
}

// Tag tells the edition from others, but for one in a million.
func (e Edition) Tag() int {
	return int(crc32.ChecksumIEEE([]byte(strings.Join(e, "\n"))) % (1 << tagBits))
}

// placeOf returns the index of a word, or -1.
func (e Edition) placeOf(word string) int {
	place, found := slices.BinarySearch(e, nameOf(word))
	if !found {
		return -1
	}
	return place
}

package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordsearch"
)

func (r *Request) notices(puzzles []*wordsearch.Puzzle, words int) (notices []string) {
	var missing, digits, bracketed []string
	for _, p := range puzzles {
		missing = append(missing, slices.DeleteFunc(slices.Clone(p.Missing), func(w string) bool { return slices.Contains(missing, w) })...)
	}
	for _, w := range puzzles[0].Words {
		if strings.ContainsFunc(w.Word, unicode.IsDigit) {
			digits = append(digits, w.Word)
		}
		if strings.ContainsAny(w.Word, "([") {
			bracketed = append(bracketed, w.Word)
		}
	}
	note := func(format string, words []string) {
		if len(words) > 0 {
			notices = append(notices, fmt.Sprintf(format, usertext.Quote(words)))
		}
	}
	note("left out %s", missing)
	note("skipped %s: an earlier word has the same letters", puzzles[0].Duplicates)
	note("the grid has only the letters of %s, not the digits", digits)
	note("the grid has the letters in brackets too, of %s; move a note to the hint", bracketed)
	if r.Count > words {
		notices = append(notices, fmt.Sprintf("the list has only %d words; took them all", words))
	}
	return notices
}

// UncluedNotice tells of the words, if any, that stand in place of their hints.
func UncluedNotice(words []string) []string {
	if len(words) == 0 {
		return nil
	}
	return []string{"listed the word itself where no hint can be printed: " + usertext.Quote(words)}
}

package puzzle

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordsearch"
)

// notices tells what may surprise the person who asked for the puzzles.
func (r *Request) notices(puzzles []*wordsearch.Puzzle, words int) (notices []*message.Message) {
	var withDigits, withBrackets []string
	for _, placed := range puzzles[0].Words {
		if strings.ContainsFunc(hangman.WithoutNotes(placed.Word), unicode.IsDigit) {
			withDigits = append(withDigits, placed.Word)
		}
		if placed.Secret && strings.ContainsAny(placed.Word, "([") { // a listed word leaves them out
			withBrackets = append(withBrackets, placed.Word)
		}
	}
	note := func(id string, words []string) {
		if len(words) > 0 {
			notices = append(notices, message.New(id, "words", message.QuoteAll(words)))
		}
	}
	note("puzzle.left_out", missingFromAny(puzzles))
	note("puzzle.duplicates", puzzles[0].Duplicates)
	note("puzzle.digits", withDigits)
	note("puzzle.brackets", withBrackets)
	if r.Count > words {
		notices = append(notices, message.New("puzzle.took_all", "n", words))
	}
	return notices
}

func missingFromAny(puzzles []*wordsearch.Puzzle) (missing []string) {
	for _, p := range puzzles {
		for _, word := range p.Missing {
			if !slices.Contains(missing, word) {
				missing = append(missing, word)
			}
		}
	}
	return missing
}

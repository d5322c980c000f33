package puzzle

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// firstSpellings returns a list in which "colour/color" is "colour".
func firstSpellings(list *wordlist.List) *wordlist.List {
	first := *list
	first.Entries = slices.Clone(list.Entries)
	for i, e := range first.Entries {
		first.Entries[i].Word = hangman.Spellings(e.Word)[0]
	}
	return &first
}

// forGrid returns words without their parts in brackets, and a function that puts those back into puzzles' lists.
func forGrid(words []string) (bare []string, restore func([]*wordsearch.Puzzle)) {
	written := map[string]string{}
	for _, word := range slices.Backward(words) { // of two that are alike in the grid, the first is hidden
		written[hangman.WithoutNotes(word)] = word
	}
	last := map[string]string{}
	for _, word := range words {
		last[hangman.WithoutNotes(word)] = word
		bare = append(bare, hangman.WithoutNotes(word))
	}
	return bare, func(puzzles []*wordsearch.Puzzle) {
		for _, p := range puzzles {
			for i, duplicate := range p.Duplicates {
				p.Duplicates[i] = cmp.Or(last[duplicate], duplicate)
			}
			for i, placed := range p.Words {
				if word := written[placed.Word]; word != "" && !placed.Secret {
					p.Words[i].Word = word
				}
			}
		}
	}
}

func untiedAll(words []string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		words[i] = usertext.UntieDutch(word)
	}
	return words
}

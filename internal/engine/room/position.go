package room

import (
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/notes"
	"github.com/hangman/hangman/solver"
)

// positionOf returns a board as a deck's solver knows its words: without their parts in brackets.
func positionOf(tally hangman.Tally) solver.Position {
	position := solver.From(tally)
	isNote := notes.Bracketed(position.Board)
	if !slices.Contains(isNote, true) {
		return position
	}
	var bare []string
	for i, piece := range position.Board {
		isSpareSpace := piece == " " && (len(bare) == 0 || bare[len(bare)-1] == " ")
		if !isNote[i] && !isSpareSpace {
			bare = append(bare, piece)
		}
	}
	if bare[len(bare)-1] == " " {
		bare = bare[:len(bare)-1]
	}
	position.Board = bare
	return position
}

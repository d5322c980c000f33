package solver

import (
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
)

// A Position is a game as its player sees it.
type Position struct {
	// Board has the characters, and [hangman.Blank] for each hidden one.
	Board []string
	// Guesses are the letters and whole words tried. Those on the board may be left out.
	Guesses []string
	// Lives is how many more misses lose.
	Lives int
	// Typed says that a person wrote the board, so its case and accents mean nothing.
	Typed bool
}

// From returns the position of a tally.
func From(t hangman.Tally) Position {
	p := Position{Board: make([]string, len(t.Letters)), Guesses: t.Guesses, Lives: t.TurnsLeft}
	for i, letter := range t.Letters {
		if p.Board[i] = letter.Text; letter.Missed {
			p.Board[i] = hangman.Blank
		}
	}
	return p
}

// Answer returns the position after a letter is said to be at some places,
// counted from 1. With no places it was a miss. An error says what the answer contradicts.
func (p Position) Answer(letter string, places ...int) (Position, error) {
	next := p
	next.Board, next.Guesses = slices.Clone(p.Board), append(slices.Clip(p.Guesses), letter)
	if len(places) == 0 {
		next.Lives--
	}
	for _, place := range places {
		if place < 1 || place > len(p.Board) {
			return p, message.Error("solver.places", "most", len(p.Board))
		} else if old := p.Board[place-1]; old != hangman.Blank {
			return p, message.Error("solver.place_taken", "place", place, "letter", old)
		}
		next.Board[place-1] = letter
	}
	return next, nil
}

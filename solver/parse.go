package solver

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
)

// Parse reads a position as a person writes it: a board such as "_a__a_" or
// "_ a _", the letters missed, and the lives that the game began with. A ? or * is a blank too.
func Parse(pattern, missed string, lives int, alphabet hangman.Alphabet) (Position, error) {
	pattern = strings.NewReplacer("?", hangman.Blank, "*", hangman.Blank).Replace(pattern)
	p := Position{Board: hangman.Split(strings.TrimSpace(pattern)), Typed: true}
	if spaced := strings.Fields(pattern); len(p.Board) == 2*len(spaced)-1 {
		p.Board = spaced
	}
	if !slices.Contains(p.Board, hangman.Blank) || len(p.Board) > 2*hangman.MaxLetters {
		return p, message.Error("solver.pattern")
	}
	shown := map[string]int{}
	for place, piece := range p.Board {
		if key, ok := alphabet.Key(piece); ok {
			shown[key] = place + 1
		} else if key != "" {
			return p, message.Error("solver.foreign_letter", "letter", message.Quote(piece))
		}
	}
	for _, letter := range hangman.Split(strings.NewReplacer(",", "", " ", "").Replace(missed)) {
		switch key, ok := alphabet.Key(letter); {
		case !ok:
			return p, message.Error("solver.foreign_miss", "letter", message.Quote(letter))
		case shown[key] != 0:
			return p, message.Error("solver.shown_miss", "letter", message.Quote(letter), "place", shown[key])
		case !slices.Contains(p.Guesses, key):
			p.Guesses = append(p.Guesses, key)
		}
	}
	if p.Lives = lives - len(p.Guesses); p.Lives < 1 {
		return p, message.Error("solver.lost", "n", len(p.Guesses), "lives", message.New("solver.lives", "n", lives))
	}
	if len(shown)+len(p.Guesses) == len(alphabet.Keys()) {
		return p, message.Error("solver.all_guessed")
	}
	return p, nil
}

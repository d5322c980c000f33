package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman"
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
		return p, errors.New("the pattern needs a _ for each hidden letter, as in _a__a_, and at most 200 letters")
	}
	shown := map[string]int{}
	for place, piece := range p.Board {
		if key, ok := alphabet.Key(piece); ok {
			shown[key] = place + 1
		} else if key != "" {
			return p, fmt.Errorf("the pattern has %q, which is not in the list's alphabet", piece)
		}
	}
	for _, letter := range hangman.Split(strings.NewReplacer(",", "", " ", "").Replace(missed)) {
		switch key, ok := alphabet.Key(letter); {
		case !ok:
			return p, fmt.Errorf("the missed %q is no letter of the list's alphabet", letter)
		case shown[key] != 0:
			return p, fmt.Errorf("%q cannot have been missed: the pattern shows it at place %d", letter, shown[key])
		case !slices.Contains(p.Guesses, key):
			p.Guesses = append(p.Guesses, key)
		}
	}
	if p.Lives = lives - len(p.Guesses); p.Lives < 1 {
		return p, fmt.Errorf("%d misses have already lost a game of %d lives", len(p.Guesses), lives)
	}
	if len(shown)+len(p.Guesses) == len(alphabet.Keys()) {
		return p, errors.New("the pattern has a blank, but every letter has been guessed")
	}
	return p, nil
}

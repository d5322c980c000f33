package room

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// dodge lets the adversary change its word before a guess is judged.
func (s *Service) dodge(r *Room, a protocol.Action) (*match.Match, error) {
	tally, swappable := r.Match.Swappable()
	if !swappable || a.Type != protocol.ActionGuess || len(a.Guess) > 8*hangman.MaxLetters {
		return r.Match, nil
	}
	d, err := s.deckOf(r.Dealing)
	if err != nil {
		return nil, err
	}
	var word string
	err = s.withSolver(r, func(known *solver.Solver) {
		word = known.Dodge(positionOf(tally), strings.TrimSpace(a.Guess))
	})
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(d.Entries, func(e hangman.Entry) bool { return deck.Guessed(e.Word) == word })
	if i < 0 {
		return r.Match, nil
	}
	return r.Match.Swap(d.Entries[i]), nil
}

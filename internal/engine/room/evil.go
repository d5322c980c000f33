package room

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

// dodge lets the adversary change its word before a guess is judged.
func (s *Service) dodge(r *Room, a protocol.Action) (*match.Match, error) {
	tally, ok := r.Match.Swappable()
	if !ok || a.Type != protocol.ActionGuess || len(a.Guess) > 8*hangman.MaxLetters {
		return r.Match, nil
	}
	d, err := s.decks.get(r.Shoe.Deck)
	if err != nil {
		return nil, err
	}
	known, err := s.solverFor(r)
	if err != nil {
		return nil, err
	}
	return swap(r.Match, d, known.Dodge(solver.From(tally), strings.TrimSpace(a.Guess))), nil
}

func swap(m *match.Match, d *deck.Deck, word string) *match.Match {
	if i := slices.IndexFunc(d.Entries, func(e wordlist.Entry) bool { return e.Word == word }); i >= 0 {
		return m.Swap(word, d.Entries[i].Hint)
	}
	return m
}

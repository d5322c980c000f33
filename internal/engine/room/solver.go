package room

import (
	"sync"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/solver"
)

// solverFor knows the room's list or, where one secret was given, the language's largest.
func (s *Service) solverFor(r *Room) (*solver.Solver, error) {
	if w := r.Match.Word; w.Setter != 0 || r.Shoe.Size == 1 && r.Match.Preset().Alone() && !r.Match.Settings.Evil {
		key, _ := w.Alphabet.MarshalJSON() // plain values
		known, _ := s.dictionaries.LoadOrStore(string(key), sync.OnceValue(func() *solver.Solver {
			return solver.New(deck.Dictionary(w.Alphabet.Lang()).Words(), w.Alphabet)
		}))
		return known.(func() *solver.Solver)(), nil
	}
	return s.decks.solver(r.Shoe.Deck)
}

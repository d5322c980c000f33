package deckstore

import (
	"sync"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/solver"
)

// Solver returns the one solver that all rooms on a deck share.
func (s *Store) Solver(id string) (*solver.Solver, error) {
	d, err := s.Get(id)
	if err != nil {
		return nil, err
	}
	shared := s.lookUp(id).solver
	if shared == nil {
		return d.Solver(), nil // it was dropped from the cache just now
	}
	return shared(), nil
}

// Dictionary returns a solver that knows all the built-in words of an alphabet's language.
func (s *Store) Dictionary(alphabet hangman.Alphabet) *solver.Solver {
	key, _ := alphabet.MarshalJSON() // plain values
	build := sync.OnceValue(func() *solver.Solver {
		return solver.New(deck.Dictionary(alphabet.Lang()).Words(), alphabet)
	})
	shared, _ := s.dictionaries.LoadOrStore(string(key), build)
	return shared.(func() *solver.Solver)()
}

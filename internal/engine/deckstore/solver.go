package deckstore

import (
	"unicode/utf8"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/solver"
)

// maxSolverWork bounds the [workOf] a solver. A dictionary of 100,000 words in an alphabet has about a third of it.
const maxSolverWork = 100_000_000

// A dictionaryKey is an alphabet, as JSON.
type dictionaryKey string

// WithSolver lends out the one solver that all rooms on a deck share.
func (s *Store) WithSolver(id string, use func(*solver.Solver)) error {
	return s.lend(id, use, func() (*solver.Solver, error) {
		d, err := s.Get(id)
		if err != nil {
			return nil, err
		}
		return newSolver(d.Entries, d.Alphabet), nil
	})
}

// WithDictionary lends out a solver that knows all the built-in words of an alphabet's language.
func (s *Store) WithDictionary(alphabet hangman.Alphabet, use func(*solver.Solver)) error {
	key, _ := alphabet.MarshalJSON() // plain values
	return s.lend(dictionaryKey(key), use, func() (*solver.Solver, error) {
		return newSolver(deck.Dictionary(alphabet.Lang()).Entries, alphabet), nil
	})
}

// lend weighs the solvers again after a use that made one grow.
func (s *Store) lend(key any, use func(*solver.Solver), build func() (*solver.Solver, error)) error {
	shared, err := s.solvers.get(key, build)
	if err != nil {
		return err
	}
	before := shared.Memory()
	use(shared)
	if shared.Memory() > before {
		s.solvers.trim(maxIdle)
	}
	return nil
}

// newSolver returns a solver for some entries. Of too many, it knows an even sample.
func newSolver(entries []hangman.Entry, alphabet hangman.Alphabet) *solver.Solver {
	step := 1 + int(workOf(entries, len(alphabet.Keys()))/maxSolverWork)
	words := make([]string, 0, len(entries)/step+1)
	for i := 0; i < len(entries); i += step {
		words = append(words, deck.Guessed(entries[i].Word))
	}
	return solver.New(words, alphabet)
}

// workOf returns the letters times the keys, which a solver's time and memory grow with.
// Very long words and very large keyboards cost more than in proportion.
func workOf(entries []hangman.Entry, keys int) int64 {
	const longWord, manyKeys = 24, 500
	var letters int64
	for _, e := range entries {
		length := utf8.RuneCountInString(e.Word)
		letters += int64(length * (1 + length/longWord))
	}
	return letters * int64(keys*(1+keys/manyKeys))
}

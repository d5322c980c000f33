// Package solver guesses hangman words as well as they can be guessed, and
// dodges guesses as well as that can be done. It sees only what a player sees.
// Its work is counted and never timed, so its answers are the same everywhere.
package solver

import (
	"strings"
	"sync"
	"sync/atomic"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
)

// A Solver knows a list of words. It may be used by many goroutines at once.
type Solver struct {
	alphabet hangman.Alphabet
	keys     []string
	ids      map[string]key
	ascii    [128]key
	words    []string
	// groups has the words by how their boards begin.
	groups map[string]func() *group
	// The model and the relatives stand for the words that the list lacks.
	model     func() *model
	relatives func() *relatives
	// grown counts the bytes of what has been worked out since the solver was made.
	grown *atomic.Int64
}

// A key is an index into the alphabet.
type key = int32

const noKey key = -1

// New returns a solver for words that are played with an alphabet.
func New(words []string, alphabet hangman.Alphabet) *Solver {
	return newSolver(words, alphabet, new(atomic.Int64))
}

func newSolver(words []string, alphabet hangman.Alphabet, grown *atomic.Int64) *Solver {
	s := &Solver{alphabet: alphabet, keys: alphabet.Keys(), words: words, grown: grown}
	s.ids, s.groups = map[string]key{}, map[string]func() *group{}
	for i, k := range s.keys {
		s.ids[k] = key(i)
	}
	for c := range s.ascii {
		s.ascii[c] = s.lookUp(string(rune(c)))
	}
	byShape := map[string][]string{}
	for _, word := range words {
		shape := strings.Repeat(hangman.Blank, len(word))
		if alphabet.IsNative() || strings.ContainsFunc(word, func(r rune) bool { return r >= 128 || s.ascii[r] == noKey }) {
			shape = s.shape(s.pieces(word))
		}
		byShape[shape] = append(byShape[shape], word)
	}
	for shape, alike := range byShape {
		s.groups[shape] = sync.OnceValue(func() *group { return s.newGroup(alike) })
	}
	s.model = sync.OnceValue(s.train)
	s.relatives = sync.OnceValue(s.findRelatives)
	return s
}

// pieces splits a word as its board shows it.
func (s *Solver) pieces(word string) []string {
	return s.alphabet.Split(strings.ReplaceAll(usertext.Tidy(word), hangman.Blank, " "))
}

func (s *Solver) key(piece string) key {
	if len(piece) == 1 && piece[0] < 128 {
		return s.ascii[piece[0]]
	}
	return s.lookUp(piece)
}

func (s *Solver) lookUp(piece string) key {
	if id, ok := s.ids[piece]; ok {
		return id
	}
	if k, ok := s.alphabet.Key(piece); ok {
		return s.ids[k]
	}
	return noKey
}

// shape returns a board with all its letters hidden.
func (s *Solver) shape(board []string) string {
	var b strings.Builder
	b.Grow(len(board))
	for _, piece := range board {
		if piece == hangman.Blank || s.key(piece) != noKey {
			piece = hangman.Blank
		}
		b.WriteString(piece)
	}
	return b.String()
}

// Candidates returns the words that fit a position, in the list's order.
func (s *Solver) Candidates(p Position) []string {
	v := s.narrow(p)
	words := make([]string, 0, v.size)
	for _, w := range v.members() {
		words = append(words, v.words[w])
	}
	return words
}

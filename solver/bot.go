package solver

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// A Level is a bot's strength.
type Level string

// The levels.
const (
	Easy   Level = "easy"   // it knows which letters are common, and seldom thinks of a word
	Medium Level = "medium" // it thinks of the words more often than not
	Hard   Level = "hard"   // it plays as [Solver.Suggest] does
)

// Levels returns the levels, the weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// ParseLevel reads a level's name.
func ParseLevel(text string) (Level, error) {
	if level := Level(strings.ToLower(text)); slices.Contains(Levels(), level) {
		return level, nil
	}
	return "", message.Error("solver.level", "name", message.QuoteStart(text, 40), "choices", message.OneOf(Levels()))
}

// Play returns a bot's guess. The same seed and position give the same one.
func (s *Solver) Play(level Level, p Position, seed int64) string {
	r := rand.New(rand.NewPCG(uint64(seed), uint64(len(p.Guesses))))
	switch {
	case level == Hard:
		return s.Suggest(p).Letter
	case r.Float64() < map[Level]float64{Easy: 0.15, Medium: 0.65}[level]:
		return s.Usual(p)
	}
	return s.name(s.hunch(s.narrow(p), r))
}

// hunch draws an unused key, each as often as the list's words have it.
func (s *Solver) hunch(v view, r *rand.Rand) key {
	for range min(len(s.words), 1) * 200 {
		letters := s.pieces(s.words[r.IntN(len(s.words))])
		if len(letters) > 0 {
			if k := s.key(letters[r.IntN(len(letters))]); k != noKey && !v.used[k] {
				return k
			}
		}
	}
	return key(slices.Index(v.used, false))
}

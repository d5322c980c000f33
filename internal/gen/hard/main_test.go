package main

import (
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/solver"
)

func TestMissesCountsWrongGuessesUntilTheGameEnds(t *testing.T) {
	alphabetical := func(p solver.Position) string { return string(rune('a' + len(p.Guesses))) }
	for word, want := range map[string]int{"cab": 0, "bed": 2, "jig": 7, "zoo": hangman.MaxLives} {
		if got := misses(word, alphabetical); got != want {
			t.Errorf("%s: got %d, want %d", word, got, want)
		}
	}
}

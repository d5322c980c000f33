package solver_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestMemoryIsCloseToWhatASolverHolds(t *testing.T) {
	list, _ := wordlist.Builtin("en/all")
	alphabet, _ := hangman.NewAlphabet("en")
	before := liveBytes()
	s := solver.New(list.Words(), alphabet)
	for length := range 30 { // no word fits the longest, so the solver learns how the others are spelled
		s.Usual(solver.Position{Board: slices.Repeat([]string{hangman.Blank}, 1+length), Lives: 6})
	}
	held := liveBytes() - before
	if s.Memory() < held*9/10 || s.Memory() > held*3/2 {
		t.Errorf("it says %d bytes, and holds %d", s.Memory(), held)
	}
	runtime.KeepAlive(list)
}

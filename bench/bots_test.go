package bench

import (
	"fmt"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

// BenchmarkBots plays 200 duels on everyday words for each pair, with each opening half of them.
func BenchmarkBots(b *testing.B) {
	list, _ := wordlist.Builtin("en")
	s := solver.New(list.Words(), hangman.Alphabet{})
	dealt := 0
	firstWins := func(levels ...solver.Level) bool {
		m := must(match.New(protocol.Settings{Preset: "duel", OneScreen: true}, 0, "", 1))
		for m.Phase != protocol.PhaseOver {
			action := protocol.Action{Type: protocol.ActionNext}
			if m.WantsWord() {
				dealt++
				m = must(m.Deal(match.Secret{Entry: list.Entries[dealt*7919%len(list.Entries)]}, 1))
			}
			if v := m.View(match.HostID, 1); v.Phase == protocol.PhasePlaying {
				letter := s.Play(levels[m.Boards[0].Turn], solver.From(v.Board.Tally), int64(dealt))
				action = protocol.Action{Type: protocol.ActionGuess, Round: v.Round, Guess: letter}
			}
			m = must(m.Apply(match.HostID, match.Action{Action: action}, 1))
		}
		return m.Sides[0].Score > m.Sides[1].Score
	}
	for _, pair := range [][2]solver.Level{{solver.Medium, solver.Easy}, {solver.Hard, solver.Medium}, {solver.Hard, solver.Easy}} {
		wins := 0
		for i := range 200 {
			if firstWins(pair[i%2], pair[1-i%2]) == (i%2 == 0) {
				wins++
			}
		}
		b.ReportMetric(float64(wins)/2, fmt.Sprintf("%%-%s-over-%s", pair[0], pair[1]))
	}
}

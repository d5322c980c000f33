package match_test

import (
	"fmt"
	"testing"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func BenchmarkTheLastJoinOfAFullRoom(b *testing.B) {
	m := testkit.Must(match.New(protocol.Settings{Preset: "race"}, 3, "", 1))
	join := func(name string) *match.Match {
		next, _, err := m.Join(protocol.Join{Name: name}, 1)
		if err != nil {
			b.Fatal(err)
		}
		return next
	}
	for i := range match.MaxPlayers - 1 {
		m = join(fmt.Sprint("Siobhán ", i))
	}
	for b.Loop() {
		join("Siobhán 999")
	}
}

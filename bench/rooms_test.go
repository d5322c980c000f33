//go:build linux

package bench

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

func medianMillis(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// BenchmarkRoomAge times one player's moves in a race of 200 that has played 10 rounds, in turn with one that
// has played 1,000.
func BenchmarkRoomAge(b *testing.B) {
	onSQLite(b, func(b *testing.B, s *testkit.Server) {
		young, old := agedRace(b, s, 10), agedRace(b, s, 999)
		var times [2][]time.Duration
		for i := range young {
			for age, player := range []*client.Room{young[i], old[i]} {
				round := must(player.View(b.Context())).Round
				start := time.Now()
				must(player.Guess(b.Context(), round, "e"))
				times[age] = append(times[age], time.Since(start))
			}
		}
		b.ReportMetric(medianMillis(times[0]), "young-ms")
		b.ReportMetric(medianMillis(times[1]), "old-ms")
		b.ReportMetric(medianMillis(times[1])/medianMillis(times[0]), "times-as-long")
	})
}

// agedRace returns the 200 players of a race whose first rounds were skipped.
func agedRace(b *testing.B, s *testkit.Server, rounds int) []*client.Room {
	c, ctx := s.Client(), b.Context()
	host := must(c.Host(ctx, setup(protocol.Settings{Preset: "race", Rounds: 1000})))
	players := joinPupils(b, c, host, 200)
	must(host.Act(ctx, protocol.Action{Type: protocol.ActionStart}))
	for range rounds {
		must(host.Act(ctx, protocol.Action{Type: protocol.ActionSkip}))
		must(host.Act(ctx, protocol.Action{Type: protocol.ActionNext}))
	}
	return players
}

// BenchmarkBusyNeighbour times a hard bot's first guess on an idle server, and then beside a race of eight
// hard bots on 100,000 words of one length.
func BenchmarkBusyNeighbour(b *testing.B) {
	onSQLite(b, func(b *testing.B, s *testkit.Server) {
		b.ReportMetric(firstBotGuess(b, s), "alone-ms")
		botRace(b, s, protocol.Words{Entries: splicedWords(100_000)}, 8)
		b.ReportMetric(firstBotGuess(b, s), "beside-ms")
	})
}

// splicedWords returns different words of six letters, each the start of one real word and the end of another.
func splicedWords(n int) (entries []wordlist.Entry) {
	words, seen := dictionary(), map[string]bool{}
	random := rand.New(rand.NewPCG(1, 2))
	for len(entries) < n {
		start, end := words[random.IntN(len(words))], words[random.IntN(len(words))]
		spliced := start[:3] + end[len(end)-3:]
		if !seen[spliced] {
			seen[spliced] = true
			entries = append(entries, wordlist.Entry{Word: spliced})
		}
	}
	return entries
}

func botRace(b *testing.B, s *testkit.Server, words protocol.Words, bots int) *client.Room {
	settings := protocol.Settings{Preset: "race", Rounds: 1000}
	host := must(s.Client().Host(b.Context(), protocol.Setup{Settings: settings, Words: words}))
	for range bots {
		must(host.Act(b.Context(), protocol.Action{Type: protocol.ActionAddBot, Level: "hard"}))
	}
	joinPupils(b, s.Client(), host, 1)
	must(host.Act(b.Context(), protocol.Action{Type: protocol.ActionStart}))
	return host
}

// firstBotGuess returns the longest, in five new rooms, of the milliseconds until the room's bot has guessed.
func firstBotGuess(b *testing.B, s *testkit.Server) float64 {
	var times []time.Duration
	for range 5 {
		host := botRace(b, s, protocol.Words{List: "en"}, 1)
		start := time.Now()
		for view, err := range host.Watch(b.Context()) {
			if progress := must(view, err).Sides[0].Progress; progress.Found+progress.Misses > 0 {
				break
			}
		}
		times = append(times, time.Since(start))
		must(host.Act(b.Context(), protocol.Action{Type: protocol.ActionEnd}))
	}
	return slices.Max(times).Seconds() * 1000
}

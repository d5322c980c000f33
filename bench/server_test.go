//go:build linux

package bench

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// Every player solves this word with these guesses, three of them misses.
const (
	word    = "questionably"
	guesses = "etaroinsdhlubyq"
)

func setup(s protocol.Settings) protocol.Setup {
	return protocol.Setup{Settings: s, Words: protocol.Words{Entries: []wordlist.Entry{{Word: word}}}}
}

// onBothStores loads this build and then the last release, on SQLite and then on PostgreSQL.
func onBothStores(b *testing.B, load func(*testing.B, *testkit.Server)) {
	onStores(b, load, "sqlite", "postgres")
}

func onSQLite(b *testing.B, load func(*testing.B, *testkit.Server)) { onStores(b, load, "sqlite") }

func onStores(b *testing.B, load func(*testing.B, *testkit.Server), stores ...string) {
	builds := [][2]string{{"", testkit.Binary}, {"-release", testkit.BuildRelease(b)}}
	for _, store := range stores {
		for _, build := range builds {
			b.Run(store+build[0], func(b *testing.B) {
				place := []string{"--data", b.TempDir()}
				if store == "postgres" {
					place = []string{"--database", testkit.StartPostgres(b).URL}
				}
				load(b, testkit.StartServerOf(b, build[1], append(place, "--rate-limit", "0")...))
			})
		}
	}
}

func joinPupils(b *testing.B, c *client.Client, host *client.Room, n int) []*client.Room {
	places := make([]*client.Room, n)
	for i := range places {
		places[i] = must(c.Join(b.Context(), host.Code, protocol.Join{Name: fmt.Sprint("Pupil ", i+1)}))
	}
	return places
}

func parallel(n int, f func(i int)) {
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() { f(i) })
	}
	all.Wait()
}

// BenchmarkMoves counts the guesses answered in 50 solo rooms, each played as fast as it goes.
func BenchmarkMoves(b *testing.B) {
	const games, seconds = 50, 5
	theirs := peerMoves(b, games, seconds)
	onBothStores(b, func(b *testing.B, s *testkit.Server) {
		var answered atomic.Int64
		end := time.Now().Add(seconds * time.Second)
		parallel(games, func(int) {
			player := dial(b, s, must(s.Client().Host(b.Context(), setup(protocol.Settings{}))))
			for round := 1; time.Now().Before(end); round++ {
				for _, letter := range guesses {
					if player.act(`{"type":"guess","round":%d,"guess":"%c"}`, round, letter); time.Now().Before(end) {
						answered.Add(1)
					}
				}
				player.act(`{"type":"next"}`)
			}
		})
		ours := float64(answered.Load()) / seconds
		b.ReportMetric(ours, "moves/s")
		b.ReportMetric(theirs, "peer-moves/s")
		b.ReportMetric(ours/theirs, "times-as-fast")
	})
}

func peerMoves(b *testing.B, games, seconds int) float64 {
	server := peer(b, "boardgame-server.js", word)
	server.Env = append(os.Environ(), "NODE_ENV=production")
	out := must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		b.Fatal(err)
	}
	defer server.Wait()         //nolint:errcheck // it was killed
	defer server.Process.Kill() //nolint:errcheck // it may have ended
	port := strings.TrimSpace(must(bufio.NewReader(out).ReadString('\n')))
	rate := must(peer(b, "boardgame-load.js", port, fmt.Sprint(games), fmt.Sprint(seconds), guesses).Output())
	return must(strconv.ParseFloat(strings.TrimSpace(string(rate)), 64))
}

// A screen notes when each version of a room reached it.
type screen struct {
	mu       sync.Mutex
	versions []int64
	times    []time.Time
}

func watch(ctx context.Context, place *client.Room) *screen {
	s, ready := new(screen), make(chan struct{})
	go func() {
		for view, err := range place.Watch(ctx) {
			s.mu.Lock()
			if s.versions, s.times = append(s.versions, must(view, err).Version), append(s.times, time.Now()); len(s.times) == 1 {
				close(ready)
			}
			s.mu.Unlock()
		}
	}()
	<-ready
	return s
}

// reached returns when the screen first showed a version or a later one.
func (s *screen) reached(b *testing.B, version int64) (at time.Time) {
	testkit.Eventually(b, "a move reaches a screen", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		i, _ := slices.BinarySearch(s.versions, version)
		if i < len(s.times) {
			at = s.times[i]
		}
		return i < len(s.times)
	})
	return at
}

// A move is a guess, and the player's own screen.
type move struct {
	sent    time.Time
	version int64
	own     *screen
}

// race has 200 connected players guess about once a second each.
func race(b *testing.B, c *client.Client, host *client.Room) (moves []move) {
	places := joinPupils(b, c, host, 200)
	screens := make([]*screen, len(places))
	for i := range places {
		screens[i] = watch(b.Context(), places[i])
	}
	must(host.Act(b.Context(), protocol.Action{Type: protocol.ActionStart}))
	var mu sync.Mutex
	parallel(len(places), func(i int) {
		for _, letter := range guesses {
			time.Sleep(rand.N(2 * time.Second))
			sent := time.Now()
			version := must(places[i].Guess(b.Context(), 1, string(letter))).Version
			mu.Lock()
			moves = append(moves, move{sent, version, screens[i]})
			mu.Unlock()
		}
	})
	return moves
}

// reportDelays times each move until the later of the mover's and the host's pushed views.
func reportDelays(b *testing.B, moves []move, host *screen) {
	var delays []time.Duration
	for _, m := range moves {
		delays = append(delays, max(m.own.reached(b, m.version).Sub(m.sent), host.reached(b, m.version).Sub(m.sent)))
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
}

func BenchmarkRace(b *testing.B) {
	onBothStores(b, func(b *testing.B, s *testkit.Server) {
		c := s.Client()
		host := must(c.Host(b.Context(), setup(protocol.Settings{Preset: "race"})))
		projector := watch(b.Context(), host)
		reportDelays(b, race(b, c, host), projector)
	})
}

// BenchmarkConnections reports the server's peak memory with 10,000 players in races of 25.
func BenchmarkConnections(b *testing.B) {
	const workers, rooms, size = 20, 400, 25
	onBothStores(b, func(b *testing.B, s *testkit.Server) {
		c, ctx := s.Client(), b.Context()
		parallel(workers, func(int) {
			for range rooms / workers {
				host := must(c.Host(ctx, setup(protocol.Settings{Preset: "race"})))
				places := joinPupils(b, c, host, size)
				must(host.Act(ctx, protocol.Action{Type: protocol.ActionStart}))
				for _, place := range places {
					must(place.Guess(ctx, 1, "e"))
				}
				for _, place := range places {
					watch(ctx, place)
				}
				must(places[0].Guess(ctx, 1, "t"))
			}
		})
		time.Sleep(25 * time.Second) // two rounds of pings
		if _, err := c.NewGame(ctx, protocol.GameSetup{}); err != nil || connections(s) != rooms*size {
			b.Fatal(errors.Join(err, fmt.Errorf("%d are connected", connections(s))))
		}
		status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Cmd.Process.Pid)))
		b.ReportMetric(float64(number(`VmHWM:\s+(\d+)`, status))/1000, "peak-MB")
	})
}

func number(pattern string, text []byte) int {
	return must(strconv.Atoi(string(regexp.MustCompile(pattern).FindSubmatch(text)[1])))
}

package room_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func TestTheAdversaryNeverLies(t *testing.T) {
	rooms := newService(store.NewMemory(), room.Options{})
	misses := map[bool]int{}
	for seed := range int64(120) {
		evil := seed%2 == 0
		seat := testkit.Must(rooms.Create(t.Context(), protocol.Setup{
			Settings: protocol.Settings{Evil: evil, Lives: 12},
			Words:    protocol.Words{List: "en/easy", Seed: &seed},
		}))
		v := testkit.Must(seat.View(t.Context()))
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		letters := strings.Split("eatoinsrhldcumpbgfywkvxzjq", "")
		var guesses, boards []string
		for v.Phase == protocol.PhasePlaying {
			i := random.IntN(min(3, len(letters)))
			guess := protocol.Action{Type: protocol.ActionGuess, Round: 1, Guess: letters[i]}
			letters = slices.Delete(letters, i, i+1)
			v = testkit.Must(seat.Act(t.Context(), guess))
			guesses = append(guesses, guess.Guess)
			boards = append(boards, v.Board.Board())
		}
		game := testkit.Must(hangman.New(v.Word, hangman.WithLives(12)))
		for i, guess := range guesses {
			game = testkit.Must(game.MakeMove(guess))
			if game.Tally().Board() != boards[i] {
				t.Fatalf("seed %d: %q does not fit %q after %q", seed, v.Word, boards[i], guesses[:i+1])
			}
		}
		misses[evil] += v.Board.Misses
	}
	if misses[true] < misses[false]*11/10 {
		t.Errorf("the adversary forced %d misses, and plain words %d", misses[true], misses[false])
	}
}

func (c *class) addBot(level string, team int) {
	c.act(c.host, protocol.Action{Type: protocol.ActionAddBot, Level: level, Team: team})
}

// wantGuessesAfter lets time pass, and counts the guesses on the shared board.
func (c *class) wantGuessesAfter(wait time.Duration, want int) {
	c.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	got := c.view(c.host).Board.Guesses
	if len(got) != want {
		c.t.Errorf("after %v the guesses are %q, want %d", wait, got, want)
	}
}

const botPace = 900 * time.Millisecond

func TestBotsPlayAnyPresetToTheEnd(t *testing.T) {
	for _, preset := range []string{"duel", "teams", "race"} {
		synctest.Test(t, func(t *testing.T) {
			c := newClass(t, protocol.Settings{Preset: preset, Rounds: 3}, room.Options{})
			screen := c.watch(c.host)
			c.addBot("medium", 0)
			c.addBot("hard", 0)
			c.start()
			time.Sleep(2 * time.Minute)
			v, _, _ := screen.look()
			if v.Phase != protocol.PhaseOver || len(v.Names.Winners) == 0 {
				t.Errorf("%s stands at %s", preset, summary(v))
			}
		})
	}
}

// botDuel returns a duel of two bots that has just begun.
func botDuel(t *testing.T, o room.Options) *class {
	c := newClass(t, duel, o)
	c.addBot("hard", 0)
	c.addBot("hard", 0)
	return c
}

func TestABotKeepsItsPaceAndThinksInTheGate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var turns atomic.Int64
		c := botDuel(t, room.Options{Thinking: func(_ context.Context, work func() error) error {
			turns.Add(1)
			return work()
		}})
		c.wantGuessesAfter(botPace-instant, 0)
		c.wantGuessesAfter(instant, 1)
		c.wantGuessesAfter(botPace-instant, 1)
		c.wantGuessesAfter(instant, 2)
		if turns.Load() != 2 {
			t.Errorf("two guesses took %d turns at the gate", turns.Load())
		}
	})
}

func TestABotLetsAPersonOnItsTeamGoFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const courtesy = 5 * time.Second
		c := newClass(t, protocol.Settings{Preset: "teams"}, room.Options{})
		ada := c.join("Ada")
		c.join("Bo")
		c.addBot("hard", 1)
		c.start()
		c.wantGuessesAfter(3*time.Second, 0)
		c.guess(ada, "c")
		c.wantGuessesAfter(courtesy-instant, 1) // the guess that it planned for the empty board is dropped
		c.wantGuessesAfter(instant, 2)
	})
}

func TestABotThatTwoServersWakeGuessesOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// Each server thinks for a while, so both have seen the same board before either guesses.
		options := room.Options{Thinking: func(_ context.Context, work func() error) error {
			time.Sleep(100 * time.Millisecond)
			return work()
		}}
		c := newClass(t, protocol.Settings{Preset: "race"}, options)
		c.addBot("hard", 0)
		c.start()
		c.view(newService(c.db, options).Host(c.host.Code))
		time.Sleep(botPace + 200*time.Millisecond)
		bot := testkit.Must((&store.Table[room.Room]{Store: c.db, Kind: room.Kind}).Get(c.host.Code)).Match.Bots()[0]
		if bot.Right+bot.Wrong != 1 || len(bot.Done) != 1 {
			t.Errorf("the bot is %+v", bot)
		}
	})
}

func TestABotTriesAgainIfItsGuessIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var refused atomic.Bool
		c := botDuel(t, room.Options{Thinking: func(_ context.Context, work func() error) error {
			if !refused.Swap(true) {
				return errDown
			}
			return work()
		}})
		c.wantGuessesAfter(botPace, 0)
		c.wantGuessesAfter(botPace, 1)
	})
}

func TestABotGoesOnAfterTheStoreWasDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := botDuel(t, room.Options{})
		screen := c.watch(c.host)
		c.db.down.Store(true)
		screen.wantAfter(3*time.Second, "playing ___ -0 [*0 0]")
		c.db.down.Store(false)
		time.Sleep(room.Heartbeat)
		v, _, _ := screen.look()
		if v.Round == 1 && len(v.Board.Guesses) == 0 {
			t.Errorf("the duel is stuck at %s", summary(v))
		}
	})
}

package room_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

// instant is the least step of a room's clock.
const instant = time.Millisecond

func TestATurnTimesOutWithNobodyAsking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, _ := started(t, protocol.Settings{Preset: "duel", Seconds: 7})
		screen := c.watch(c.host)
		screen.wantAfter(7*time.Second-instant, "playing ___ -0 [*0 0]")
		screen.wantAfter(instant, "playing ___ -0 [0 *0]")
		screen.wantAfter(7*time.Second, "playing ___ -0 [*0 0]")

		time.Sleep(4 * time.Second)
		c.guess(ada, "c") // a hit starts the clock again
		screen.wantAfter(7*time.Second-instant, "playing c__ -0 [*0 0]")
		screen.wantAfter(instant, "playing c__ -0 [0 *0]")
	})
}

func TestARaceTimesOutForEveryone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, bo := started(t, protocol.Settings{Preset: "race", Seconds: 12})
		screen := c.watch(bo)
		c.guess(ada, "cat")
		screen.wantAfter(12*time.Second-instant, "playing ___ -0 [24 0]")
		screen.wantAfter(instant, "between [c][a][t] -0 [24 0]")
	})
}

func TestTheNextWordComesAfterThePresetsPause(t *testing.T) {
	for preset, pause := range map[string]time.Duration{
		"duel": 2500 * time.Millisecond, "teams": 4 * time.Second, "race": 6 * time.Second,
	} {
		synctest.Test(t, func(t *testing.T) {
			c, _, _ := started(t, protocol.Settings{Preset: preset})
			screen := c.watch(c.host)
			skipped := c.act(c.host, protocol.Action{Type: protocol.ActionSkip})
			time.Sleep(pause - instant)
			before, _, _ := screen.look()
			time.Sleep(instant)
			after, _, _ := screen.look()
			if skipped.TimeLeftMS != pause.Milliseconds() || before.Round != 1 || after.Round != 2 {
				t.Errorf("%s: %d ms were left; then round %d, then %d", preset, skipped.TimeLeftMS, before.Round, after.Round)
			}
		})
	}
}

func TestSoloWaitsForItsPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClass(t, protocol.Settings{}, room.Options{})
		c.guess(c.host, "cat")
		c.watch(c.host).wantAfter(time.Hour, "between cat -0 [1]")
	})
}

func TestAnUnwatchedRoomCostsNothingAndCatchesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, _ := started(t, protocol.Settings{Preset: "duel", Seconds: 7})
		work := c.db.reads.Load() + c.db.writes.Load()
		time.Sleep(10 * time.Second)
		if c.db.reads.Load()+c.db.writes.Load() != work {
			t.Error("the store was used")
		}
		late := protocol.Action{Type: protocol.ActionGuess, Guess: "c", Round: 1}
		wantError(t, errorOf(ada.Act(t.Context(), late)), protocol.ErrNotYourTurn)

		// The refusal stored the time-out, so Bo's clock has been running since.
		time.Sleep(2 * time.Second)
		left := c.view(c.host).TimeLeftMS
		if left != 5000 {
			t.Errorf("Bo has %d ms left", left)
		}
	})
}

func TestATickThatFailsIsTriedAgainEachSecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _, _ := started(t, protocol.Settings{Preset: "duel", Seconds: 3})
		screen := c.watch(c.host)
		c.db.down.Store(true)
		c.db.writes.Store(0)
		screen.wantAfter(6500*time.Millisecond, "playing ___ -0 [*0 0]")
		if c.db.writes.Load() != 4 {
			t.Errorf("it tried %d times", c.db.writes.Load())
		}
		c.db.down.Store(false)
		screen.wantAfter(3500*time.Millisecond-instant, "playing ___ -0 [*0 0]") // its clock stood still
		screen.wantAfter(instant, "playing ___ -0 [0 *0]")
	})
}

func TestAnIdleRoomExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClass(t, protocol.Settings{}, room.Options{Keep: time.Minute})
		screen := c.watch(c.host)
		time.Sleep(50 * time.Second)
		c.guess(c.host, "c")
		screen.wantAfter(time.Minute, "playing c__ -0 [0]")
		time.Sleep(room.Heartbeat)
		screen.wantEnded(protocol.ErrNotFound)
	})
}

func TestARoomInUseKeepsItsDeck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		options := room.Options{Keep: 24 * time.Hour}
		c := newClass(t, protocol.Settings{}, options)
		for range 10 {
			time.Sleep(23 * time.Hour)
			c.guess(c.host, "c")
		}
		restarted := newService(c.db, options).Seat(c.host.Code, c.host.Token)
		c.guess(restarted, "cat")
		c.act(restarted, protocol.Action{Type: protocol.ActionNext})
		c.guess(restarted, "o")
		c.want(restarted, "playing _o_ -0 [1]")
	})
}

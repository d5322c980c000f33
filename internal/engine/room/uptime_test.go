package room_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

var timed = protocol.Settings{Preset: "race", Seconds: 60}

func (c *class) wantTimeLeft(want time.Duration) {
	c.t.Helper()
	got := time.Duration(c.view(c.host).TimeLeftMS) * time.Millisecond
	if got != want {
		c.t.Errorf("%v are left, want %v", got, want)
	}
}

// restart goes on with a new server, after a while with none.
func (c *class) restart(down time.Duration, seats ...*room.Seat) {
	time.Sleep(down)
	c.rooms = newService(c.db, room.Options{})
	for _, seat := range append(seats, &c.host) {
		*seat = c.rooms.Seat(seat.Code, seat.Token)
	}
}

func TestClocksStandStillWhileTheServerIsDown(t *testing.T) {
	classTest(t, "a restart", timed, func(c *class, ada, _ room.Seat) {
		time.Sleep(20 * time.Second)
		c.guess(ada, "c")
		c.restart(time.Hour)
		c.wantTimeLeft(40 * time.Second)
		time.Sleep(time.Second)
		c.wantTimeLeft(39 * time.Second)
	})
	classTest(t, "between words", timed, func(c *class, _, _ room.Seat) {
		c.do(c.host, protocol.ActionSkip)
		c.restart(time.Hour)
		c.wantTimeLeft(6 * time.Second)
	})
	classTest(t, "with only a screen that asks", timed, func(c *class, _, _ room.Seat) {
		for range 20 {
			time.Sleep(time.Second)
			c.view(c.host)
		}
		c.restart(time.Hour)
		c.wantTimeLeft(40 * time.Second)
	})
	classTest(t, "a store that is down", timed, func(c *class, ada, _ room.Seat) {
		screen := c.watch(ada)
		time.Sleep(21 * time.Second) // the room was last written at 20
		c.db.down.Store(true)
		screen.wantAfter(5*time.Minute+500*time.Millisecond, "playing ___ -0 [0 0]")
		c.db.down.Store(false)
		c.wantTimeLeft(40 * time.Second)
	})
	classTest(t, "a process that stood still", timed, func(c *class, ada, _ room.Seat) {
		time.Sleep(20 * time.Second)
		c.guess(ada, "c")
		c.rooms.Pulse()
		time.Sleep(time.Hour)
		c.wantTimeLeft(40 * time.Second)
		c.want(ada, "playing c__ -0 [0 0]")
	})
	classTest(t, "changes that share a write", timed, func(c *class, ada, bo room.Seat) {
		c.rooms.Pulse()
		time.Sleep(4*time.Second - slowRead/2) // the stall is noticed only once the changes have gathered
		skip := protocol.Action{Type: protocol.ActionSkip}
		c.inOneWrite(
			func() { wantError(c.t, errorOf(ada.Act(c.t.Context(), skip)), protocol.ErrForbidden) },
			func() { c.act(bo, protocol.Action{Type: protocol.ActionGuess, Guess: "c", Round: 1}) },
		)
		c.wantTimeLeft(time.Minute)
	})
}

func TestTimeWithNoServerBreaksNoTie(t *testing.T) {
	classTest(t, "race", race, func(c *class, ada, bo room.Seat) {
		c.guess(ada, "cat")
		c.restart(time.Hour, &ada, &bo)
		c.guess(bo, "cat")
		c.do(c.host, protocol.ActionNext)
		c.guess(bo, "dog")
		time.Sleep(time.Second)
		c.guess(ada, "dog")
		c.wantText(fmt.Sprint(c.view(c.host).Names.Winners), "[Bo]")
	})
}

func TestClocksGainNoTimeWhileTheServerRuns(t *testing.T) {
	classTest(t, "watched", timed, func(c *class, ada, bo room.Seat) {
		go c.rooms.KeepTime(c.t.Context())
		screen := c.watch(ada)
		c.watch(bo)
		screen.wantAfter(time.Minute-instant, "playing ___ -0 [0 0]")
		screen.wantAfter(instant, "between [c][a][t] -0 [0 0]")
	})
	classTest(t, "unwatched and forgotten", timed, func(c *class, _, _ room.Seat) {
		go c.rooms.KeepTime(c.t.Context())
		time.Sleep(25 * time.Second)
		c.rooms.Forget(0)
		c.wantTimeLeft(35 * time.Second)
	})
}

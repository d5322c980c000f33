package room_test

import (
	"fmt"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func TestACrowdGetsManyMovesAsOneView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, bo := started(t, duel)
		host, mover, other := c.watch(c.host), c.watch(ada), c.watch(bo)
		for range 46 {
			c.watch(c.host.Spectator())
		}
		last := c.watch(c.host.Spectator())
		const gap = 50 * 4 * time.Millisecond

		c.guess(ada, "c") // after a quiet time, a move shows on the first few screens at once
		other.wantAfter(0, "playing c__ -0 [*0 0]")
		_, before, _ := other.look()
		c.guess(ada, "a z")
		host.wantAfter(0, "playing ca_ -1 [0 *0]")
		mover.wantAfter(0, "playing ca_ -1 [0 *0]")
		last.wantAfter(0, "playing ___ -0 [*0 0]")
		last.wantAfter(gap-instant, "playing ca_ -1 [0 *0]")
		other.wantAfter(0, "playing c__ -0 [*0 0]")
		other.wantAfter(instant, "playing ca_ -1 [0 *0]")
		_, after, _ := other.look()
		if after != before+1 {
			t.Errorf("two moves made %d views", after-before)
		}

		c.guess(bo, "t") // the end of a word does not wait for the gap
		mover.wantAfter(0, "between cat -1 [0 1]")
	})
}

func TestASlowWatcherSkipsToTheLatestView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, _ := started(t, duel)
		watcher := testkit.Must(c.host.Follow(func() {}))
		defer watcher.Close()
		c.guess(ada, "c a z")
		got := summary(*testkit.Must(watcher.View()))
		if got != "playing ca_ -1 [0 *0]" || testkit.Must(watcher.View()) != nil {
			t.Errorf("it got %q, and should get nothing more", got)
		}
	})
}

// elsewhere returns the same seat on another server.
func (c *class) elsewhere(seat room.Seat) room.Seat {
	return newService(c.db.Store, room.Options{}).Seat(seat.Code, seat.Token)
}

func (c *class) notify(kind, name string) {
	c.db.notices <- store.Key{Kind: kind, Name: name}
	synctest.Wait()
}

func TestNoticesDuringARefreshShareOneMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, _ := started(t, duel)
		go c.rooms.Listen(t.Context())
		screen := c.watch(c.host)
		ada = c.elsewhere(ada)
		c.db.slow.Store(true)
		c.db.reads.Store(0)

		c.notify("room", ada.Code) // this refresh reads the room before the guess
		c.guess(ada, "c")
		goroutines := runtime.NumGoroutine()
		for range 50 {
			c.notify("room", ada.Code)
		}
		if runtime.NumGoroutine() >= goroutines+25 {
			t.Error("each notice has a goroutine waiting")
		}
		screen.wantAfter(slowRead, "playing ___ -0 [*0 0]")
		screen.wantAfter(slowRead, "playing c__ -0 [*0 0]")
		time.Sleep(time.Second)
		if c.db.reads.Load() != 2 {
			t.Errorf("51 notices cost %d reads", c.db.reads.Load())
		}

		c.guess(ada, "a")
		c.notify("room", ada.Code)
		screen.wantAfter(slowRead, "playing ca_ -0 [*0 0]")
	})
}

func TestANoticeThatConcernsNoWatcherCostsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _, _ := started(t, duel)
		go c.rooms.Listen(t.Context())
		c.watch(c.host)
		c.db.reads.Store(0)
		c.notify("game", c.host.Code)
		c.notify("room", "OTHER")
		if c.db.reads.Load() != 0 {
			t.Errorf("there were %d reads", c.db.reads.Load())
		}
	})
}

func TestALostNoticeOnlyDelays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, _ := started(t, duel)
		screen := c.watch(c.host)
		c.guess(c.elsewhere(ada), "c")
		screen.wantAfter(0, "playing ___ -0 [*0 0]")
		screen.wantAfter(room.Heartbeat/2, "playing c__ -0 [*0 0]")
	})
}

func TestAWatchEndsWithItsSeatOrItsRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, bo := started(t, duel)
		removed, staying, spectator := c.watch(ada), c.watch(bo), c.watch(c.host.Spectator())
		c.act(c.host, protocol.Action{Type: protocol.ActionRemove, Player: c.view(ada).You.ID})
		removed.wantEnded(protocol.ErrBadToken)
		staying.wantEnded(nil)
		wantError(t, c.host.Delete(t.Context()), nil)
		staying.wantEnded(protocol.ErrNotFound)
		spectator.wantEnded(protocol.ErrNotFound)
		c.watch(bo).wantEnded(protocol.ErrNotFound)
	})
}

func TestNoTimerOutlivesTheWatchers(t *testing.T) {
	for name, end := range map[string]func(*class){
		"the watcher leaves": func(c *class) { c.watch(c.host).stop() },
		"the token is wrong": func(c *class) { c.watch(c.rooms.Seat(c.host.Code, "wrong")) },
		"there is no room":   func(c *class) { c.watch(c.rooms.Seat("OTHER", "")) },
		"the room is closed": func(c *class) {
			c.watch(c.host)
			wantError(c.t, c.host.Delete(c.t.Context()), nil)
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			c, _, _ := started(t, protocol.Settings{Preset: "duel", Seconds: 5})
			end(c)
			time.Sleep(room.Heartbeat)
			work := c.db.reads.Load() + c.db.writes.Load()
			time.Sleep(time.Hour)
			if c.db.reads.Load()+c.db.writes.Load() != work {
				t.Errorf("%s, but the store is still used", name)
			}
		})
	}
}

func TestConnectionsAreBoundedForEachSeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, bo := started(t, duel)
		for seat, most := range map[room.Seat]int{ada: 8, bo: 8, c.host.Spectator(): 250} {
			var last *room.Watcher
			for range most {
				last = testkit.Must(seat.Follow(func() {}))
			}
			_, err := seat.Follow(func() {})
			wantError(t, err, protocol.ErrFull)
			if err.Error() != fmt.Sprintf("this room has its limit of %d such connections; close another", most) {
				t.Errorf("got %v", err)
			}
			last.Close()
			wantError(t, errorOf(seat.Follow(func() {})), nil)
		}
	})
}

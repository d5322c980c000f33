package room_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

const lease = time.Duration(match.AwayAfter) * time.Millisecond

var duel = protocol.Settings{Preset: "duel"}

func TestWatchingKeepsALeaseAndSilenceEndsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, bo := started(t, duel)
		screen := c.watch(bo)
		screen.wantAfter(lease-instant, "playing ___ -0 [*0 0]")
		screen.wantAfter(instant, "playing ___ -0 [0? *0]")
		screen.wantAfter(10*time.Minute, "playing ___ -0 [0? *0]")
		c.view(ada)
		screen.wantAfter(0, "playing ___ -0 [0 *0]")
	})
}

func TestRenewingALeaseIsNoNews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, bo := started(t, duel)
		screen := c.watch(ada)
		c.watch(bo)
		screen.wantAfter(10*time.Minute, "playing ___ -0 [*0 0]")
		_, views, _ := screen.look()
		if views != 1 {
			t.Errorf("there were %d views", views)
		}
	})
}

func TestPollingKeepsALeaseWithFewWrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, _ := started(t, protocol.Settings{Preset: "race"})
		c.db.writes.Store(0)
		for range 100 {
			time.Sleep(time.Second)
			c.view(ada)
		}
		c.want(c.host, "playing ___ -0 [0 0?]")
		if c.db.writes.Load() > 10 {
			t.Errorf("100 looks cost %d writes", c.db.writes.Load())
		}
	})
}

func TestALeaseRunsFromTheLastWordOfAClosedWatcher(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, ada, _ := started(t, protocol.Settings{Preset: "race"})
		watcher := testkit.Must(ada.Follow(func() {}))
		time.Sleep(17 * time.Second) // Bo has been silent too long to have fallen silent with Ada
		watcher.Heard()
		watcher.Close()
		time.Sleep(lease - instant)
		c.want(c.host, "playing ___ -0 [0 0?]")
		time.Sleep(instant)
		c.want(c.host, "playing ___ -0 [0? 0?]")
	})
}

func TestTimeWithNoServerDoesNotCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _, _ := started(t, duel)
		time.Sleep(time.Hour)
		host := newService(c.db, room.Options{}).Host(c.host.Code)
		time.Sleep(lease - instant)
		c.want(host, "playing ___ -0 [*0 0]")
		time.Sleep(instant)
		c.want(host, "playing ___ -0 [*0? 0?]")
	})
}

func TestTimeWithNoStoreDoesNotCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _, bo := started(t, duel)
		screen := c.watch(bo)
		c.db.down.Store(true)
		time.Sleep(2*time.Minute + 500*time.Millisecond)
		c.db.down.Store(false)
		screen.wantAfter(lease-time.Second, "playing ___ -0 [*0 0]")
		// Ada is awaited from Bo's first heartbeat that reaches the store.
		screen.wantAfter(time.Second+room.Heartbeat, "playing ___ -0 [0? *0]")
	})
}

package room_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func wantDecks(t *testing.T, db store.Store, want int) {
	t.Helper()
	names := testkit.Must(db.Names(t.Context(), deckstore.Kind.Name))
	if len(names) != want {
		t.Errorf("%d decks are stored, want %d", len(names), want)
	}
}

func TestWordsAreStoredOnceAndGoWithTheirLastRoom(t *testing.T) {
	db := store.NewMemory()
	rooms := newService(db, room.Options{})
	var hosts []room.Seat
	for n := range 3 {
		setup := protocol.Setup{Words: protocol.Words{List: "en/animals", Title: fmt.Sprint("class ", n)}}
		hosts = append(hosts, testkit.Must(rooms.Create(t.Context(), setup)))
	}
	for n, host := range hosts {
		wantDecks(t, db, 1)
		title := testkit.Must(host.View(t.Context())).Title
		if title != fmt.Sprint("class ", n) {
			t.Errorf("room %d has the title %q", n, title)
		}
		wantError(t, host.Delete(t.Context()), nil)
	}
	wantDecks(t, db, 0)
}

func TestWordsLastAsLongAsTheirRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const keep = 24 * time.Hour
		c := newClass(t, race, room.Options{Keep: keep})
		for n := range 10 {
			time.Sleep(keep - time.Minute)
			c.join(fmt.Sprint("Pupil ", n))
			testkit.Must(c.db.Sweep(t.Context()))
			wantDecks(t, c.db, 1)
		}
		time.Sleep(keep + time.Minute)
		testkit.Must(c.db.Sweep(t.Context()))
		wantDecks(t, c.db, 0)
	})
}

func TestNewWordsFreeTheOldOnesAndAnotherServerDealsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClass(t, race, room.Options{})
		testkit.Must(c.host.Configure(t.Context(), setupOf(race, "zebra")))
		wantDecks(t, c.db, 1)
		c.host = newService(c.db, room.Options{}).Seat(c.host.Code, c.host.Token)
		ada := c.join("Ada")
		c.start()
		c.want(ada, "playing _____ -0 [0]")
	})
}

func TestARefusedRoomOrSetupStoresNoWords(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _, _ := started(t, race)
		before := testkit.Must(c.db.Size(t.Context()))
		wantError(t, errorOf(c.rooms.Create(t.Context(), setupOf(protocol.Settings{Lives: 99}, "emu"))), protocol.ErrInvalid)
		wantError(t, errorOf(c.host.Configure(t.Context(), setupOf(race, "emu"))), protocol.ErrNotNow)
		after := testkit.Must(c.db.Size(t.Context()))
		if after != before {
			t.Errorf("%d bytes became %d", before, after)
		}
	})
}

func TestWhatIsStoredIsWhatWasChecked(t *testing.T) {
	padding := strings.Repeat(" ", 100_000)
	for _, words := range []protocol.Words{{List: "en/easy"}, {Saved: "pets"}, {}} {
		db := store.NewMemory()
		rooms := newService(db, room.Options{})
		rooms.UseLists(func(string) (room.List, error) { return room.List{Entries: setupOf(race, "cat").Entries}, nil })
		setup := protocol.Setup{Words: words, Name: padding + "Ada"}
		setup.Typed = words.List == "" && words.Saved == ""
		setup.Preset, setup.Title, setup.Lang = "race", "a"+padding+"b", "en"+padding
		host := testkit.Must(rooms.Create(t.Context(), setup))
		stored := testkit.Must(db.Get(t.Context(), store.Key{Kind: room.Kind.Name, Name: host.Code}, 0))
		if len(stored.Data) > 2000 || !strings.Contains(string(stored.Data), `"a b"`) {
			t.Errorf("%+v is stored in %d bytes: %.300s", words, len(stored.Data), stored.Data)
		}
	}
}

func TestNewSettingsDoNotBringBackWordsThatWereJustReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClass(t, race, room.Options{})
		elsewhere := newService(c.db.Store, room.Options{}).Seat(c.host.Code, c.host.Token)
		c.db.slow.Store(true)
		var tab sync.WaitGroup
		tab.Go(func() { testkit.Must(c.host.Configure(t.Context(), protocol.Setup{Settings: race})) })
		time.Sleep(slowRead / 2)
		testkit.Must(elsewhere.Configure(t.Context(), setupOf(race, "zebra")))
		tab.Wait()
		ada := c.join("Ada")
		c.start()
		c.want(ada, "playing _____ -0 [0]")
	})
}

func TestAWatcherWhoArrivesAsTheRoomIsDeletedHearsThatItClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for range 300 {
			c := newClass(t, race, room.Options{})
			c.db.slow.Store(true)
			ctx, stop := context.WithTimeout(t.Context(), time.Minute)
			var ended error
			var others sync.WaitGroup
			others.Go(func() { c.view(c.host) }) // the next two wait for this one, and so share a turn
			synctest.Wait()
			others.Go(func() {
				for _, err := range c.host.Spectator().Watch(ctx) {
					ended = err
				}
			})
			synctest.Wait()
			wantError(t, c.host.Delete(ctx), nil)
			others.Wait()
			stop()
			wantError(t, ended, protocol.ErrNotFound)
		}
	})
}

func TestBotsAndReviewsKnowAWordWithoutItsBrackets(t *testing.T) {
	rooms := newService(store.NewMemory(), room.Options{})
	setup := setupOf(protocol.Settings{Preset: "solo"}, "hen")
	setup.Entries[0].Word = "(the) hen (f.)"
	ada := testkit.Must(rooms.Create(t.Context(), setup))
	for _, letter := range []string{"e", "t", "h", "n"} {
		testkit.Must(ada.Act(t.Context(), protocol.Action{Type: protocol.ActionGuess, Round: 1, Guess: letter}))
	}
	for _, step := range testkit.Must(ada.Review(t.Context())) {
		if step.Unjudged || step.Hit == (step.Guess == "t") {
			t.Errorf("got %+v", step.Step)
		}
	}
}

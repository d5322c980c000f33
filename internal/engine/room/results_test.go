package room_test

import (
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

const day = 24 * time.Hour

var (
	oneWord = protocol.Settings{Preset: "race", Rounds: 1}
	keeping = room.Options{Keep: 30 * day, KeepResults: 365 * day}
)

// adaSolvedCat is the report of a race in which Bo made no move.
const adaSolvedCat = `cat 1/1
	1 Ada 24 +1 -0 [0]
	2 Bo 0 +0 -0 [out]`

// played returns a class that has finished a match, with the report [adaSolvedCat].
func played(t *testing.T, desk string) *class {
	c := &class{t: t, db: newSpy()}
	c.rooms = newService(c.db, keeping)
	c.host = testkit.Must(c.rooms.CreateAt(t.Context(), setupOf(oneWord, "cat dog"), card.Place{Desk: desk}))
	ada := c.join("Ada")
	c.join("Bo")
	c.start()
	c.guess(ada, "cat")
	c.do(c.host, protocol.ActionSkip)
	return c
}

// wantStored lets time pass, and compares the counts of the records that have not expired.
func (c *class) wantStored(wait time.Duration, want string) {
	c.t.Helper()
	time.Sleep(wait)
	counts := testkit.Must(c.db.Sweep(c.t.Context()))
	delete(counts, "deck")
	c.wantText(fmt.Sprint(counts), "map["+want+"]")
}

func TestResultsOutlastWhatIsPlayedNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := played(t, "")
		c.do(c.host, protocol.ActionRematch)
		c.wantMatches(adaSolvedCat)
		c.do(c.host, protocol.ActionSkip)
		const second = `dog 0/0
			1 Ada 0 +0 -0 [out]
			1 Bo 0 +0 -0 [out]`
		c.wantReport(second)

		testkit.Must(c.host.Configure(t.Context(), protocol.Setup{Settings: teams}))
		testkit.Must(c.host.Configure(t.Context(), setupOf(oneWord, "emu")))
		c.wantMatches(adaSolvedCat, second)
		c.do(c.host, protocol.ActionStart, protocol.ActionSkip)
		const third = `emu 0/0
			1 Ada 0 +0 -0 [out]
			1 Bo 0 +0 -0 [out]`
		c.wantMatches(adaSolvedCat, second, third)

		wantError(t, c.host.Spectator().EraseMatch(1), protocol.ErrForbidden)
		wantError(t, errorOf(c.host.Spectator().Matches(t.Context())), protocol.ErrForbidden)
		wantError(t, c.host.EraseMatch(2), nil)
		c.wantMatches(adaSolvedCat, third)
	})
}

func TestAMatchThatIsEndedEarlyIsKept(t *testing.T) {
	classTest(t, "in mid-word", race, func(c *class, ada, _ room.Seat) {
		c.guess(ada, "cat")
		c.wantMatches()
		c.do(c.host, protocol.ActionEnd)
		c.wantMatches(adaSolvedCat)
	})
	classTest(t, "between words", race, func(c *class, ada, _ room.Seat) {
		c.guess(ada, "cat")
		c.do(c.host, protocol.ActionSkip)
		c.wantMatches()
		c.do(c.host, protocol.ActionEnd)
		c.wantMatches(adaSolvedCat)
	})
	typed := protocol.Settings{Preset: "race", Typed: true}
	classTest(t, "while it waits for a secret", typed, func(c *class, ada, _ room.Seat) {
		c.do(c.host, protocol.ActionEnd)
		c.wantMatches() // it had no word
		c.do(c.host, protocol.ActionRematch)
		c.act(c.host, protocol.Action{Type: protocol.ActionSecret, Word: "cat"})
		c.guess(ada, "cat")
		c.do(c.host, protocol.ActionSkip, protocol.ActionNext, protocol.ActionEnd)
		c.wantMatches(adaSolvedCat)
	})
}

// inOneWrite makes changes wait together, in their order, and so share a write.
func (c *class) inOneWrite(changes ...func()) {
	c.t.Helper()
	var all sync.WaitGroup
	c.db.slow.Store(true)
	all.Go(func() { c.view(c.host) })
	for _, change := range changes {
		synctest.Wait()
		all.Go(change)
	}
	synctest.Wait()
	c.db.slow.Store(false)
	before := c.db.writes.Load()
	all.Wait()
	if c.db.writes.Load() != before+1 {
		c.t.Errorf("there were %d writes", c.db.writes.Load()-before)
	}
}

func TestChangesThatShareAWriteLoseNoResult(t *testing.T) {
	classTest(t, "two matches", race, func(c *class, ada, _ room.Seat) {
		host := func(action protocol.ActionType) func() { return func() { c.do(c.host, action) } }
		c.inOneWrite(
			func() { c.act(ada, protocol.Action{Type: protocol.ActionGuess, Guess: "cat", Round: 1}) },
			host(protocol.ActionSkip), host(protocol.ActionEnd),
			func() { c.do(ada, protocol.ActionLeave) },
			host(protocol.ActionRematch), host(protocol.ActionEnd),
			func() { wantError(c.t, c.host.Move("", "desk"), nil) },
		)
		c.wantMatches(adaSolvedCat, "cat 0/0\n1 Bo 0 +0 -0 [out]")
		c.wantStored(0, "card:2 match:2 outcome:2 room:1")
	})
	classTest(t, "a deletion", race, func(c *class, _, _ room.Seat) {
		c.do(c.host, protocol.ActionSkip, protocol.ActionNext)
		c.inOneWrite(
			func() { c.do(c.host, protocol.ActionEnd) },
			func() { wantError(c.t, c.host.Delete(c.t.Context()), nil) },
		)
		c.wantStored(0, "")
	})
}

func TestResultsWithNoDeskLastAsLongAsTheirRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := played(t, "")
		for range 20 {
			time.Sleep(59 * time.Minute) // too soon to renew the results
			c.do(c.host, protocol.ActionLock)
			time.Sleep(keeping.Keep)
			c.wantMatches(adaSolvedCat)
			c.do(c.host, protocol.ActionUnlock)
		}
		c.wantStored(keeping.Keep+time.Hour+time.Second, "")
	})
}

func TestResultsOnADeskHaveATimeOfTheirOwn(t *testing.T) {
	for name, onDesk := range map[string]func(*testing.T) *class{
		"made there": func(t *testing.T) *class { return played(t, "desk") },
		"moved there": func(t *testing.T) *class {
			c := played(t, "")
			time.Sleep(20 * day)
			wantError(t, c.host.Move("", "desk"), nil)
			return c
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := onDesk(t)
				id := record.ID{Room: testkit.Must(c.host.RoomID()), Number: 1}
				c.wantStored(20*day, "card:2 match:1 outcome:1 room:1")
				c.do(c.host, protocol.ActionLock)
				c.wantStored(345*day, "card:1 match:1 outcome:1")
				c.wantText(fmt.Sprint(testkit.Must(record.Read(t.Context(), c.db, id)).Report.Words), "[{cat 1 1}]")
				c.wantStored(time.Second, "")
			})
		})
	}
}

func TestResultsThatAreTakenOffTheirDeskGoWithTheRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := played(t, "desk")
		wantError(t, errorOf(c.rooms.OnDesk(c.host.Code, "other").Matches(t.Context())), protocol.ErrBadToken)
		wantError(t, c.rooms.OnDesk(c.host.Code, "desk").Move("desk", ""), nil)
		wantError(t, errorOf(c.rooms.OnDesk(c.host.Code, "desk").Matches(t.Context())), protocol.ErrBadToken)
		c.wantStored(keeping.Keep, "match:1 outcome:1 room:1")
		c.wantStored(time.Hour+time.Second, "")
	})
}

func TestDeletingARoomErasesItsResults(t *testing.T) {
	for _, desk := range []string{"", "desk"} {
		c := played(t, desk)
		wantError(t, c.host.Delete(t.Context()), nil)
		c.wantStored(0, "")
	}
}

func TestACodeThatIsUsedAgainSeesNoEarlierResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := played(t, "desk")
		time.Sleep(keeping.Keep + time.Second)
		c.rooms.Forget(0)
		words := &deck.Deck{Entries: setupOf(race, "emu").Entries}
		c.host = testkit.Must(c.rooms.Open(room.Plan{Setup: setupOf(race, ""), Deck: words, Code: c.host.Code}))
		c.wantMatches()
		c.wantReport("")
		wantError(t, c.host.Delete(t.Context()), nil)
		c.wantStored(0, "card:1 match:1 outcome:1")
	})
}

func TestAWriteThatFailsNeitherLosesNorDoublesAResult(t *testing.T) {
	last := protocol.Action{Type: protocol.ActionGuess, Guess: "cat", Round: 1, ID: "last"}
	const want = `cat 2/2
		1 Ada 24 +1 -0 [0]
		2 Bo 22 +1 -1 [1]`
	classTest(t, "it was not stored", oneWord, func(c *class, ada, bo room.Seat) {
		c.guess(bo, "z cat")
		c.db.down.Store(true)
		wantError(c.t, errorOf(ada.Act(c.t.Context(), last)), errDown)
		c.db.down.Store(false)
		c.wantStored(0, "room:1")
		c.act(ada, last)
		c.wantMatches(want)
	})
	classTest(t, "its answer was lost", oneWord, func(c *class, ada, bo room.Seat) {
		c.guess(bo, "z cat")
		c.db.mute.Store(true)
		wantError(c.t, errorOf(ada.Act(c.t.Context(), last)), errDown)
		c.db.mute.Store(false)
		c.act(ada, last)
		c.wantMatches(want)
	})
	classTest(t, "another server came first", oneWord, func(c *class, ada, bo room.Seat) {
		c.guess(bo, "z")
		c.guess(c.elsewhere(bo), "cat")
		c.guess(c.elsewhere(ada), "cat")
		// This server still remembers an unfinished word, which a skip would end with another result.
		skip := protocol.Action{Type: protocol.ActionSkip}
		wantError(c.t, errorOf(c.host.Act(c.t.Context(), skip)), protocol.ErrNotNow)
		c.wantMatches(want)
	})
}

func TestAnAttemptFollowsItsRoomAndOutlastsIt(t *testing.T) {
	db := store.NewMemory()
	words := &deck.Deck{Entries: setupOf(race, "cat").Entries}
	rooms := newService(db, room.Options{})
	c := &class{t: t, host: testkit.Must(rooms.Open(room.Plan{Deck: words, Sealed: true}))}
	attempt := testkit.Must(c.host.Enter("riddle", 1))
	wantError(t, errorOf(c.host.Enter("another", 1)), protocol.ErrNotFound)
	challenge := store.Write{Key: store.Key{Kind: "challenge", Name: "riddle"}, Expires: store.Expiry(0)}
	challenge.Record = store.Record{Version: 1, Data: []byte("{}")}
	challenge.Effects = []store.Effect{attempt.Put("riddle", challenge.Expires)}
	wantError(t, db.Put(t.Context(), challenge), nil)

	c.guess(c.host, "z c")
	wantError(t, rooms.DeleteAttempt(record.Attempt{Code: attempt.Code, Room: "earlier"}), nil)
	c.guess(c.host, "y")
	wantError(t, c.host.Delete(t.Context()), nil)
	left := testkit.Must(record.OfChallenge(t.Context(), db, "riddle"))[0]
	c.wantText(fmt.Sprint(left.Tally.Board(), left.Missed, left.Abandoned), "c _ _[y z] true")
}

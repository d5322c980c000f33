package room_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// A spy is a memory store that counts its work, can be slow or down, and gives the notices that a test sends it.
type spy struct {
	store.Store
	reads, writes atomic.Int64
	down, slow    atomic.Bool
	// mute makes a write that was stored look as if it had failed.
	mute    atomic.Bool
	notices chan store.Key
}

// slowRead is how long after reading a record a slow spy returns it.
const slowRead = 100 * time.Millisecond

var errDown = errors.New("the database is down")

func newSpy() *spy { return &spy{Store: store.NewMemory(), notices: make(chan store.Key)} }

func (s *spy) Get(ctx context.Context, key store.Key, known int64) (store.Record, error) {
	s.reads.Add(1)
	if s.down.Load() {
		return store.Record{}, errDown
	}
	record, err := s.Store.Get(ctx, key, known)
	if s.slow.Load() {
		time.Sleep(slowRead)
	}
	return record, err
}

func (s *spy) Put(ctx context.Context, w store.Write) error {
	s.writes.Add(1)
	if s.down.Load() {
		return errDown
	}
	err := s.Store.Put(ctx, w)
	if s.mute.Load() {
		return errDown
	}
	return err
}

func (s *spy) Listen(ctx context.Context, changed func(store.Key)) {
	for {
		select {
		case key := <-s.notices:
			changed(key)
		case <-ctx.Done():
			return
		}
	}
}

func newService(db store.Store, o room.Options) *room.Service {
	return room.New(db, deckstore.New(db), o)
}

// setupOf deals the words in their order.
func setupOf(settings protocol.Settings, words string) protocol.Setup {
	setup := protocol.Setup{Settings: settings}
	setup.InOrder = true
	for word := range strings.FieldsSeq(words) {
		setup.Entries = append(setup.Entries, hangman.Entry{Word: word})
	}
	return setup
}

// A class is a room that deals "cat" and "dog" in turn. Its host has no seat, unless the preset is solo.
type class struct {
	t     *testing.T
	db    *spy
	rooms *room.Service
	host  room.Seat
}

func newClass(t *testing.T, settings protocol.Settings, o room.Options) *class {
	return classOn(t, setupOf(settings, "cat dog"), o)
}

func classOn(t *testing.T, setup protocol.Setup, o room.Options) *class {
	c := &class{t: t, db: newSpy()}
	c.rooms = newService(c.db, o)
	c.host = testkit.Must(c.rooms.Create(t.Context(), setup))
	return c
}

// started returns a class of Ada and Bo at its first word.
func started(t *testing.T, settings protocol.Settings) (c *class, ada, bo room.Seat) {
	c = newClass(t, settings, room.Options{})
	ada, bo = c.join("Ada"), c.join("Bo")
	c.start()
	return c, ada, bo
}

func (c *class) join(name string) room.Seat {
	return testkit.Must(c.host.Invite(protocol.Join{Name: name}))
}

func (c *class) view(seat room.Seat) match.View { return testkit.Must(seat.View(c.t.Context())) }

func (c *class) act(seat room.Seat, action protocol.Action) match.View {
	c.t.Helper()
	v, err := seat.Act(c.t.Context(), action)
	if err != nil {
		c.t.Fatalf("%+v: %v", action, err)
	}
	return v
}

// do takes each of some actions that need nothing but their type.
func (c *class) do(seat room.Seat, actions ...protocol.ActionType) {
	c.t.Helper()
	for _, action := range actions {
		c.act(seat, protocol.Action{Type: action})
	}
}

// start starts a match that has not started by itself.
func (c *class) start() {
	if c.view(c.host).Phase == protocol.PhaseLobby {
		c.act(c.host, protocol.Action{Type: protocol.ActionStart})
	}
}

func (c *class) guess(seat room.Seat, guesses string) {
	c.t.Helper()
	round := c.view(seat).Round
	for guess := range strings.FieldsSeq(guesses) {
		c.act(seat, protocol.Action{Type: protocol.ActionGuess, Guess: guess, Round: round})
	}
}

// want compares a seat's view with a summary.
func (c *class) want(seat room.Seat, want string) {
	c.t.Helper()
	got := summary(c.view(seat))
	if got != want {
		c.t.Errorf("the view is %q, want %q", got, want)
	}
}

// summary writes a view as in "playing c__ -1 [*0 2?]": the board, its misses, and each side's score.
// A star marks the side to play, and a question mark a side whose first player is away.
func summary(v match.View) string {
	if v.Board == nil {
		return string(v.Phase)
	}
	var sides []string
	for _, side := range v.Sides {
		text := fmt.Sprint(side.Score)
		if side.Turn {
			text = "*" + text
		}
		if len(side.Players) > 0 && side.Players[0].Away {
			text += "?"
		}
		sides = append(sides, text)
	}
	return fmt.Sprintf("%s %s -%d %v", v.Phase, strings.ReplaceAll(v.Board.Board(), " ", ""), v.Board.Misses, sides)
}

// A screen shows what a watch has yielded. Looking at it asks nothing of the room.
type screen struct {
	t    *testing.T
	stop context.CancelFunc

	mu     sync.Mutex
	latest match.View
	views  int
	err    error
}

func (c *class) watch(seat room.Seat) *screen {
	ctx, stop := context.WithCancel(c.t.Context())
	s := &screen{t: c.t, stop: stop}
	go func() {
		for v, err := range seat.Watch(ctx) {
			s.mu.Lock()
			s.latest, s.err = v, err
			s.views++
			s.mu.Unlock()
		}
	}()
	synctest.Wait()
	return s
}

// look returns the latest view, how many there have been, and the error that ended the watch.
func (s *screen) look() (match.View, int, error) {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.latest, s.views, s.err
}

// wantAfter lets time pass, and compares the latest view with a summary.
func (s *screen) wantAfter(wait time.Duration, want string) {
	s.t.Helper()
	time.Sleep(wait)
	v, _, err := s.look()
	if err != nil || summary(v) != want {
		s.t.Errorf("after %v the screen shows %q (%v), want %q", wait, summary(v), err, want)
	}
}

func (s *screen) wantEnded(want error) {
	s.t.Helper()
	_, _, err := s.look()
	wantError(s.t, err, want)
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

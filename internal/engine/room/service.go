// Package room runs matches: it gives out seats, deals words, keeps time, moves
// the bots, stores every change and then tells those who watch.
package room

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/gate"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// cacheBytes is room for some thousands of rooms in play. Any other is read again when it is next used.
const cacheBytes = 12 << 20

// Options set a service's bounds. The zero value has none.
type Options struct {
	// Keep is how long an idle room lasts.
	Keep time.Duration
	// KeepResults is how long results last if their room is on a desk.
	KeepResults time.Duration
	Quota       store.Quota
	// Thinking is the gate of the solver's work, for bots and reviews.
	Thinking gate.Gate
	// FirstVersion is the lowest version that a view may have.
	FirstVersion int64
}

// A Service runs the rooms of one store.
type Service struct {
	options Options
	rooms   store.Table[Room]
	decks   *deckstore.Store
	hub     hub
	// thinking shares the solver's gate between rooms.
	thinking gate.Fair
	// botTurns has the guesses of bots that are under way.
	botTurns sync.Map
	// upSince is when this process and its store last began to work, and pulse when it was last seen to run.
	upSince, pulse atomic.Int64
	findList       func(id string) (List, error)
	findClass      func(id string) (*Roster, error)
}

// New returns a service. If other servers share the store, it also needs [Service.Listen].
func New(db store.Store, decks *deckstore.Store, o Options) *Service {
	s := &Service{options: o, decks: decks, thinking: gate.Fair{Gate: o.Thinking}}
	s.rooms = store.Table[Room]{
		Store: db, Kind: Kind, Keep: o.Keep, Quota: o.Quota, Changed: s.publish, Prepare: s.prepareWrite,
		CacheBytes: cacheBytes,
	}
	s.findList = func(string) (List, error) { return List{}, refusal.New(protocol.ErrNotFound, "desk.gone.list") }
	s.findClass = func(string) (*Roster, error) { return nil, refusal.New(protocol.ErrNotFound, "class.gone") }
	s.hub.audiences = map[string]*audience{}
	s.upSince.Store(now())
	return s
}

func now() match.Millis { return time.Now().UnixMilli() }

// Listen follows other servers' changes until ctx ends.
func (s *Service) Listen(ctx context.Context) {
	s.rooms.Store.Listen(ctx, func(key store.Key) {
		if key.Kind == Kind.Name {
			s.refresh(key.Name)
		}
	})
}

// Forget drops from memory the rooms that have not been used for a while.
func (s *Service) Forget(idle time.Duration) { s.rooms.Forget(idle) }

// Codes returns the codes of all rooms.
func (s *Service) Codes(ctx context.Context) ([]string, error) {
	return s.rooms.Store.Names(ctx, Kind.Name)
}

// Package room runs matches: it gives out seats, deals words, keeps time,
// stores every change and then tells those who watch.
package room

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// Options set a service's bounds. The zero value has none.
type Options struct {
	// Keep is how long an idle room or game lasts.
	Keep time.Duration
	// MaxRooms bounds each kind of stored thing.
	MaxRooms int
	// FirstVersion is the lowest version that a view may have.
	FirstVersion int64
}

// A Service runs the rooms and games of one store.
type Service struct {
	store   store.Store
	options Options
	rooms   store.Table[Room]
	games   store.Table[game]
	decks   decks
	hub     hub
	bots    sync.Map // the guesses that are under way
	// dictionaries has the solvers for typed secrets, by alphabet.
	dictionaries sync.Map
	// Searches have a gate of their own, so that bots and uploads cannot hold each other up.
	heavy, thinking gate
	forgetters      []func(idle time.Duration)
	// upSince is when the store last began to work.
	upSince atomic.Int64

	mu     sync.Mutex
	counts map[string]int
}

// New returns a service. One that lasts also needs [Service.Run].
func New(db store.Store, o Options) *Service {
	s := &Service{store: db, options: o, heavy: newGate(), thinking: newGate(), counts: map[string]int{}}
	s.rooms = store.Table[Room]{Store: db, Kind: "room", Format: 1, Keep: o.Keep, Changed: s.publish}
	s.games = store.Table[game]{Store: db, Kind: "game", Format: 1, Keep: o.Keep}
	s.forgetters = append(s.forgetters, s.rooms.Forget, s.games.Forget)
	s.decks.init(db, o.Keep)
	s.hub.rooms = map[string]*audience{}
	s.upSince.Store(now())
	return s
}

// Keep returns how long an idle room lasts.
func (s *Service) Keep() time.Duration { return s.options.Keep }

func now() match.Millis { return time.Now().UnixMilli() }

// Run follows other servers' changes and sweeps what has expired, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() {
		s.store.Listen(ctx, func(key store.Key) {
			if key.Kind == s.rooms.Kind {
				s.refresh(key.Name)
			}
		})
	})
	period := time.Minute
	if s.options.Keep > 0 {
		period = min(period, max(time.Second, s.options.Keep))
	}
	for ticks := time.Tick(period); ; {
		s.sweep(ctx)
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) sweep(ctx context.Context) {
	for _, forget := range s.forgetters {
		forget(time.Minute)
	}
	s.decks.forget()
	if counts, err := s.store.Sweep(ctx); err == nil {
		s.mu.Lock()
		s.counts = counts
		s.mu.Unlock()
	}
}

// Count returns about how many records of a kind there are.
func (s *Service) Count(kind string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.counts[kind]
}

func (s *Service) counted(kind string, change int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts[kind] += change
}

// create stores a new value, unless its kind is at the limit.
func create[T any](s *Service, table *store.Table[T], name string, value *T) error {
	if limit := s.options.MaxRooms; limit > 0 && s.Count(table.Kind) >= limit {
		return protocol.ErrFull.Errorf("this server is at its limit of %d %ss; try again later", limit, table.Kind)
	}
	err := table.Create(name, value)
	if errors.Is(err, store.ErrConflict) {
		return protocol.ErrTaken.Errorf("the name %q is taken; choose another", name)
	} else if err == nil {
		s.counted(table.Kind, 1)
	}
	return err
}

// Check returns an error unless the store takes a write.
func (s *Service) Check() error {
	probe := store.Table[int64]{Store: s.store, Kind: "probe", Format: 1, Keep: time.Hour}
	_, err := probe.Apply("health", func(*int64) (*int64, error) { return new(now()), nil })
	return err
}

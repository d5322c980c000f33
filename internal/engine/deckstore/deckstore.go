// Package deckstore keeps the decks that rooms and games deal from. Each is
// stored once, under the digest of its content, so a room keeps the words that
// it began with even if a later release changes a built-in list.
package deckstore

import (
	"encoding/json"
	"strconv"
	"sync"
	"time"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/gate"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/solver"
)

const (
	// A deck is stored again this often while it is in use, and so outlives its rooms.
	renewal = 24 * time.Hour
	// maxCachedWords bounds the memory that decks take.
	maxCachedWords = 1_000_000
)

// Kind is the stored format of a [deck.Deck].
var Kind = store.Kind{Name: "deck"}

// A Store keeps decks, and remembers those in use.
type Store struct {
	table store.Table[deck.Deck]
	heavy gate.Gate
	// transient decks stay in memory, which spares a short game the cost of storing one.
	transient bool
	// dictionaries has the solvers for typed secrets, by alphabet.
	dictionaries sync.Map

	mu      sync.Mutex
	byID    map[string]*cached
	sources map[sourceKey]string // the ids of decks made of built-in and saved lists
	words   int                  // in all of byID
}

type cached struct {
	*deck.Deck
	solver       func() *solver.Solver
	stored, used time.Time
}

func newCached(d *deck.Deck) *cached { return &cached{Deck: d, solver: sync.OnceValue(d.Solver)} }

// A Stored is a deck and its id. The zero value is no deck, which is what typed secrets have.
type Stored struct {
	ID   string
	Deck *deck.Deck
}

// New returns the decks in a database, for rooms that last for keep when idle, or with 0 for ever.
// Large uploads are read through the gate.
func New(db store.Store, keep time.Duration, heavy gate.Gate) *Store {
	s := &Store{heavy: heavy, byID: map[string]*cached{}, sources: map[sourceKey]string{}}
	s.table = store.Table[deck.Deck]{Store: db, Kind: Kind}
	if keep > 0 {
		s.table.Keep = keep + 2*renewal
	}
	return s
}

// Transient returns a store whose decks end with the process.
func Transient() *Store {
	s := New(store.NewMemory(), 0, nil)
	s.transient = true
	return s
}

// Put stores a deck. For nil it stores nothing.
func (s *Store) Put(d *deck.Deck) (Stored, error) {
	if d == nil {
		return Stored{}, nil
	}
	if s.transient {
		return s.putTransient(d), nil
	}
	data, err := json.Marshal(d)
	if err != nil {
		return Stored{}, err
	}
	id := token.Digest(string(data))
	s.remember(id, d)
	return Stored{id, d}, s.renew(id)
}

func (s *Store) putTransient(d *deck.Deck) Stored {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := strconv.Itoa(len(s.byID))
	s.byID[id] = newCached(d)
	return Stored{id, d}
}

// Get returns the deck with an id.
func (s *Store) Get(id string) (*deck.Deck, error) {
	d := s.lookUp(id).Deck
	if d != nil {
		return d, nil
	}
	d, err := s.table.Get(id)
	s.table.Forget(0) // byID is the only cache, since it has a bound
	if err != nil {
		return nil, err
	}
	if d == nil || len(d.Entries) == 0 {
		return nil, message.Error("deck.missing")
	}
	s.remember(id, d)
	return d, nil
}

// KeepAlive puts off a deck's expiry. It may fail: the next change of the room
// tries again, long before the deck expires.
func (s *Store) KeepAlive(id string) {
	if id != "" && s.table.Keep > 0 {
		_ = s.renew(id)
	}
}

// renew stores a deck, unless this process did so lately.
func (s *Store) renew(id string) error {
	if s.transient || time.Since(s.lookUp(id).stored) < renewal {
		return nil
	}
	d, err := s.Get(id)
	if err != nil {
		return err
	}
	// It is a copy, since the table takes the same value for no change and would write nothing.
	_, err = s.table.Apply(id, func(*deck.Deck) (*deck.Deck, error) { return new(*d), nil })
	s.table.Forget(0)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.byID[id]
	if c != nil {
		c.stored = time.Now()
	}
	return nil
}

// lookUp returns what is remembered of a deck, or the zero value.
func (s *Store) lookUp(id string) cached {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.byID[id]
	if c == nil {
		return cached{}
	}
	c.used = time.Now()
	return *c
}

// remember caches a deck. To make room it drops others, but none that a request may be about to store.
func (s *Store) remember(id string, d *deck.Deck) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for other, c := range s.byID {
		if s.words > maxCachedWords && time.Since(c.used) > store.Timeout {
			s.drop(other)
		}
	}
	if s.byID[id] == nil {
		s.byID[id] = newCached(d)
		s.words += len(d.Entries)
	}
	s.byID[id].used = time.Now()
}

// Forget drops from memory the decks that have not been used for an hour.
func (s *Store) Forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, c := range s.byID {
		if time.Since(c.used) > time.Hour {
			s.drop(id)
		}
	}
	clear(s.sources)
}

func (s *Store) drop(id string) {
	s.words -= len(s.byID[id].Entries)
	delete(s.byID, id)
}

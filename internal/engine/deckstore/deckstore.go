// Package deckstore makes and finds the decks that rooms and games deal from. Each is stored once, under
// the digest of its words, so a room keeps those that it began with even if a later release changes a
// built-in list. The package writes nothing: a deck is stored by the write of the first room that takes it.
package deckstore

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/solver"
)

// The bounds of what is kept in memory.
const (
	deckBytes   = 24 << 20
	solverBytes = 40 << 20
	maxIdle     = time.Hour
)

// Kind is the stored format of a [deck.Deck].
var Kind = store.Kind{Name: store.SharedKind}

// A Store finds decks, and remembers those in use.
type Store struct {
	db store.Store
	// decks has them by their ids, and those of built-in and saved lists by their sources too.
	decks   *cache[Stored]
	solvers *cache[*solver.Solver]
	// building lets one long list be made into a deck at a time.
	building sync.Mutex

	// transient has the decks of a store that has no database, by their numbers.
	transient sync.Map
	count     atomic.Int64
}

// A Stored is a deck in the form in which it is stored. The zero value is no deck, which is what typed secrets have.
type Stored struct {
	ID string
	// Deck has no title, so that rooms with the same words can share it.
	Deck  *deck.Deck
	Title string
	data  []byte
	bytes int // in memory
}

// Share returns the record that a room's write must take to deal from the deck.
func (s Stored) Share() store.Share {
	if s.data == nil {
		return store.Share{}
	}
	return store.Share{Name: s.ID, Data: s.data}
}

// weight is about the bytes that a deck takes in memory.
func (s Stored) weight() int {
	const perEntry, perKey = 64, 100
	entries := s.Deck.Entries
	return cap(s.data) + perKey*len(s.Deck.Alphabet.Keys()) + perEntry*len(entries) + deck.TextBytes(entries)
}

// New returns the decks in a database.
func New(db store.Store) *Store {
	return &Store{
		db:      db,
		decks:   newCache(deckBytes, func(s Stored) int { return s.bytes }),
		solvers: newCache(solverBytes, (*solver.Solver).Memory),
	}
}

// Transient returns a store whose decks end with the process, which spares a short game the cost of encoding one.
func Transient() *Store { return New(nil) }

// Prepare makes a deck ready for a room to take. For nil it returns no deck.
func (s *Store) Prepare(d *deck.Deck) (Stored, error) {
	if d == nil {
		return Stored{}, nil
	}
	stored := Stored{Title: d.Title, Deck: &deck.Deck{Alphabet: d.Alphabet, Entries: d.Entries}}
	if s.db == nil {
		stored.ID = strconv.FormatInt(s.count.Add(1), 10)
		s.transient.Store(stored.ID, stored.Deck)
		return stored, nil
	}
	data, err := store.Encode(Kind, stored.Deck)
	if err != nil {
		return Stored{}, err
	}
	stored.ID, stored.data = token.Digest(string(data)), data
	stored.bytes = stored.weight()
	return stored, nil
}

// Remember keeps at hand a deck that a room has taken.
func (s *Store) Remember(stored Stored) {
	if stored.data == nil {
		return
	}
	stored.bytes -= cap(stored.data)
	stored.data = nil
	_, _ = s.decks.get(stored.ID, func() (Stored, error) { return stored, nil })
}

// Get returns the deck with an id.
func (s *Store) Get(id string) (*deck.Deck, error) {
	d, found := s.transient.Load(id)
	if found {
		return d.(*deck.Deck), nil
	}
	stored, err := s.decks.get(id, func() (Stored, error) { return s.read(id) })
	return stored.Deck, err
}

func (s *Store) read(id string) (Stored, error) {
	ctx, cancel := context.WithTimeout(context.Background(), store.Timeout)
	defer cancel()
	record, err := s.db.Get(ctx, store.Key{Kind: Kind.Name, Name: id}, 0)
	if errors.Is(err, store.ErrNotFound) {
		return Stored{}, message.Error("deck.missing")
	}
	if err != nil {
		return Stored{}, store.Failed(err)
	}
	d, err := store.Decode[deck.Deck](Kind, record.Data)
	if err != nil {
		return Stored{}, err
	}
	if len(d.Entries) == 0 {
		return Stored{}, message.Error("deck.missing")
	}
	stored := Stored{ID: id, Deck: d}
	stored.bytes = stored.weight()
	return stored, nil
}

// Forget drops from memory what has not been used for an hour.
func (s *Store) Forget() {
	s.decks.trim(maxIdle)
	s.solvers.trim(maxIdle)
}

package desk

import (
	"crypto/rand"
	"strings"
	"time"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// Owned keeps things that anyone with the id may use, and only the token's holder may change.
type Owned[T any] struct{ table store.Table[owned[T]] }

type owned[T any] struct {
	Owner string `json:"owner"` // the digest of the token
	Used  int64  `json:"used"`  // in Unix seconds
	Thing T      `json:"thing"`
}

// with returns the record with a thing, as used just now.
func (o owned[T]) with(thing T) *owned[T] {
	o.Thing = thing
	o.Used = time.Now().Unix()
	return &o
}

// A Receipt is for something new: the id to share, and the token to keep.
type Receipt struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

func newOwned[T any](db store.Store, kind store.Kind, keep time.Duration, quota store.Quota) *Owned[T] {
	return &Owned[T]{store.Table[owned[T]]{Store: db, Kind: kind, Keep: keep, Quota: quota}}
}

// Create stores a thing under an id that cannot be guessed.
func (o *Owned[T]) Create(thing T) (Receipt, error) {
	receipt := Receipt{ID: strings.ToLower(rand.Text()[:12]), Token: token.New()}
	record := owned[T]{Owner: token.Digest(receipt.Token)}
	return receipt, o.table.Create(receipt.ID, record.with(thing))
}

// Use returns a thing to anyone.
func (o *Owned[T]) Use(id string) (T, error) {
	return o.apply(id, func(old *owned[T]) (*owned[T], error) { return o.renewed(old), nil })
}

// Open returns a thing to its owner.
func (o *Owned[T]) Open(id, key string) (T, error) {
	return o.apply(id, func(old *owned[T]) (*owned[T], error) { return o.renewed(old), o.checkOwner(old, key) })
}

// Change replaces a thing, for anyone.
func (o *Owned[T]) Change(id string, change func(T) (T, error)) (T, error) {
	return o.apply(id, func(old *owned[T]) (*owned[T], error) {
		thing, err := change(old.Thing)
		if err != nil {
			return old, err
		}
		return old.with(thing), nil
	})
}

// Delete removes a thing, for its owner.
func (o *Owned[T]) Delete(id, key string) error {
	if !couldBeID(id) {
		return o.gone()
	}
	return o.table.Delete(id, func(old *owned[T]) error {
		if old == nil {
			return o.gone()
		}
		return o.checkOwner(old, key)
	})
}

// apply changes a record that exists, and returns its thing.
func (o *Owned[T]) apply(id string, change store.Change[owned[T]]) (none T, err error) {
	if !couldBeID(id) {
		return none, o.gone()
	}
	stored, err := o.table.Apply(id, func(old *owned[T]) (*owned[T], error) {
		if old == nil {
			return nil, o.gone()
		}
		return change(old)
	})
	if err != nil {
		return none, err
	}
	return stored.Thing, nil
}

// couldBeID keeps from the database a name that it might refuse, such as one that is not text.
func couldBeID(id string) bool {
	return len(id) <= 32 && !strings.ContainsFunc(id, func(r rune) bool { return r < '0' || r > 'z' })
}

func (o *Owned[T]) gone() error {
	return refusal.New(protocol.ErrNotFound, "desk.gone."+o.table.Kind.Name)
}

func (o *Owned[T]) checkOwner(stored *owned[T], key string) error {
	if stored.Owner != token.Digest(key) {
		return refusal.New(protocol.ErrBadToken, "desk.private."+o.table.Kind.Name)
	}
	return nil
}

// renewed puts off a thing's expiry, but not at every use, since that costs a write.
func (o *Owned[T]) renewed(old *owned[T]) *owned[T] {
	if time.Since(time.Unix(old.Used, 0)) < min(time.Hour, o.table.Keep/10) {
		return old
	}
	return old.with(old.Thing)
}

package room

import (
	"crypto/rand"
	"strings"
	"time"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// Owned keeps things that anyone with the id may use, and only the token's holder may change.
type Owned[T any] struct {
	s     *Service
	table store.Table[owned[T]]
}

type owned[T any] struct {
	Owner string `json:"owner"` // the digest of the token
	Used  int64  `json:"used"`  // in Unix seconds
	Thing T      `json:"thing"`
}

// NewOwned returns the things of one kind, which last for keep after their last use. Call it before [Service.Run].
func NewOwned[T any](s *Service, kind string, keep time.Duration) *Owned[T] {
	o := &Owned[T]{s: s, table: store.Table[owned[T]]{Store: s.store, Kind: kind, Format: 1, Keep: keep}}
	s.forgetters = append(s.forgetters, o.table.Forget)
	return o
}

// Create stores a thing under an id that cannot be guessed.
func (o *Owned[T]) Create(thing T) (id, token string, err error) {
	id, token = strings.ToLower(rand.Text()[:12]), rand.Text()
	return id, token, create(o.s, &o.table, id, &owned[T]{digest(token), time.Now().Unix(), thing})
}

func (o *Owned[T]) apply(id string, f store.Change[owned[T]]) (thing T, err error) {
	missing := protocol.ErrNotFound.Errorf("this %s has been deleted or has expired, or the link is not whole", o.table.Kind)
	if len(id) > 32 || strings.ContainsFunc(id, func(r rune) bool { return r < '0' || r > 'z' }) {
		return thing, missing
	}
	stored, err := o.table.Apply(id, func(old *owned[T]) (*owned[T], error) {
		if old == nil {
			return nil, missing
		}
		return f(old)
	})
	if stored != nil && err == nil {
		thing = stored.Thing
	}
	return thing, err
}

func (o *Owned[T]) check(stored *owned[T], token string) error {
	if stored.Owner != digest(token) {
		return protocol.ErrBadToken.Errorf("this needs the %s's private link", o.table.Kind)
	}
	return nil
}

// renewed puts off a thing's expiry, but not at every use.
func (o *Owned[T]) renewed(old *owned[T]) *owned[T] {
	if time.Since(time.Unix(old.Used, 0)) < min(time.Hour, o.table.Keep/10) {
		return old
	}
	return &owned[T]{old.Owner, time.Now().Unix(), old.Thing}
}

// Use returns a thing to anyone.
func (o *Owned[T]) Use(id string) (T, error) {
	return o.apply(id, func(old *owned[T]) (*owned[T], error) { return o.renewed(old), nil })
}

// Open returns a thing to its owner.
func (o *Owned[T]) Open(id, token string) (T, error) {
	return o.apply(id, func(old *owned[T]) (*owned[T], error) { return o.renewed(old), o.check(old, token) })
}

// Change replaces a thing, for anyone.
func (o *Owned[T]) Change(id string, f func(T) (T, error)) (T, error) {
	return o.apply(id, func(old *owned[T]) (*owned[T], error) {
		thing, err := f(old.Thing)
		if err != nil {
			return old, err
		}
		return &owned[T]{old.Owner, time.Now().Unix(), thing}, nil
	})
}

// Delete removes a thing, for its owner.
func (o *Owned[T]) Delete(id, token string) error {
	_, err := o.apply(id, func(old *owned[T]) (*owned[T], error) {
		if err := o.check(old, token); err != nil {
			return old, err
		}
		return nil, nil
	})
	if err == nil {
		o.s.counted(o.table.Kind, -1)
	}
	return err
}

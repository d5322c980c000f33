package store

import (
	"container/list"
	"sync"
	"time"
)

// A Table holds the records of one kind as Go values, which are never changed
// in place. Changes to one record are applied in order of arrival, and those
// that wait together share one write.
type Table[T any] struct {
	Store Store
	Kind  Kind
	// Keep is how long a record lasts after its last change. With 0 it stays.
	Keep time.Duration
	// Quota, if set, bounds the number of records.
	Quota Quota
	// Changed, if set, is told of each new value, in order, once it is stored. Nil is a deletion.
	Changed func(name string, value *T)
	// Prepare, if set, may give each write effects or another expiry. It returns the value to
	// store in place of next. Old is the value that is stored now, and nil is no record.
	Prepare func(w *Write, old, next *T) *T
	// CacheBytes bounds the data of the records that are kept in memory. With 0 it is 2 MB.
	CacheBytes int

	mu      sync.Mutex
	entries map[string]*entry[T]
	// idle has the names of the entries that are not busy, the longest idle first, and idleBytes their weight.
	idle      list.List
	idleBytes int
}

// A Quota bounds how many records of each kind there may be, and the space that all of them take.
type Quota interface {
	// Admit returns an error if there is no room for one more.
	Admit(kind string) error
	// Count is told of each record that was created, with 1, or deleted, with -1.
	Count(kind string, change int)
	// CheckSpace returns an error if the store is full. Only what brings new words or pictures asks.
	CheckSpace() error
	// Grow is told of the most bytes that each write may have added.
	Grow(bytes int)
}

// A Change returns the next value, or the same one to change nothing. Nil is
// no record. The value counts even with an error. It may be called more than once.
type Change[T any] func(*T) (*T, error)

// A Fault is a failure of the database. The change may or may not have been stored.
type Fault struct{ error }

func (f Fault) Unwrap() error { return f.error }

// Failed marks a database's error as a [Fault].
func Failed(err error) error { return Fault{err} }

// Apply changes a record, and returns the value that this change left.
func (t *Table[T]) Apply(name string, change Change[T]) (*T, error) {
	r := &request[T]{change: change, done: make(chan struct{})}
	e, idle := t.enqueue(name, r)
	if idle {
		t.serve(name, e)
	}
	<-r.done
	return r.value, r.err
}

// Get returns the current value, or nil.
func (t *Table[T]) Get(name string) (*T, error) {
	return t.Apply(name, func(value *T) (*T, error) { return value, nil })
}

// Create stores a value. It returns [ErrConflict] if the name is taken, or the quota's refusal.
func (t *Table[T]) Create(name string, value *T) error {
	if t.Quota != nil {
		if err := t.Quota.Admit(t.Kind.Name); err != nil {
			return err
		}
	}
	_, err := t.Apply(name, func(old *T) (*T, error) {
		if old != nil {
			return old, ErrConflict
		}
		return value, nil
	})
	if err == nil {
		t.count(1)
	}
	return err
}

// Delete removes a record, unless check returns an error. Check gets nil if there is no such record.
func (t *Table[T]) Delete(name string, check func(*T) error) error {
	var existed bool
	_, err := t.Apply(name, func(old *T) (*T, error) {
		existed = old != nil
		if err := check(old); err != nil {
			return old, err
		}
		return nil, nil
	})
	if err == nil && existed {
		t.count(-1)
	}
	return err
}

func (t *Table[T]) count(change int) {
	if t.Quota != nil {
		t.Quota.Count(t.Kind.Name, change)
	}
}

// CheckSpace returns the quota's refusal if the store is full.
func (t *Table[T]) CheckSpace() error {
	if t.Quota == nil {
		return nil
	}
	return t.Quota.CheckSpace()
}

package store

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"
)

// A Table holds the records of one kind as Go values, which are never changed
// in place. Changes to one record are applied in order of arrival, and those
// that wait together share one write.
type Table[T any] struct {
	Store Store
	Kind  string
	// Format is the version of T's JSON. Records of a later one are refused.
	Format int
	// Keep is how long a record lasts after its last change. With 0 it stays.
	Keep time.Duration
	// Changed, if set, is told of each new value, in order, once it is stored. Nil is a deletion.
	Changed func(name string, value *T)

	mu      sync.Mutex
	entries map[string]*entry[T]
}

// A Change returns the next value, or the same one to change nothing. Nil is
// no record. The value counts even with an error. It may be called more than once.
type Change[T any] func(*T) (*T, error)

type entry[T any] struct {
	queue []*request[T]
	busy  bool
	used  time.Time

	// Only the goroutine that set busy touches these.
	value   *T
	version int64
}

type request[T any] struct {
	change Change[T]
	value  *T
	err    error
	done   chan struct{}
}

// A Fault is a failure of the database. The change may or may not have been stored.
type Fault struct{ error }

func (f Fault) Unwrap() error { return f.error }

// Apply changes a record, and returns the value that this change left.
func (t *Table[T]) Apply(name string, change Change[T]) (*T, error) {
	r := &request[T]{change: change, done: make(chan struct{})}
	t.mu.Lock()
	e := t.entries[name]
	if e == nil {
		if e = new(entry[T]); t.entries == nil {
			t.entries = map[string]*entry[T]{}
		}
		t.entries[name] = e
	}
	e.queue, e.used = append(e.queue, r), time.Now()
	first := !e.busy
	e.busy = true
	t.mu.Unlock()
	if first {
		t.serve(name, e)
	}
	<-r.done
	return r.value, r.err
}

// Get returns the current value, or nil.
func (t *Table[T]) Get(name string) (*T, error) {
	return t.Apply(name, func(value *T) (*T, error) { return value, nil })
}

// Create stores a value, or returns [ErrConflict] if the name is taken.
func (t *Table[T]) Create(name string, value *T) error {
	_, err := t.Apply(name, func(old *T) (*T, error) {
		if old != nil {
			return old, ErrConflict
		}
		return value, nil
	})
	return err
}

// Forget drops from memory the values that have not been used for a while.
func (t *Table[T]) Forget(idle time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for name, e := range t.entries {
		if !e.busy && time.Since(e.used) > idle {
			delete(t.entries, name)
		}
	}
}

// serve answers the requests that are waiting, and hands any later ones to a new goroutine.
func (t *Table[T]) serve(name string, e *entry[T]) {
	t.mu.Lock()
	batch := e.queue
	e.queue = nil
	t.mu.Unlock()

	err := t.run(name, e, batch)
	for _, r := range batch {
		if err != nil {
			r.value, r.err = nil, err
		}
		close(r.done)
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if e.busy = len(e.queue) > 0; e.busy {
		go t.serve(name, e)
	} else if e.value == nil {
		delete(t.entries, name)
	}
}

// run applies a batch to the remembered value, and starts again if the store shows that it was stale.
func (t *Table[T]) run(name string, e *entry[T], batch []*request[T]) error {
	ctx, cancel := context.WithTimeout(context.Background(), Timeout)
	defer cancel()
	for try := 0; ctx.Err() == nil; try++ {
		value := e.value
		for _, r := range batch {
			value, r.err = r.call(value)
			r.value = value
		}
		if value != e.value {
			if err := t.write(ctx, name, e, value); !errors.Is(err, ErrConflict) {
				return err
			}
			time.Sleep(rand.N(time.Duration(min(try, 8))*time.Millisecond + 1))
		} else if try > 0 {
			return nil // it was read after these requests arrived
		}
		before := e.version
		if err := t.read(ctx, name, e); err != nil || value == e.value && e.version == before {
			return err
		}
	}
	return Fault{ctx.Err()}
}

// call keeps a panic from leaving the record busy for ever.
func (r *request[T]) call(value *T) (next *T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			next, err = value, fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return r.change(value)
}

func (t *Table[T]) read(ctx context.Context, name string, e *entry[T]) error {
	record, err := t.Store.Get(ctx, Key{t.Kind, name}, e.version)
	var value *T
	switch {
	case err != nil && !errors.Is(err, ErrNotFound):
		return Fault{err}
	case record.Version == e.version:
		return nil
	case err == nil:
		if value, err = t.decode(record.Data); err != nil {
			return err
		}
	}
	t.set(name, e, value, record.Version)
	return nil
}

func (t *Table[T]) write(ctx context.Context, name string, e *entry[T], value *T) (err error) {
	w := Write{Key: Key{t.Kind, name}, Old: e.version, Expires: math.MaxInt64}
	if t.Keep > 0 {
		w.Expires = time.Now().Add(t.Keep).Unix() + 1
	}
	if value != nil {
		// Random, so that a record made again under an old name cannot pass for the old one.
		w.Version = rand.Int64N(math.MaxInt64) + 1
		if w.Data, err = t.encode(value); err != nil {
			return err
		}
	}
	if err := t.Store.Put(ctx, w); errors.Is(err, ErrConflict) {
		return err
	} else if err != nil {
		return Fault{err}
	}
	t.set(name, e, value, w.Version)
	return nil
}

func (t *Table[T]) set(name string, e *entry[T], value *T, version int64) {
	if e.value, e.version = value, version; t.Changed != nil {
		t.Changed(name, value)
	}
}

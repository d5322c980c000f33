package store

import (
	"container/list"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"time"
)

// An entry is what a table remembers of one record, and the changes that wait for it.
type entry[T any] struct {
	queue []*request[T]
	busy  bool
	used  time.Time
	place *list.Element // in the table's idle list, unless it is busy

	// Only the goroutine that set busy touches these.
	value   *T
	version int64
	size    int // of its data
}

type request[T any] struct {
	change Change[T]
	value  *T
	err    error
	done   chan struct{}
}

// enqueue adds a request. If nobody was serving the record, the caller now must.
func (t *Table[T]) enqueue(name string, r *request[T]) (e *entry[T], idle bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.entries == nil {
		t.entries = map[string]*entry[T]{}
	}
	if t.entries[name] == nil {
		t.entries[name] = new(entry[T])
	}
	e = t.entries[name]
	t.wake(e)
	e.queue = append(e.queue, r)
	e.used = time.Now()
	idle = !e.busy
	e.busy = true
	return e, idle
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
	e.busy = len(e.queue) > 0
	switch {
	case e.busy:
		go t.serve(name, e)
	case e.value == nil:
		delete(t.entries, name)
	default:
		t.rest(name, e)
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
		changed := value != e.value
		if changed {
			err := t.write(ctx, name, e, value)
			if !errors.Is(err, ErrConflict) {
				return err
			}
			// An uneven pause keeps two servers from colliding again.
			time.Sleep(rand.N(time.Duration(min(try, 8))*time.Millisecond + 1))
		} else if try > 0 {
			return nil // the value was read after these requests arrived, so it is not stale
		}
		remembered := e.version
		if err := t.read(ctx, name, e); err != nil {
			return err
		}
		if !changed && e.version == remembered {
			return nil
		}
	}
	return Fault{ctx.Err()}
}

// call keeps a panic from leaving the record busy for ever.
func (r *request[T]) call(value *T) (next *T, err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			next = value
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return r.change(value)
}

func (t *Table[T]) read(ctx context.Context, name string, e *entry[T]) error {
	record, err := t.Store.Get(ctx, Key{t.Kind.Name, name}, e.version)
	missing := errors.Is(err, ErrNotFound)
	if err != nil && !missing {
		return Fault{err}
	}
	if record.Version == e.version {
		return nil
	}
	var value *T
	if !missing {
		value, err = Decode[T](t.Kind, record.Data)
		if err != nil {
			return err
		}
	}
	t.remember(name, e, value, record)
	return nil
}

func (t *Table[T]) write(ctx context.Context, name string, e *entry[T], value *T) (err error) {
	w := Write{Key: Key{t.Kind.Name, name}, Old: e.version, Expires: Expiry(t.Keep)}
	if t.Prepare != nil {
		value = t.Prepare(&w, e.value, value)
	}
	if value != nil {
		// Random, so that a record made again under an old name cannot pass for the old one.
		w.Version = rand.Int64N(math.MaxInt64) + 1
		w.Data, err = Encode(t.Kind, value)
		if err != nil {
			return err
		}
	}
	err = t.Store.Put(ctx, w)
	if errors.Is(err, ErrConflict) {
		return err
	}
	if err != nil {
		return Fault{err}
	}
	if t.Quota != nil {
		t.Quota.Grow(w.mostGrowth(e.size))
	}
	t.remember(name, e, value, w.Record)
	return nil
}

// mostGrowth returns the most bytes that a write adds to a store in which its record had some size.
func (w Write) mostGrowth(oldSize int) int {
	bytes := len(w.Data) - oldSize + len(w.Takes.Data)
	for _, effect := range w.Effects {
		bytes += len(effect.Data)
	}
	return bytes
}

func (t *Table[T]) remember(name string, e *entry[T], value *T, record Record) {
	e.value, e.version, e.size = value, record.Version, len(record.Data)
	if t.Changed != nil {
		t.Changed(name, value)
	}
}

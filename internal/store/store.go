// Package store is the contract for keeping versioned records, with typed
// tables on top of it and a store in memory. Its subpackages are the databases.
//
// A write succeeds only on the version that it was based on, and only once it
// is on disk, so any number of processes may share a database.
package store

import (
	"context"
	"errors"
	"time"

	"github.com/hangman/hangman/internal/message"
)

// Timeout bounds the wait for a database.
const Timeout = 5 * time.Second

// The errors of a [Store] that are no fault of the database. Callers turn them into messages of their own.
var (
	ErrNotFound = errors.New("no such record")
	ErrConflict = errors.New("the record changed meanwhile")
)

// A Key names a record.
type Key struct{ Kind, Name string }

// A Record is a stored value. Version is never 0.
type Record struct {
	Version int64
	Data    []byte
}

// A Write replaces the record that has version Old, or with 0 creates one.
// Nil data deletes it.
type Write struct {
	Key
	Old int64
	Record
	// Expires is in Unix seconds. From then on, the record is gone.
	Expires int64
	// Effects happen in their order, if the write does.
	// Those of a deletion may also happen if the record was gone already.
	Effects []Effect
	// Swap happens if the write does. A deletion takes nothing.
	Swap
}

// A Store is a database. Its methods may be called by many goroutines at once.
type Store interface {
	// Get returns a record, with no data if the caller already knows its version.
	Get(ctx context.Context, key Key, known int64) (Record, error)
	// Put returns once the write is stored, or with [ErrConflict] if the record is not at version Old.
	Put(ctx context.Context, w Write) error
	// Names returns the sorted names of one kind.
	Names(ctx context.Context, kind string) ([]string, error)
	// Scan returns the records of one kind whose names have a prefix, sorted by name. Those names must be ASCII.
	Scan(ctx context.Context, kind, prefix string) ([]Row, error)
	// First is Scan for at most one record.
	First(ctx context.Context, kind, prefix string) ([]Row, error)
	// Sweep deletes what has expired and the shared records that it leaves unused, and counts the rest by kind.
	Sweep(ctx context.Context) (map[string]int, error)
	// Size returns the bytes of data in all the records.
	Size(ctx context.Context) (int64, error)
	// Listen tells of other servers' writes until ctx ends. It may miss some.
	Listen(ctx context.Context, changed func(Key))
	Close() error
}

// Now returns the time that [Write.Expires] is compared with.
func Now() int64 { return time.Now().Unix() }

// ErrTooNew is the cause of each error from [TooNew].
var ErrTooNew = errors.New("a later release wrote it")

// TooNew is the error for a database or a record that a later release wrote.
func TooNew(found, known int) error {
	return message.Error("store.too_new", "found", found, "known", known, "cause", ErrTooNew)
}

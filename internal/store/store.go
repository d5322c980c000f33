// Package store keeps versioned records in SQLite, PostgreSQL or memory. A
// write succeeds only on the version that it was based on, and only once it is
// on disk, so any number of processes may share a database.
package store

import (
	"context"
	"errors"
	"fmt"
)

// The errors of a [Store] that are no fault of the database.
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
	// Expires is in Unix seconds. After it, the record is gone.
	Expires int64
}

// A Store is a database. Its methods may be called at once.
type Store interface {
	// Get returns a record, with no data if its version is known.
	Get(ctx context.Context, key Key, known int64) (Record, error)
	Put(ctx context.Context, w Write) error
	// Names returns the sorted names of one kind.
	Names(ctx context.Context, kind string) ([]string, error)
	// Sweep deletes what has expired, and counts the rest by kind.
	Sweep(ctx context.Context) (map[string]int, error)
	// Listen tells of other servers' writes until ctx ends. It may miss some.
	Listen(ctx context.Context, changed func(Key))
	Close() error
}

func errNewer(found, known int) error {
	return fmt.Errorf("it has format version %d, and this release reads up to %d; upgrade to open it", found, known)
}

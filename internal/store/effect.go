package store

import (
	"context"
	"math"
	"time"
)

// An Effect changes other records as part of a [Write]: both are stored, or neither is.
// It checks no version, so it suits records that belong to the one being written.
type Effect struct {
	Op Op
	// Key names one record for [Put] and [Amend]. For the others its name is a prefix.
	Key
	Data    []byte
	Expires int64
}

// An Op is what an [Effect] does.
type Op int

// The operations.
const (
	// Put creates or replaces a record.
	Put Op = iota
	// Amend replaces the data of a record that exists, and leaves its expiry.
	Amend
	// Renew sets the expiry of the records that have not expired yet.
	Renew
	// Erase deletes records.
	Erase
)

// A Row is a record that was found by the start of its name.
type Row struct {
	Name    string
	Data    []byte
	Expires int64
}

// Expiry returns when something expires that lasts for keep from now, or with 0 for ever.
func Expiry(keep time.Duration) int64 {
	if keep <= 0 {
		return math.MaxInt64
	}
	return time.Now().Add(keep).Unix() + 1
}

// Outlast returns the expiry for records that go with an owner, given the one that they have.
// They may outlast it by up to a day, so that not each of its writes has to renew them all.
func Outlast(current, owner int64) int64 {
	const day = 24 * 60 * 60
	slack := min(day, max(0, owner-Now())/10, math.MaxInt64-owner)
	if current >= owner && current-owner <= slack {
		return current
	}
	return owner + slack
}

// Owned is a kind of record that is written only by effects, and so has no [Table].
type Owned[T any] struct{ Kind }

// A Found is a value that [Owned.Scan] found.
type Found[T any] struct {
	Value   *T
	Name    string
	Expires int64
}

// Put returns the effect of creating or replacing a record.
func (o Owned[T]) Put(name string, value T, expires int64) Effect {
	data, _ := Encode(o.Kind, &value) // these values are plain data
	return Effect{Op: Put, Key: Key{o.Name, name}, Data: data, Expires: expires}
}

// Amend returns the effect of changing a record, if it is still there.
func (o Owned[T]) Amend(name string, value T) Effect {
	effect := o.Put(name, value, 0)
	effect.Op = Amend
	return effect
}

// Renew returns the effect of setting the expiry of the records whose names have a prefix.
func (o Owned[T]) Renew(prefix string, expires int64) Effect {
	return Effect{Op: Renew, Key: Key{o.Name, prefix}, Expires: expires}
}

// Erase returns the effect of deleting the records whose names have a prefix.
func (o Owned[T]) Erase(prefix string) Effect { return Effect{Op: Erase, Key: Key{o.Name, prefix}} }

// Scan returns the records whose names have a prefix, in the order of their names.
func (o Owned[T]) Scan(ctx context.Context, db Store, prefix string) ([]Found[T], error) {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	rows, err := db.Scan(ctx, o.Name, prefix)
	if err != nil {
		return nil, Fault{err}
	}
	found := make([]Found[T], len(rows))
	for i, row := range rows {
		value, err := Decode[T](o.Kind, row.Data)
		if err != nil {
			return nil, err
		}
		found[i] = Found[T]{value, row.Name, row.Expires}
	}
	return found, nil
}

// First returns one record whose name has a prefix, or nil.
func (o Owned[T]) First(db Store, prefix string) (*T, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Timeout)
	defer cancel()
	rows, err := db.First(ctx, o.Name, prefix)
	if err != nil {
		return nil, Fault{err}
	}
	if len(rows) == 0 {
		return nil, nil
	}
	return Decode[T](o.Kind, rows[0].Data)
}

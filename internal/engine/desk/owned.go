package desk

import (
	"cmp"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

type thing interface {
	// card returns what a desk shows of it.
	card() card.Card
	// media returns the sorted addresses of its pictures and sounds.
	media() []string
}

// Owned keeps things that anyone with the id may use, and only the owner may open or change.
type Owned[T thing] struct {
	table      store.Table[owned[T]]
	findMedia  finder
	keepOnDesk time.Duration
	// dependents, if set, returns the effects that keep a thing's other records in step with its write.
	dependents func(w *store.Write, deleted bool) []store.Effect
}

type owned[T any] struct {
	Owner string   `json:"owner"` // the digest of its own token
	Desks []string `json:"desks,omitempty"`
	// Origin is its id on the server where it was made, if that was another.
	Origin string `json:"origin,omitempty"`
	Made   int64  `json:"made,omitempty"` // in Unix milliseconds
	Used   int64  `json:"used"`           // in Unix seconds
	// Tag, Edits and Editions are a list's.
	Tag      string     `json:"tag,omitempty"`
	Editions [][]string `json:"editions,omitempty"`
	Edits    history    `json:"edits,omitempty"`
	Thing    T          `json:"thing"`
	// Media has its pictures and sounds, which expire at MediaUntil.
	Media      holdings `json:"media,omitempty"`
	MediaUntil int64    `json:"media_until,omitempty"`

	// These are for its next write.
	effects  []store.Effect
	arriving map[string]media.File
}

// with returns a copy of the record with more effects for its next write.
func (o owned[T]) with(effects ...store.Effect) *owned[T] {
	o.effects = slices.Concat(o.effects, effects)
	return &o
}

// A Receipt is for something new: the id to share, and the token to keep.
type Receipt struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

func newOwned[T thing](s *Service, kind store.Kind, keep time.Duration) *Owned[T] {
	o := &Owned[T]{keepOnDesk: keep, findMedia: s.Media}
	o.table = store.Table[owned[T]]{Store: s.db, Kind: kind, Keep: keep, Quota: s.options.Quota, Prepare: o.prepareWrite}
	return o
}

// prepareWrite notes that a thing was used, and keeps its cards and its files in step with it.
func (o *Owned[T]) prepareWrite(w *store.Write, old, next *owned[T]) *owned[T] {
	old = cmp.Or(old, &owned[T]{})
	c := card.Card{Kind: w.Kind, ID: w.Name}
	var desks []string
	if next != nil {
		w.Effects = slices.Clip(next.effects)
		next = new(*next)
		next.effects = nil
		next.Made = cmp.Or(next.Made, 1000*next.Used) // format 1 knows only when it was last used
		next.Used = time.Now().Unix()
		desks = next.Desks
	}
	if len(desks) > 0 {
		w.Expires = store.Expiry(o.keepOnDesk)
		c = next.Thing.card()
		c.Kind, c.ID, c.Origin, c.Made = w.Kind, w.Name, cmp.Or(next.Origin, w.Name), next.Made
		c.MediaBytes = next.Media.bytesOf(next.Thing.media())
	}
	keepMedia(w, old, next)
	if next != nil {
		next.arriving = nil
	}
	w.Effects = append(w.Effects, c.Move(old.Desks, desks, w.Expires)...)
	if o.dependents != nil {
		w.Effects = append(w.Effects, o.dependents(w, next == nil)...)
	}
	return next
}

// Create stores a thing under an id that cannot be guessed, and puts it on a desk unless that is "".
func (o *Owned[T]) Create(thing T, desk string) (Receipt, error) {
	return o.create(token.ID(token.New()), owned[T]{Thing: thing}, card.Place{Desk: desk}, o.findMedia)
}

// create stores a record with copies of the files that it names.
func (o *Owned[T]) create(id string, record owned[T], place card.Place, find finder) (Receipt, error) {
	fetched, err := find.fetch(record.Thing.media(), record.Media)
	if err != nil {
		return Receipt{}, err
	}
	receipt := Receipt{ID: id, Token: token.New()}
	record.Owner = token.Digest(receipt.Token)
	record.Desks, record.Origin = place.Desks(), place.Origin
	record.Made = cmp.Or(place.Made, time.Now().UnixMilli())
	return receipt, o.table.Create(id, record.withFiles(fetched))
}

// Use returns a thing to anyone.
func (o *Owned[T]) Use(id string) (T, error) { return thingOf(o.use(id)) }

func (o *Owned[T]) use(id string) (*owned[T], error) {
	return o.apply(id, func(old *owned[T]) (*owned[T], error) { return o.renewed(old), nil })
}

// Open returns a thing to its owner.
func (o *Owned[T]) Open(id string, key Key) (T, error) { return thingOf(o.open(id, key)) }

func (o *Owned[T]) open(id string, key Key) (*owned[T], error) {
	return o.change(id, key, func(old *owned[T]) (*owned[T], error) { return o.renewed(old), nil })
}

func thingOf[T any](record *owned[T], err error) (none T, _ error) {
	if err != nil {
		return none, err
	}
	return record.Thing, nil
}

// Move takes a thing off one desk and puts it on another, for its owner. Either may be "".
func (o *Owned[T]) Move(id string, key Key, from, to string) error {
	_, err := o.change(id, key, func(old *owned[T]) (*owned[T], error) {
		desks, changed := card.Moved(old.Desks, from, to)
		if !changed {
			return old, nil
		}
		next := *old
		next.Desks = desks
		return &next, nil
	})
	return err
}

// Delete removes a thing, for its owner.
func (o *Owned[T]) Delete(id string, key Key) error {
	if !token.CouldBeID(id) {
		return o.gone()
	}
	return o.table.Delete(id, func(old *owned[T]) error {
		if old == nil {
			return o.gone()
		}
		return o.checkOwner(old, key)
	})
}

// change changes a record for its owner.
func (o *Owned[T]) change(id string, key Key, change store.Change[owned[T]]) (*owned[T], error) {
	return o.apply(id, func(old *owned[T]) (*owned[T], error) {
		if err := o.checkOwner(old, key); err != nil {
			return old, err
		}
		return change(old)
	})
}

// apply changes a record that exists.
func (o *Owned[T]) apply(id string, change store.Change[owned[T]]) (*owned[T], error) {
	if !token.CouldBeID(id) {
		return nil, o.gone()
	}
	return o.table.Apply(id, func(old *owned[T]) (*owned[T], error) {
		if old == nil {
			return nil, o.gone()
		}
		return change(old)
	})
}

func (o *Owned[T]) gone() error {
	return refusal.New(protocol.ErrNotFound, "desk.gone."+o.table.Kind.Name)
}

func (o *Owned[T]) checkOwner(stored *owned[T], key Key) error {
	if stored.Owner == token.Digest(key.Token) || slices.Contains(stored.Desks, key.Desk) {
		return nil
	}
	return refusal.New(protocol.ErrBadToken, "desk.private."+o.table.Kind.Name)
}

// renewed puts off a thing's expiry, but not at every use, since that costs a write.
func (o *Owned[T]) renewed(old *owned[T]) *owned[T] {
	if isFresh(old.Used, o.table.Keep) {
		return old
	}
	return old.with()
}

// isFresh reports whether something that lasts for keep was noted as used lately enough.
func isFresh(used int64, keep time.Duration) bool {
	return keep == 0 || time.Since(time.Unix(used, 0)) < min(time.Hour, keep/10)
}

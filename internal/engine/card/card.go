// Package card is the index of a desk. Each thing writes its own card on the desks that it is on,
// as an effect of its own write. So a card is never out of date, and goes when its thing does.
package card

import (
	"context"
	"slices"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

var cards = store.Owned[Card]{Kind: store.Kind{Name: "card"}}

// The kinds of card that rooms write. Any other has the name of its thing's stored kind.
const (
	Room = "room"
	// Results stands for all the matches of a room. It has the room's id, and outlasts the room.
	Results = "results"
)

// A Card is what a desk shows of a thing. Its JSON is a stored format.
type Card struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
	// Origin is the same for a thing on every server that it was taken to.
	Origin string `json:"origin"`
	Title  string `json:"title,omitempty"`
	// Sample has the first of its Size words, unless they are secret.
	Sample []string `json:"sample,omitempty"`
	Size   int      `json:"size,omitempty"`
	Made   int64    `json:"made"` // in Unix milliseconds
	// Seated says that the room's host plays in it, on a screen of their own.
	Seated bool `json:"seated,omitempty"`
	// Settings are a list's.
	Settings protocol.Settings `json:"settings,omitzero"`
	// MediaBytes is the size of the pictures and sounds that its words have.
	MediaBytes int `json:"media_bytes,omitempty"`
	// Expires is set by [Read].
	Expires int64 `json:"-"`
}

// name ends in a slash, so that as a prefix it matches no other card.
func (c Card) name(desk string) string { return desk + "/" + c.Kind + "/" + c.ID + "/" }

// Move returns the effects of having the card on some desks, when it was on others before.
func (c Card) Move(before, desks []string, expires int64) (effects []store.Effect) {
	for _, desk := range before {
		if !slices.Contains(desks, desk) {
			effects = append(effects, cards.Erase(c.name(desk)))
		}
	}
	for _, desk := range desks {
		effects = append(effects, cards.Put(c.name(desk), c, expires))
	}
	return effects
}

// IsOn reports whether a desk has a card of this kind and id.
func (c Card) IsOn(ctx context.Context, db store.Store, desk string) (bool, error) {
	found, err := cards.Scan(ctx, db, c.name(desk))
	return len(found) > 0, err
}

// Read returns all of a desk's cards.
func Read(ctx context.Context, db store.Store, desk string) ([]Card, error) {
	found, err := cards.Scan(ctx, db, desk+"/")
	all := make([]Card, len(found))
	for i, f := range found {
		all[i] = *f.Value
		all[i].Expires = f.Expires
	}
	return all, err
}

// maxDesks bounds the desks that one thing is on, and so the cost of each of its writes.
const maxDesks = 20

// Moved returns a thing's desks without one and with another. Either may be "".
// It returns false if that changes nothing, or if the thing is on too many desks already.
func Moved(desks []string, from, to string) ([]string, bool) {
	next := slices.DeleteFunc(slices.Clone(desks), func(desk string) bool { return desk == from })
	if to != "" && !slices.Contains(next, to) {
		next = append(next, to)
	}
	return next, len(next) <= maxDesks && !slices.Equal(next, desks)
}

// A Key is what a caller has shown: the token of one thing, or of a desk, which opens all that is on it.
type Key struct {
	Token string
	// Desk is the id of the desk that the token opens, or "".
	Desk string
}

// A Place says where something new goes. The zero Place is no desk.
type Place struct {
	Desk string
	// Origin and Made are set for a thing that comes from another server.
	Origin string
	Made   int64
}

// Desks returns the place's desk, if it has one, as a thing stores it.
func (p Place) Desks() []string {
	desks, _ := Moved(nil, "", p.Desk)
	return desks
}

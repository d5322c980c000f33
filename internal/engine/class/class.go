package class

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// Kind is the stored format of a [Class].
var Kind = store.Kind{Name: "class"}

// codeLength is more than a room's, since a class lasts for a year, and so that one box can take either.
const codeLength = 8

var (
	errGone    = refusal.New(protocol.ErrNotFound, "class.gone")
	errPrivate = refusal.New(protocol.ErrBadToken, "class.private")
)

// A Class is a teacher's pupils, and what they have been set. It is never changed in place.
// Its JSON is a stored format.
type Class struct {
	// ID is also the code that pupils type.
	ID   string `json:"id"`
	Name string `json:"name"`
	// UTCOffset, in minutes, says when the class's days begin.
	UTCOffset   int          `json:"utc_offset,omitempty"`
	Pupils      []Pupil      `json:"pupils"`
	Assignments []Assignment `json:"assignments,omitempty"`
	// PickUntil is when picking closes. NewNames says that pupils may add themselves until then.
	PickUntil match.Millis `json:"pick_until,omitempty"`
	NewNames  bool         `json:"new_names,omitempty"`

	Owner string   `json:"owner"` // the digest of its own token
	Desks []string `json:"desks,omitempty"`
	// Origin is its id on the server where it was made, if that was another.
	Origin string       `json:"origin,omitempty"`
	Made   match.Millis `json:"made"`
	Used   match.Millis `json:"used"`
	// Tag changes whenever the pupils do.
	Tag int `json:"tag,omitempty"`
	// RecordsUntil is when the pupils' records expire, in Unix seconds.
	RecordsUntil int64 `json:"records_until"`

	roster  *room.Roster
	effects []store.Effect // for its next write
}

// Restore completes a class that was read from the store.
func (c *Class) Restore() error {
	c.roster = &room.Roster{
		ID: c.ID, Tag: c.Tag, Expires: c.RecordsUntil, Pupils: map[string]match.Pupil{}, Keys: map[string]string{},
	}
	for _, p := range c.Pupils {
		c.roster.Pupils[p.ID] = match.Pupil{ID: p.ID, Name: p.Name, Team: p.Team}
		c.roster.Teams = max(c.roster.Teams, p.Team)
		c.roster.Keys[token.Digest(p.Token())] = p.ID
		if p.Picked != "" {
			c.roster.Keys[p.Picked] = p.ID
		}
	}
	return nil
}

// Roster returns the class as its rooms know it.
func (c *Class) Roster() *room.Roster { return c.roster }

// edit returns a copy that may be changed.
func (c *Class) edit() *Class {
	next := *c
	next.Pupils, next.Assignments = slices.Clone(c.Pupils), slices.Clone(c.Assignments)
	next.effects = slices.Clip(c.effects)
	return &next
}

// prepareClass notes that a class was used, and keeps its cards and its pupils' records in step with it.
func prepareClass(w *store.Write, old, c *Class) *Class {
	old = cmp.Or(old, &Class{})
	if c == nil {
		w.Effects = old.card().Move(old.Desks, nil, 0)
		return nil
	}
	next := *c
	next.Used = now()
	next.RecordsUntil = store.Outlast(old.RecordsUntil, w.Expires)
	if !slices.Equal(old.Pupils, c.Pupils) {
		next.Tag++
	}
	w.Effects, next.effects = slices.Concat(c.effects, c.card().Move(old.Desks, c.Desks, w.Expires)), nil
	for _, p := range c.Pupils {
		isNew := old.find(p.ID) == nil
		if isNew {
			w.Effects = append(w.Effects, members.Put(p.ID+"/", member{Class: c.ID}, next.RecordsUntil))
		}
		if isNew || next.RecordsUntil != old.RecordsUntil {
			w.Effects = append(w.Effects, onRecordsOf(p.ID, store.Renew, next.RecordsUntil)...)
		}
	}
	_ = next.Restore() // it cannot fail
	return &next
}

// card has no pupil's name, so that the desk may be shown to anyone in the room.
func (c *Class) card() card.Card {
	return card.Card{
		Kind: Kind.Name, ID: c.ID, Origin: cmp.Or(c.Origin, c.ID), Title: c.Name, Size: len(c.Pupils), Made: c.Made,
	}
}

// A Setup is a new class.
type Setup struct {
	Name   string   `json:"name"`
	Pupils []string `json:"pupils,omitempty" maxItems:"1000" doc:"Their names. Blank ones are skipped"`

	UTCOffset *int `json:"utc_offset,omitempty" minimum:"-720" maximum:"840" doc:"In minutes; it says when the class's days begin. By default the server's own"`
}

// Create stores a class, on a desk unless that is "". It returns the class's own token too.
func (s *Service) Create(setup Setup, desk string) (_ *Class, key string, err error) {
	_, seconds := time.Now().Zone()
	c := &Class{UTCOffset: *cmp.Or(setup.UTCOffset, new(seconds/60)), Desks: card.Place{Desk: desk}.Desks(), Made: now()}
	c.Name, err = cleanName(setup.Name)
	if err != nil {
		return nil, "", err
	}
	if err := c.addPupils(setup.Pupils); err != nil {
		return nil, "", err
	}
	key = token.New()
	c.Owner = token.Digest(key)
	c, err = s.add(c)
	return c, key, err
}

// add stores a class under a new id.
func (s *Service) add(c *Class) (*Class, error) {
	for {
		c.ID = room.NewCode(codeLength)
		err := s.classes.Create(c.ID, c)
		if !errors.Is(err, store.ErrConflict) {
			return c, err
		}
	}
}

// apply changes a class that exists.
func (s *Service) apply(id string, change store.Change[Class]) (*Class, error) {
	id = room.Code(id)
	if !token.CouldBeID(id) {
		return nil, errGone
	}
	return s.classes.Apply(id, func(c *Class) (*Class, error) {
		if c == nil {
			return nil, errGone
		}
		return change(c)
	})
}

func (s *Service) get(id string) (*Class, error) {
	return s.apply(id, func(c *Class) (*Class, error) { return c, nil })
}

func (s *Service) rosterOf(id string) (*room.Roster, error) {
	c, err := s.get(id)
	if err != nil {
		return nil, err
	}
	return c.roster, nil
}

// use is [Service.apply] that puts off the class's expiry, but not each time, since that costs a write.
// It returns the class as it is stored.
func (s *Service) use(id string, change store.Change[Class]) (*Class, error) {
	var changed bool
	c, err := s.apply(id, func(old *Class) (*Class, error) {
		c, err := change(old)
		keep := s.options.Keep
		if err == nil && keep > 0 && now()-c.Used >= min(time.Hour, keep/10).Milliseconds() {
			c = c.edit()
		}
		changed = c != old || old.effects != nil
		return c, err
	})
	if err != nil || !changed {
		return c, err
	}
	return s.get(id)
}

func (c *Class) checkOwner(key card.Key) error {
	if c.Owner == token.Digest(key.Token) || slices.Contains(c.Desks, key.Desk) {
		return nil
	}
	return errPrivate
}

// Open returns a class to its teacher.
func (s *Service) Open(id string, key card.Key) (*Class, error) {
	return s.use(id, func(c *Class) (*Class, error) { return c, c.checkOwner(key) })
}

// change lets the teacher change a copy of a class. After an error the class is as it was.
func (s *Service) change(id string, key card.Key, change func(*Class) error) (*Class, error) {
	return s.use(id, func(old *Class) (*Class, error) {
		if err := old.checkOwner(key); err != nil {
			return old, err
		}
		next := old.edit()
		if err := change(next); err != nil {
			return old, err
		}
		return next, nil
	})
}

// Rename gives a class another name.
func (s *Service) Rename(id string, key card.Key, name string) (*Class, error) {
	return s.change(id, key, func(c *Class) (err error) {
		c.Name, err = cleanName(name)
		return err
	})
}

// Move takes a class off one desk and puts it on another, for its teacher. Either may be "".
func (s *Service) Move(id string, key card.Key, from, to string) error {
	_, err := s.change(id, key, func(c *Class) error {
		if desks, changed := card.Moved(c.Desks, from, to); changed {
			c.Desks = desks
		}
		return nil
	})
	return err
}

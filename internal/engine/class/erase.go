package class

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/store"
)

// A trace is where the names of some pupils stand, outside their own records.
type trace struct {
	rooms []record.Attendance
	// sittings has the code of each one's latest practice.
	sittings []string
}

func (s *Service) traceOf(ctx context.Context, pupils ...string) (t trace, _ error) {
	for _, pupil := range pupils {
		found, err := record.Attendances.Scan(ctx, s.db, pupil+"/")
		if err != nil {
			return t, err
		}
		for _, attendance := range found {
			t.rooms = append(t.rooms, *attendance.Value)
		}
		d, _ := s.diaries.Get(pupil + "/") // even a damaged diary must be possible to erase
		if d != nil && d.Sitting != "" {
			t.sittings = append(t.sittings, d.Sitting)
		}
	}
	slices.SortFunc(t.rooms, func(a, b record.Attendance) int { return strings.Compare(a.Room, b.Room) })
	t.rooms = slices.Compact(t.rooms)
	return t, nil
}

// renameInRooms returns the effects of giving pupils other names, by id, in some rooms' results. "" is no name.
func (s *Service) renameInRooms(
	ctx context.Context, rooms []record.Attendance, names map[string]string,
) (effects []store.Effect, _ error) {
	rename := func(id string) (string, bool) {
		name, known := names[id]
		return name, known
	}
	for _, attendance := range rooms {
		amended, err := record.AmendRoom(ctx, s.db, attendance.Room, func(o match.Outcome) match.Outcome {
			return o.WithPupils(rename)
		})
		if err != nil {
			return nil, err
		}
		effects = append(effects, amended...)
	}
	return effects, nil
}

// erasure returns the effects of erasing pupils of a class, and where they have been.
// With whole, the results of the class's rooms go too. Otherwise only the names in them do.
func (s *Service) erasure(ctx context.Context, c *Class, pupils []Pupil, whole bool) ([]store.Effect, trace, error) {
	var effects []store.Effect
	var ids []string
	names := map[string]string{}
	for _, p := range pupils {
		in, err := members.First(s.db, p.ID+"/")
		if err != nil {
			return nil, trace{}, err
		}
		if in != nil && in.Class != c.ID {
			continue // a move to another class was cut short, and the records are that class's now
		}
		ids, names[p.ID] = append(ids, p.ID), ""
		effects = append(effects, onRecordsOf(p.ID, store.Erase, 0)...)
	}
	t, err := s.traceOf(ctx, ids...)
	if err != nil {
		return nil, t, err
	}
	var staying []record.Attendance
	for _, attendance := range t.rooms {
		if whole && attendance.Class == c.ID {
			effects = append(effects, record.EraseRoom(attendance.Room)...)
		} else {
			staying = append(staying, attendance)
		}
	}
	renames, err := s.renameInRooms(ctx, staying, names)
	return append(effects, renames...), t, err
}

// tellRooms has the rooms that are still open drop those who have gone. Each would also do so when next used.
func (s *Service) tellRooms(t trace) (err error) {
	for _, attendance := range t.rooms {
		err = cmp.Or(err, s.rooms.Refresh(attendance.Code))
	}
	for _, code := range t.sittings {
		err = cmp.Or(err, s.rooms.Refresh(code))
	}
	return err
}

// ErasePupil erases a pupil's name and all their results. In the results of a room they become a nameless player.
func (s *Service) ErasePupil(ctx context.Context, id string, key card.Key, pupil string) (*Class, error) {
	var t trace
	c, err := s.changePupil(id, key, pupil, func(c *Class, p *Pupil) (err error) {
		var effects []store.Effect
		effects, t, err = s.erasure(ctx, c, []Pupil{*p}, false)
		c.effects = append(c.effects, effects...)
		c.remove(pupil)
		return err
	})
	if err != nil {
		return nil, err
	}
	return c, s.tellRooms(t)
}

// Erase erases a class, its pupils, their results and its rooms.
func (s *Service) Erase(ctx context.Context, id string, key card.Key) error {
	var t trace
	c, err := s.change(id, key, func(c *Class) (err error) {
		var effects []store.Effect
		effects, t, err = s.erasure(ctx, c, c.Pupils, true)
		c.effects = append(c.effects, effects...)
		c.Pupils, c.PickUntil = nil, 0
		return err
	})
	if err != nil {
		return err
	}
	err = s.classes.Delete(c.ID, func(c *Class) error {
		if c == nil {
			return errGone
		}
		return nil
	})
	return cmp.Or(err, s.tellRooms(t))
}

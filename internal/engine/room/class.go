package room

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/protocol"
)

// ErrForClass refuses a nickname in a class's room.
var ErrForClass = refusal.New(protocol.ErrForbidden, "room.for_class")

var (
	errOtherClass = refusal.New(protocol.ErrForbidden, "room.other_class")
	errClassNames = refusal.New(protocol.ErrForbidden, "room.class_names")
	errForOne     = refusal.New(protocol.ErrForbidden, "room.for_one")
)

// A Roster is a class, as its rooms know it.
type Roster struct {
	ID string
	// Tag changes whenever the pupils or their tokens do.
	Tag    int
	Pupils map[string]match.Pupil
	// Keys has a pupil's id by the digest of each of their tokens.
	Keys map[string]string
	// Teams is how many the teacher has formed.
	Teams int
	// Expires is when the class's results do.
	Expires int64
}

// UseClasses tells the service where classes are. Call it before any room is used.
func (s *Service) UseClasses(find func(id string) (*Roster, error)) { s.findClass = find }

// A followedClass is the class that a room is for, as it stood when the room last looked.
type followedClass struct {
	ID      string `json:"id"`
	Tag     int    `json:"tag"`
	Expires int64  `json:"expires"`
	// Results counts those that the room has filed.
	Results int `json:"results,omitempty"`
	// Task names what a pupil's own practice is, and List the saved list that its words are from.
	Task string `json:"task,omitempty"`
	List string `json:"list,omitempty"`
}

func (class *Roster) followed() *followedClass {
	return &followedClass{ID: class.ID, Tag: class.Tag, Expires: class.Expires}
}

// CreateFor is [Service.CreateAt] for a room that seats only a class. By default it is a race.
func (s *Service) CreateFor(ctx context.Context, class *Roster, setup protocol.Setup, place card.Place) (Seat, error) {
	setup.Preset = cmp.Or(setup.Preset, "race")
	if setup.Preset == "teams" && class.Teams > 1 {
		setup.Teams = cmp.Or(setup.Teams, class.Teams)
	}
	words, settings, err := s.choose(ctx, setup)
	if err != nil {
		return Seat{}, err
	}
	setup.Settings = settings
	return s.open(Plan{Setup: setup, Place: place, class: class.followed()}, words)
}

// checkClass refuses a class's room in which no pupil could play.
func (r *Room) checkClass() error {
	if r.Class != nil && !r.isSitting() && (r.Match.Preset().Alone() || r.Match.Settings.OneScreen) {
		return refusal.Invalid("room.class_needs_screens")
	}
	return nil
}

// followClass brings a room up to date with its class. It returns nil if the class has gone,
// or the pupil whose practice this is, or the word that they are being asked for.
func (s *Service) followClass(r *Room) (*Room, error) {
	if r.Class == nil {
		return r, nil
	}
	if s.asksForUnlistedWord(r) {
		return nil, nil
	}
	class, err := s.findClass(r.Class.ID)
	if errors.Is(err, protocol.ErrNotFound) {
		return nil, nil
	}
	if err != nil || class.Tag == r.Class.Tag && class.Expires == r.Class.Expires {
		return r, err
	}
	find := func(id string) (match.Pupil, bool) {
		pupil, present := class.Pupils[id]
		return pupil, present
	}
	if _, present := find(r.Match.Players[0].Pupil); r.isSitting() && !present {
		return nil, nil
	}
	next := r.with(r.Match.FollowClass(find, now()))
	next.Class = new(*r.Class)
	next.Class.Tag, next.Class.Expires = class.Tag, class.Expires
	next.Seats = maps.Clone(r.Seats)
	maps.DeleteFunc(next.Seats, func(digest string, id int) bool {
		isPupil := id != match.HostID || r.isSitting()
		return isPupil && class.Keys[digest] == ""
	})
	return next, nil
}

// Refresh brings a room up to date with its class. It does not mind a room that has gone.
func (s *Service) Refresh(code string) error {
	_, err := s.change(code, func(r *Room) (*Room, error) { return r, nil })
	if errors.Is(err, protocol.ErrNotFound) {
		return nil
	}
	return err
}

// IsPlaying reports whether a room is still in a round.
func (s *Service) IsPlaying(round record.Round) (bool, error) {
	r, err := s.rooms.Get(round.Code)
	return r != nil && r.Match.Round == round.Number && r.Match.Phase == protocol.PhasePlaying, err
}

// A pupil's token for a seat is the room's code and then their own token. Either opens it.
func (seat Seat) digest(r *Room) string {
	own, _ := strings.CutPrefix(seat.Token, seat.Code+".")
	if r.Class != nil && r.Seats[token.Digest(own)] != 0 {
		return token.Digest(own)
	}
	return token.Digest(seat.Token)
}

// JoinAsPupil gives a pupil their seat in a room of their class. It is the same seat each time, on any device.
func (s *Service) JoinAsPupil(code, key string) (Seat, error) {
	_, err := s.change(code, func(r *Room) (*Room, error) {
		if r.Class == nil {
			return r, errOtherClass
		}
		class, err := s.findClass(r.Class.ID)
		if err != nil {
			return r, err
		}
		pupil, present := class.Pupils[class.Keys[token.Digest(key)]]
		if !present {
			return r, errOtherClass
		}
		return r.seatPupil(code, pupil, key)
	})
	return s.Seat(code, code+"."+key), err
}

func (r *Room) seatPupil(code string, pupil match.Pupil, key string) (*Room, error) {
	id := r.Match.SeatOf(pupil.ID)
	switch {
	case id != 0 && r.Seats[token.Digest(key)] == id:
		return r, nil
	case id != 0:
		newer := r.Match.AtLeast(r.Match.Version + 1) // so that no watcher holds an earlier room for this one
		return r.with(newer).withSeat(key, id), nil
	case r.Match.KeepsOut(pupil.ID):
		return r, errKeptOut
	case r.isSitting():
		return r, errForOne
	}
	m, id, err := r.Match.JoinPupil(pupil, now())
	if err != nil {
		return r, err
	}
	next := r.with(m).withSeat(key, id)
	attendance := record.Attendance{Room: r.ID, Code: code, Class: r.Class.ID}
	next.effects = append(slices.Clip(next.effects), attendance.Put(pupil.ID, r.Class.Expires))
	return next, nil
}

// fileDeeds turns what pupils have done into effects, which are stored with the room's next write.
func (r *Room) fileDeeds(code string) *Room {
	m, deeds := r.Match.TakeDeeds()
	if deeds == nil {
		return r
	}
	next := r.with(m)
	next.Class = new(*r.Class)
	next.effects = slices.Clip(next.effects)
	for _, deed := range deeds {
		var list string
		if deed.FromList {
			list = r.Class.List
		}
		if deed.FromList && r.Dealing.List != nil {
			list = r.Dealing.List.ID
		}
		source := record.SourceOf(deed.Entry, list, r.Dealing.Lang)
		arrival := record.Arrival{Result: record.ResultOf(deed, now()), Source: source}
		if !r.isSitting() {
			arrival.Round = record.Round{Code: code, Number: deed.Round}
		}
		next.Class.Results++
		next.effects = append(next.effects, arrival.Put(deed.Pupil, r.ID, next.Class.Results, r.Class.Expires))
	}
	return next
}

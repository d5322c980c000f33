package room

import (
	"context"
	"errors"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
)

// A Sitting is one pupil's practice: a sealed room for one, whose results go to the class.
type Sitting struct {
	protocol.Setup
	Class *Roster
	Pupil string
	// Task names what is practised, and List the saved list that the words are from, if there is one.
	Task, List string
}

func (r *Room) isSitting() bool { return r.Class != nil && r.Class.Task != "" }

// asksForUnlistedWord is true of a practice on a word that the teacher has just corrected, so that no child is marked by it.
func (s *Service) asksForUnlistedWord(r *Room) bool {
	if r.Class.List == "" || r.Match.Phase != protocol.PhasePlaying {
		return false
	}
	list, err := s.findList(r.Class.List)
	return err == nil && !slices.ContainsFunc(list.Entries, func(e hangman.Entry) bool { return e.Word == r.Match.Secret.Word })
}

// OpenSitting opens a pupil's practice, and returns its code. The pupil takes the seat by [Service.JoinAsPupil].
func (s *Service) OpenSitting(ctx context.Context, sitting Sitting) (string, error) {
	setup := sitting.Setup
	setup.WholeList = true
	words, settings, err := s.choose(ctx, setup)
	if err != nil {
		return "", err
	}
	setup.Settings = settings
	class := sitting.Class.followed()
	class.Task, class.List = sitting.Task, sitting.List
	pupil := sitting.Class.Pupils[sitting.Pupil]
	seat, err := s.open(Plan{Setup: setup, Sealed: true, class: class, pupil: &pupil}, words)
	return seat.Code, err
}

// belongsTo reports whether the room is a pupil's practice. Its code may have been given to another room since.
func (r *Room) belongsTo(pupil string) bool {
	return r != nil && r.isSitting() && r.Match.SeatOf(pupil) == match.HostID
}

// UnfinishedTask returns the task of a pupil's practice, or "" if that is over or has gone.
func (s *Service) UnfinishedTask(code, pupil string) (string, error) {
	r, err := s.change(code, func(r *Room) (*Room, error) { return r, nil })
	if errors.Is(err, protocol.ErrNotFound) {
		return "", nil
	}
	if err != nil || !r.belongsTo(pupil) || r.Match.Phase == protocol.PhaseOver {
		return "", err
	}
	return r.Class.Task, nil
}

// CloseSitting deletes a pupil's practice, if it is still there.
func (s *Service) CloseSitting(code, pupil string) error {
	err := s.rooms.Delete(code, func(r *Room) error {
		if !r.belongsTo(pupil) {
			return errNoRoom
		}
		return nil
	})
	if errors.Is(err, protocol.ErrNotFound) {
		return nil
	}
	return err
}

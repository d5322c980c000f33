package room

import (
	"context"
	"slices"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/protocol"
)

// file turns the endings of a room's match into effects, which are stored with the room's next write.
func (s *Service) file(code string, r *Room) *Room {
	r = r.fileDeeds(code)
	m, endings := r.Match.TakeEndings()
	if endings == nil {
		return r
	}
	next := r.with(m)
	next.HasResults = true
	expires := s.resultsExpiry(r)
	known := record.Match{ID: record.ID{Room: r.ID}, Code: code, Title: r.Dealing.Title, Lang: r.Dealing.Lang}
	next.effects = slices.Clip(next.effects)
	for _, ending := range endings {
		next.effects = append(next.effects, record.File(known, ending, expires)...)
	}
	next.effects = append(next.effects, r.resultsCard().Move(nil, r.Desks, expires)...)
	return next
}

func (r *Room) resultsCard() card.Card { return card.Card{Kind: card.Results, ID: r.ID, Origin: r.ID} }

// Report tells the host how the current match has gone.
func (seat Seat) Report(ctx context.Context) (record.Report, error) {
	r, err := seat.hosted()
	if err != nil {
		return record.Report{}, err
	}
	id := record.ID{Room: r.ID, Number: r.Match.Earlier + 1}
	outcomes, err := id.Outcomes(ctx, seat.service.rooms.Store)
	standing := r.Match.Standing()
	if r.Match.Phase == protocol.PhaseOver && (len(outcomes) > 0 || r.HasResults) {
		standing = nil // whoever has come or gone since changes nothing
	}
	report := record.Sum(outcomes, standing)
	report.Activity = r.Match.Settings.Activity
	return report, err
}

// Matches gives the host the room's finished matches, the oldest first.
func (seat Seat) Matches(ctx context.Context) ([]record.Results, error) {
	id, err := seat.RoomID()
	if err != nil {
		return nil, err
	}
	db := seat.service.rooms.Store
	matches, err := record.OfRoom(ctx, db, id)
	if err != nil {
		return nil, err
	}
	var all []record.Results
	for _, m := range matches {
		if !m.Finished {
			continue
		}
		outcomes, err := m.ID.Outcomes(ctx, db)
		if err != nil {
			return nil, err
		}
		all = append(all, record.Results{Match: m, Report: record.Sum(outcomes, nil)})
	}
	return all, nil
}

// renameInResults gives a player their present name in the words of this match that are on record already.
func (seat Seat) renameInResults(ctx context.Context, player int) error {
	r, err := seat.hosted()
	if err != nil {
		return err
	}
	id := record.ID{Room: r.ID, Number: r.Match.Earlier + 1}
	effects, err := id.Amend(ctx, seat.service.rooms.Store, func(o match.Outcome) match.Outcome {
		return r.Match.Renamed(o, player)
	})
	if err != nil || effects == nil {
		return err
	}
	_, _, err = seat.change(func(r *Room, _ int) (*Room, error) {
		next := *r
		next.effects = slices.Concat(r.effects, effects)
		return &next, nil
	})
	return err
}

// EraseMatch erases the results of one of the room's matches, for its host.
func (seat Seat) EraseMatch(number int) error {
	_, _, err := seat.change(func(r *Room, id int) (*Room, error) {
		next := *r
		next.effects = slices.Concat(r.effects, record.ID{Room: r.ID, Number: number}.Erase())
		return &next, match.CheckHost(id)
	})
	return err
}

// RoomID gives the host the id under which the room's results are kept.
func (seat Seat) RoomID() (string, error) {
	r, err := seat.hosted()
	if err != nil {
		return "", err
	}
	return r.ID, nil
}

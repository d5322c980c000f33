package room

import (
	"context"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

var errSealed = refusal.New(protocol.ErrForbidden, "room.sealed")

// Configure changes the settings between matches, and the words if the setup names any.
func (seat Seat) Configure(ctx context.Context, setup protocol.Setup) (match.View, error) {
	current, err := seat.hosted()
	if err != nil {
		return match.View{}, err
	}
	words, settings, err := seat.service.redeal(ctx, current, setup)
	if err != nil {
		return match.View{}, err
	}
	return seat.viewAfter(func(r *Room, _ int) (*Room, error) {
		m, err := r.Match.Configure(settings, words.Size, now())
		next := *r
		next.Match, next.Dealing = m, words
		return &next, err
	})
}

// redeal is [Service.choose] for a room that has words, which it keeps if the setup names none.
func (s *Service) redeal(ctx context.Context, r *Room, setup protocol.Setup) (dealing, protocol.Settings, error) {
	d := r.Dealing
	namesWords := setup.List != "" || setup.Saved != "" || setup.Entries != nil || setup.File != nil
	if namesWords || d.Deck == "" {
		return s.choose(ctx, setup)
	}
	if deckstore.Options(setup.Words) != (deck.Options{}) {
		return d, setup.Settings, refusal.Invalid("room.needs_list")
	}
	if d.List == nil {
		return d, setup.Settings, nil
	}
	// What the list gave the room, and the host has left as it was, stays the list's to change.
	fromList := differing(r.Match.Settings, d.List.Settings)
	d.List = new(*d.List)
	d.List.Settings = differing(setup.Settings, fromList)
	list, _ := s.findList(d.List.ID) // one that has gone has no settings
	return d, list.withDefaults(setup.Settings), nil
}

// hosted returns the room, if this is the host's seat.
func (seat Seat) hosted() (*Room, error) {
	r, id, err := seat.change(unchanged)
	if err != nil {
		return nil, err
	}
	if r.Sealed {
		return nil, errSealed
	}
	return r, match.CheckHost(id)
}

// Delete closes the room for good, if this is the host's seat.
func (seat Seat) Delete(context.Context) error {
	return seat.service.rooms.Delete(seat.Code, func(r *Room) error {
		if r == nil {
			return errNoRoom
		}
		id, err := seat.player(r)
		if err != nil {
			return err
		}
		return match.CheckHost(id)
	})
}

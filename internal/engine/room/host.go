package room

import (
	"cmp"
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
	if _, err := seat.hosted(); err != nil {
		return match.View{}, err
	}
	redeal, err := seat.service.redealer(ctx, setup)
	if err != nil {
		return match.View{}, err
	}
	return seat.viewAfter(func(r *Room, id int) (*Room, error) {
		if err := match.CheckHost(id); err != nil {
			return r, err
		}
		words, settings, err := redeal(r)
		if err != nil {
			return r, err
		}
		m, err := r.Match.Configure(settings, words.Size, now())
		if err != nil {
			return r, err
		}
		next := *r
		next.Match, next.Dealing = m, words
		return &next, cmp.Or(next.checkClass(), seat.service.checkClues(&next))
	})
}

// A redeal returns the words and the settings that a room is to have.
type redeal func(*Room) (dealing, protocol.Settings, error)

// redealer reads the words that a setup names now, since the room's moves would wait for that.
// If it names none, they are the room's own at the time of the change.
func (s *Service) redealer(ctx context.Context, setup protocol.Setup) (redeal, error) {
	if setup.List == "" && setup.Saved == "" && setup.Entries == nil && setup.File == nil {
		return func(r *Room) (dealing, protocol.Settings, error) { return s.keepWords(r, setup) }, nil
	}
	if err := s.rooms.CheckSpace(); err != nil {
		return nil, err
	}
	words, settings, err := s.choose(ctx, setup)
	return func(*Room) (dealing, protocol.Settings, error) { return words, settings, nil }, err
}

// keepWords is [Service.choose] for a setup that names no words. A room that has some keeps them.
func (s *Service) keepWords(r *Room, setup protocol.Setup) (dealing, protocol.Settings, error) {
	d := r.Dealing
	if d.Deck == "" {
		return s.choose(context.Background(), setup)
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
	return d, list.orElse(d.List.Defaults).withDefaults(setup.Settings), nil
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

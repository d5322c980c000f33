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
	next, err := seat.service.redeal(ctx, current.Dealing, setup)
	if err != nil {
		return match.View{}, err
	}
	return seat.viewAfter(func(r *Room, _ int) (*Room, error) {
		m, err := r.Match.Configure(setup.Settings, next.Size, now())
		return &Room{Match: m, Seats: r.Seats, Dealing: next}, err
	})
}

// redeal returns the dealing that a new setup asks for, which is the current one if it names no words.
func (s *Service) redeal(ctx context.Context, current dealing, setup protocol.Setup) (dealing, error) {
	namesWords := setup.List != "" || setup.Entries != nil || setup.File != nil
	if namesWords || current.Deck == "" {
		words, err := s.decks.Choose(ctx, setup)
		return newDealing(words, setup.Words), err
	}
	if deckstore.Options(setup.Words) != (deck.Options{}) {
		return current, refusal.Invalid("room.needs_list")
	}
	return current, nil
}

// Report tells the host how the match has gone.
func (seat Seat) Report() (match.Report, error) {
	r, err := seat.hosted()
	if err != nil {
		return match.Report{}, err
	}
	return r.Match.Report(), nil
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

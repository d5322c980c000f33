package room

import (
	"context"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
)

// Configure changes the settings between matches, and the words if the setup names any.
func (seat Seat) Configure(setup protocol.Setup) (protocol.View, error) {
	current, err := seat.hosted()
	if err != nil {
		return protocol.View{}, err
	}
	fresh := current.Shoe
	if setup.List != "" || setup.Entries != nil || setup.File != nil || fresh.Deck == "" {
		id, d, err := seat.s.choose(setup)
		if err != nil {
			return protocol.View{}, err
		}
		fresh = newShoe(id, d, setup.Words)
	} else if deckOptions(setup.Words) != (deck.Options{}) {
		return protocol.View{}, protocol.ErrInvalid.Errorf("a language or a length needs the list too; send it again")
	}
	return seat.change(func(r *Room, _ int) (*Room, error) {
		m, err := r.Match.Configure(setup.Settings, fresh.Size, now())
		return &Room{Match: m, Seats: r.Seats, Shoe: fresh}, err
	})
}

// Report tells the host how the match has gone.
func (seat Seat) Report() (protocol.Report, error) {
	r, err := seat.hosted()
	if err != nil {
		return protocol.Report{}, err
	}
	return r.Match.Report(), nil
}

var errSealed = protocol.ErrForbidden.Errorf("a challenge is played once, as it was set")

// hosted returns the room, if this is the host's seat.
func (seat Seat) hosted() (current *Room, err error) {
	_, err = seat.change(func(r *Room, id int) (*Room, error) {
		if current = r; r.Sealed {
			return r, errSealed
		}
		return r, match.CheckHost(id)
	})
	return current, err
}

// Delete closes the room for good, if this is the host's seat.
func (seat Seat) Delete(context.Context) error {
	_, err := seat.s.rooms.Apply(seat.Code, func(r *Room) (*Room, error) {
		if r == nil {
			return nil, errNoRoom
		}
		id, err := seat.id(r)
		if err == nil {
			err = match.CheckHost(id)
		}
		if err != nil {
			return r, err
		}
		return nil, nil
	})
	if err == nil {
		seat.s.counted(seat.s.rooms.Kind, -1)
	}
	return err
}

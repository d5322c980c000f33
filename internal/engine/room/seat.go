package room

import (
	"context"
	"errors"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// A Seat is one person's way into a room. With no token it is a spectator's.
type Seat struct {
	Code, Token string
	s           *Service
	// trusted, if not 0, is a player who needs no token: one in this process.
	trusted int
}

// Seat returns the seat of a token. Nothing is checked until it is used.
func (s *Service) Seat(code, token string) Seat { return Seat{Code: code, Token: token, s: s} }

// Host returns the host's seat without a token, for whoever owns the store.
func (s *Service) Host(code string) Seat { return Seat{Code: code, s: s, trusted: match.HostID} }

// Names returns the codes of all rooms.
func (s *Service) Names(ctx context.Context) ([]string, error) {
	return s.store.Names(ctx, s.rooms.Kind)
}

var errNoRoom = protocol.ErrNotFound.Errorf("there is no room with that code; check it, or ask the host for a new one")

// change brings a room up to the present, applies f, deals if need be, and stores the result.
func (s *Service) change(code string, f func(*Room) (*Room, error)) (*Room, error) {
	r, err := s.rooms.Apply(code, func(stored *Room) (*Room, error) {
		if stored == nil {
			return nil, errNoRoom
		}
		r, err := s.deal(stored.with(stored.Match.AtLeast(s.options.FirstVersion).Tick(now(), s.upSince.Load())))
		if err != nil {
			return stored, err
		}
		next, err := f(r)
		if err == nil {
			next, err = s.deal(next)
		}
		if err != nil {
			return r, err
		}
		if next != stored {
			s.decks.keepAlive(next.Shoe.Deck)
		}
		return next, nil
	})
	if errors.As(err, new(store.Fault)) {
		s.upSince.Store(now())
	}
	return r, err
}

// Join takes a seat in a room.
func (s *Service) Join(code string, j protocol.Join) (Seat, error) {
	seat := s.Seat(code, newToken(code))
	_, err := s.change(code, func(r *Room) (*Room, error) {
		m, id, err := r.Match.Join(j, now())
		if err == nil {
			err = r.checkName(j.Name)
		}
		return r.with(m).seated(seat.Token, id), err
	})
	return seat, err
}

// id returns the seat's player, or 0 for a spectator.
func (seat Seat) id(r *Room) (int, error) {
	switch {
	case seat.trusted != 0:
		return seat.trusted, nil
	case seat.Token == "" && r.Match.Locked:
		return 0, protocol.ErrLocked.Errorf("this room is locked; ask the host to unlock it")
	case seat.Token == "":
		return 0, nil
	}
	if id := r.Seats[digest(seat.Token)]; r.Match.Has(id) {
		return id, nil
	}
	return 0, errNoSeat
}

var errNoSeat = protocol.ErrBadToken.Errorf("you have no seat in this room; join it again")

// change applies f as the seat's player, and returns that player's view.
func (seat Seat) change(f func(r *Room, id int) (*Room, error)) (protocol.View, error) {
	var id int
	r, err := seat.s.change(seat.Code, func(r *Room) (_ *Room, err error) {
		if id, err = seat.id(r); err != nil {
			return r, err
		}
		return f(r, id)
	})
	if err != nil {
		return protocol.View{}, err
	}
	return r.view(seat.Code, id), nil
}

// sighting is how often a player who is there is noted as such.
const sighting = 10 * time.Second

func seen(r *Room, id int) (*Room, error) {
	return r.with(r.Match.See(map[int]match.Millis{id: now()}, sighting.Milliseconds(), now())), nil
}

// View returns what the seat may see now. Asking counts as being there.
func (seat Seat) View(context.Context) (protocol.View, error) { return seat.change(seen) }

// Act stores an action, and returns the view that it left.
func (seat Seat) Act(_ context.Context, a protocol.Action) (protocol.View, error) {
	v, err := seat.change(func(r *Room, id int) (_ *Room, err error) {
		action := match.Action{Action: a}
		if r.bars(a.Type) {
			return r, errSealed
		}
		if a.Type == protocol.ActionSecret && id == match.HostID {
			if action.Secret, err = r.secret(a); err != nil {
				return r, err
			}
		}
		if a.Type == protocol.ActionAddBot {
			level, err := solver.ParseLevel(a.Level)
			if action.Level = string(level); err != nil {
				return r, protocol.Refusal(err)
			}
		}
		dodged, err := seat.s.dodge(r, a)
		if err != nil {
			return r, err
		}
		m, err := dodged.Apply(id, action, now())
		if m == dodged { // a retry or a refusal must not move the word
			return r, err
		}
		return r.with(m), err
	})
	if err == nil {
		seat.s.hub.wakePlayer(seat.Code, v.You.ID)
	}
	return v, err
}

// Invite seats another player in the same room.
func (seat Seat) Invite(j protocol.Join) (Seat, error) { return seat.s.Join(seat.Code, j) }

// Spectator returns a seat in the same room that sees only what is public.
func (seat Seat) Spectator() Seat { return seat.s.Seat(seat.Code, "") }

package room

import (
	"context"
	"errors"
	"time"

	"github.com/hangman/hangman/internal/deck"
	"github.com/hangman/hangman/internal/match"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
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

// Create opens a room under a new code, and returns the host's seat.
func (s *Service) Create(setup protocol.Setup) (Seat, error) {
	id, d, err := s.decks.choose(setup)
	if err != nil {
		return Seat{}, err
	}
	for {
		seat, err := s.open(newCode(), setup, id, d)
		if !errors.Is(err, protocol.Taken) {
			return seat, err
		}
	}
}

// CreateNamed opens a room on a deck that is already made, or on none for typed secrets.
func (s *Service) CreateNamed(name string, setup protocol.Setup, d *deck.Deck) (Seat, error) {
	id, err := s.decks.put(d)
	if err != nil {
		return Seat{}, err
	}
	return s.open(name, setup, id, d)
}

func (s *Service) open(code string, setup protocol.Setup, id string, d *deck.Deck) (Seat, error) {
	seat, r := s.Seat(code, newToken(code)), &Room{Shoe: newShoe(id, d, setup.Words)}
	var err error
	if r.Match, err = match.New(setup.Settings, r.Shoe.Size, setup.Name, now()); err != nil {
		return Seat{}, err
	}
	if r, err = s.deal(r.seated(seat.Token, match.HostID)); err != nil {
		return Seat{}, err
	}
	return seat, create(s, &s.rooms, code, r)
}

// Names returns the codes of all rooms.
func (s *Service) Names(ctx context.Context) ([]string, error) {
	return s.store.Names(ctx, s.rooms.Kind)
}

var errNoRoom = protocol.NotFound.Errorf("there is no room with that code; check it, or ask the host for a new one")

// change brings a room up to the present, applies f, deals if need be, and stores the result.
func (s *Service) change(code string, f func(*Room) (*Room, error)) (*Room, error) {
	r, err := s.rooms.Apply(code, func(stored *Room) (*Room, error) {
		if stored == nil {
			return nil, errNoRoom
		}
		r, err := s.deal(stored.with(stored.Match.Tick(now(), s.upSince.Load())))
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
		return 0, protocol.Locked.Errorf("this room is locked; ask the host to unlock it")
	case seat.Token == "":
		return 0, nil
	}
	if id := r.Seats[digest(seat.Token)]; r.Match.Has(id) {
		return id, nil
	}
	return 0, errNoSeat
}

var errNoSeat = protocol.BadToken.Errorf("you have no seat in this room; join it again")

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
		if a.Type == protocol.Secret && id == match.HostID {
			if action.Secret, err = r.secret(a); err != nil {
				return r, err
			}
		}
		m, err := r.Match.Apply(id, action, now())
		return r.with(m), err
	})
	if err == nil {
		seat.s.hub.wakePlayer(seat.Code, v.You.ID)
	}
	return v, err
}

func hostOnly(id int) error {
	if id != match.HostID {
		return protocol.Forbidden.Errorf("only the host can do that")
	}
	return nil
}

// Configure changes the settings between matches, and the words if the setup names any.
func (seat Seat) Configure(setup protocol.Setup) (protocol.View, error) {
	current, err := seat.hosted()
	if err != nil {
		return protocol.View{}, err
	}
	fresh := current.Shoe
	if setup.List != "" || setup.Entries != nil || setup.File != nil || fresh.Deck == "" {
		id, d, err := seat.s.decks.choose(setup)
		if err != nil {
			return protocol.View{}, err
		}
		fresh = newShoe(id, d, setup.Words)
	} else if deckOptions(setup.Words) != (deck.Options{}) {
		return protocol.View{}, protocol.Invalid.Errorf("a language or a length needs the list too; send it again")
	}
	return seat.change(func(r *Room, _ int) (*Room, error) {
		m, err := r.Match.Configure(setup.Settings, fresh.Size, now())
		return &Room{Match: m, Seats: r.Seats, Shoe: fresh}, err
	})
}

// hosted returns the room, if this is the host's seat.
func (seat Seat) hosted() (current *Room, err error) {
	_, err = seat.change(func(r *Room, id int) (*Room, error) {
		current = r
		return r, hostOnly(id)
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
			err = hostOnly(id)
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

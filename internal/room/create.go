package room

import (
	"errors"

	"github.com/hangman/hangman/internal/deck"
	"github.com/hangman/hangman/internal/match"
	"github.com/hangman/hangman/internal/rude"
	"github.com/hangman/hangman/protocol"
)

// Create opens a room under a new code, and returns the host's seat.
func (s *Service) Create(setup protocol.Setup) (Seat, error) {
	id, d, err := s.decks.choose(setup)
	if err != nil {
		return Seat{}, err
	}
	return s.openAnywhere(setup, Room{Shoe: newShoe(id, d, setup.Words)})
}

// CreateSealed opens a room under a new code for a player who may only make moves.
func (s *Service) CreateSealed(setup protocol.Setup, d *deck.Deck) (Seat, error) {
	id, err := s.decks.put(d)
	if err != nil {
		return Seat{}, err
	}
	return s.openAnywhere(setup, Room{Shoe: newShoe(id, d, setup.Words), Sealed: true})
}

// CreateNamed opens a room on a deck that is already made, or on none for typed secrets.
func (s *Service) CreateNamed(name string, setup protocol.Setup, d *deck.Deck) (Seat, error) {
	id, err := s.decks.put(d)
	if err != nil {
		return Seat{}, err
	}
	return s.open(name, setup, &Room{Shoe: newShoe(id, d, setup.Words)})
}

func (s *Service) openAnywhere(setup protocol.Setup, r Room) (Seat, error) {
	for {
		if seat, err := s.open(newCode(), setup, new(r)); !errors.Is(err, protocol.Taken) {
			return seat, err
		}
	}
}

func (s *Service) open(code string, setup protocol.Setup, r *Room) (_ Seat, err error) {
	if r.Match, err = match.New(setup.Settings, r.Shoe.Size, setup.Name, now()); err != nil {
		return Seat{}, err
	}
	if err := r.checkName(setup.Name); err != nil {
		return Seat{}, err
	}
	seat := s.Seat(code, newToken(code))
	if r, err = s.deal(r.seated(seat.Token, match.HostID)); err != nil {
		return Seat{}, err
	}
	return seat, create(s, &s.rooms, code, r)
}

func (r *Room) checkName(name string) error {
	if name != "" && rude.Name(name, r.Shoe.Lang) {
		return protocol.Invalid.Errorf("that nickname cannot be shown to a class; choose another")
	}
	return nil
}

package room

import (
	"errors"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/text/rude"
	"github.com/hangman/hangman/protocol"
)

// Create opens a room on the words that a setup names, and returns the host's seat.
func (s *Service) Create(setup protocol.Setup) (Seat, error) {
	id, d, err := s.choose(setup)
	if err != nil {
		return Seat{}, err
	}
	return s.open(Plan{Setup: setup, Deck: d}, id)
}

// A Plan is a room whose words are already at hand.
type Plan struct {
	protocol.Setup
	// Deck is nil for typed secrets.
	Deck *deck.Deck
	// Code is a new one by default.
	Code string
	// Sealed leaves the host only a player's moves.
	Sealed bool
}

// Open opens a room as planned, and returns the host's seat.
func (s *Service) Open(p Plan) (Seat, error) {
	id, err := s.decks.put(p.Deck)
	if err != nil {
		return Seat{}, err
	}
	return s.open(p, id)
}

// Private opens a room that ends with the process.
func Private(p Plan) (Seat, error) {
	s := New(store.NewMemory(), Options{})
	s.decks.transient, p.Code = true, "private"
	return s.Open(p)
}

func (s *Service) open(p Plan, deckID string) (Seat, error) {
	r := &Room{Shoe: newShoe(deckID, p.Deck, p.Words), Sealed: p.Sealed}
	var err error
	if r.Match, err = match.New(p.Settings, r.Shoe.Size, p.Name, now()); err != nil {
		return Seat{}, err
	}
	if err := r.checkName(p.Name); err != nil {
		return Seat{}, err
	}
	if r, err = s.deal(r); err != nil {
		return Seat{}, err
	}
	if p.Code != "" {
		return s.place(p.Code, r)
	}
	for {
		if seat, err := s.place(newCode(), r); !errors.Is(err, protocol.ErrTaken) {
			return seat, err
		}
	}
}

// place stores a new room under a code, with a seat for its host.
func (s *Service) place(code string, r *Room) (Seat, error) {
	seat := s.Seat(code, newToken(code))
	return seat, create(s, &s.rooms, code, r.seated(seat.Token, match.HostID))
}

func (r *Room) checkName(name string) error {
	if name != "" && rude.Name(name, r.Shoe.Lang) {
		return protocol.ErrInvalid.Errorf("that nickname cannot be shown to a class; choose another")
	}
	return nil
}

package room

import (
	"cmp"
	"context"
	"errors"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/text/rude"
	"github.com/hangman/hangman/protocol"
)

// Create opens a room on the words that a setup names, and returns the host's seat.
func (s *Service) Create(ctx context.Context, setup protocol.Setup) (Seat, error) {
	return s.CreateAt(ctx, setup, card.Place{})
}

// CreateAt is [Service.Create] for a room that goes on a desk.
func (s *Service) CreateAt(ctx context.Context, setup protocol.Setup, place card.Place) (Seat, error) {
	words, settings, err := s.choose(ctx, setup)
	if err != nil {
		return Seat{}, err
	}
	setup.Settings = settings
	return s.open(Plan{Setup: setup, Place: place}, words)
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
	Place  card.Place

	class *followedClass
	// pupil, if set, is the one whose practice this is.
	pupil *match.Pupil
}

// Open opens a room as planned, and returns the host's seat.
func (s *Service) Open(p Plan) (Seat, error) {
	words, err := s.decks.Prepare(p.Deck)
	if err != nil {
		return Seat{}, err
	}
	return s.open(p, newDealing(words, p.Words))
}

// Private opens a room that ends with the process.
func Private(p Plan) (Seat, error) {
	p.Code = "private"
	return New(store.NewMemory(), deckstore.Transient(), Options{}).Open(p)
}

func (s *Service) open(p Plan, words dealing) (_ Seat, err error) {
	r := &Room{
		ID: token.ID(token.New()), Dealing: words, Sealed: p.Sealed, Class: p.class,
		Desks: p.Place.Desks(), Origin: p.Place.Origin, Made: cmp.Or(p.Place.Made, now()),
	}
	r.Match, err = match.New(p.Settings, r.Dealing.Size, p.Name, now())
	if err != nil {
		return Seat{}, err
	}
	if p.pupil != nil {
		r.Match = r.Match.ForPupil(*p.pupil)
	}
	if err := cmp.Or(r.screenNickname(p.Name), r.checkClass()); err != nil {
		return Seat{}, err
	}
	if err := s.checkClues(r); err != nil {
		return Seat{}, err
	}
	r, err = s.deal(r)
	if err != nil {
		return Seat{}, err
	}
	if p.Code != "" {
		return s.add(p.Code, r)
	}
	for {
		seat, err := s.add(NewCode(codeLength), r)
		if !errors.Is(err, protocol.ErrTaken) {
			return seat, err
		}
	}
}

// add stores a new room under a code, with a seat for its host.
func (s *Service) add(code string, r *Room) (Seat, error) {
	seat := s.Seat(code, token.For(code))
	err := s.rooms.Create(code, r.withSeat(seat.Token, match.HostID))
	if errors.Is(err, store.ErrConflict) {
		err = refusal.New(protocol.ErrTaken, "named.taken", "name", message.Quote(code))
	}
	return seat, err
}

func (r *Room) screenNickname(name string) error {
	if name != "" && rude.Name(name, r.Dealing.Lang) {
		return refusal.Invalid("room.rude_nickname")
	}
	return nil
}

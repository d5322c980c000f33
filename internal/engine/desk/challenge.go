package desk

import (
	"context"
	"errors"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

const maxVisitors = 200

// A ChallengeSetup is a secret that each visitor plays once.
type ChallengeSetup struct {
	wordlist.Entry
	Lang  string `json:"lang,omitempty"`
	Lives int    `json:"lives,omitempty" minimum:"1" maximum:"12"`
	Theme string `json:"theme,omitempty"`
}

// A Challenge is a secret and the rooms of those who took it. Its JSON is a stored format.
type Challenge struct {
	ChallengeSetup
	Rooms []string `json:"rooms,omitempty"`
}

// ChallengeResults are what the setter sees.
type ChallengeResults struct {
	ChallengeSetup
	Visitors []Visitor `json:"visitors"`
}

// A Visitor is how one person is doing.
type Visitor struct {
	Name   string        `json:"name"`
	Tally  hangman.Tally `json:"tally"`
	Missed []string      `json:"missed"`
}

// deck has a keyboard that depends only on the secret's script.
func (d ChallengeSetup) deck() (*deck.Deck, error) {
	typed, err := deck.Typed(d.Entry, deck.Options{Lang: d.Lang})
	return typed, protocol.Refusal(err)
}

// SetChallenge stores a new challenge.
func (s *Shelf) SetChallenge(d ChallengeSetup) (Receipt, error) {
	if _, err := d.deck(); err != nil {
		return Receipt{}, err
	}
	if _, err := figure.New(d.Theme, nil); err != nil {
		return Receipt{}, protocol.Refusal(err)
	}
	return receipt(s.Challenges.Create(Challenge{ChallengeSetup: d}))
}

// Accept gives a visitor a game of their own.
func (s *Shelf) Accept(ctx context.Context, id, name string) (room.Seat, error) {
	c, err := s.Challenges.Use(id)
	if err != nil {
		return room.Seat{}, err
	}
	d, err := c.deck()
	if err != nil {
		return room.Seat{}, err
	}
	settings := protocol.Settings{Lives: c.Lives, Theme: c.Theme, Rounds: 1, Hints: protocol.HintsShown}
	seat, err := s.rooms.Open(room.Plan{Setup: protocol.Setup{Settings: settings, Name: name}, Deck: d, Sealed: true})
	if err != nil {
		return seat, err
	}
	_, err = s.Challenges.Change(id, func(c Challenge) (Challenge, error) {
		if c.Rooms = append(slices.Clip(c.Rooms), seat.Code); len(c.Rooms) > maxVisitors {
			return c, protocol.ErrFull.Errorf("%d people have taken this challenge, which is the limit", maxVisitors)
		}
		return c, nil
	})
	if err != nil {
		_ = seat.Delete(ctx) // else it expires
	}
	return seat, err
}

// Results tells the setter how each visitor did.
func (s *Shelf) Results(ctx context.Context, id, token string) (ChallengeResults, error) {
	c, err := s.Challenges.Open(id, token)
	r := ChallengeResults{c.ChallengeSetup, []Visitor{}}
	for _, code := range c.Rooms {
		if v, err := s.rooms.Host(code).View(ctx); err == nil {
			r.Visitors = append(r.Visitors, Visitor{v.You.Name, v.Board.Tally, v.Board.Missed})
		} else if !errors.Is(err, protocol.ErrNotFound) {
			return r, err
		}
	}
	return r, err
}

// DeleteChallenge removes a challenge and its visitors' games.
func (s *Shelf) DeleteChallenge(ctx context.Context, id, token string) error {
	c, err := s.Challenges.Open(id, token)
	if err != nil {
		return err
	}
	for _, code := range c.Rooms {
		if err := s.rooms.Host(code).Delete(ctx); err != nil && !errors.Is(err, protocol.ErrNotFound) {
			return err
		}
	}
	return s.Challenges.Delete(id, token)
}

package desk

import (
	"context"
	"errors"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

const maxVisitors = 200

// A ChallengeSetup is a secret that each visitor plays once.
type ChallengeSetup struct {
	hangman.Entry
	Lang  string `json:"lang,omitempty"`
	Lives int    `json:"lives,omitempty" minimum:"1" maximum:"12"`
	Theme string `json:"theme,omitempty"`
}

// A Challenge is a secret and the rooms of those who took it. Its JSON is a stored format.
type Challenge struct {
	ChallengeSetup
	Rooms []string `json:"rooms,omitempty"`
}

// deck has a keyboard that depends only on the secret's script.
func (c ChallengeSetup) deck() (*deck.Deck, error) {
	typed, err := deck.Typed(c.Entry, deck.Options{Lang: c.Lang})
	return typed, refusal.Of(err)
}

// SetChallenge stores a new challenge.
func (d *Desk) SetChallenge(setup ChallengeSetup) (Receipt, error) {
	if _, err := setup.deck(); err != nil {
		return Receipt{}, err
	}
	if _, err := figure.New(setup.Theme, nil); err != nil {
		return Receipt{}, refusal.Of(err)
	}
	return d.Challenges.Create(Challenge{ChallengeSetup: setup})
}

// Accept gives a visitor a game of their own.
func (d *Desk) Accept(ctx context.Context, id, nickname string) (room.Seat, error) {
	c, err := d.Challenges.Use(id)
	if err != nil {
		return room.Seat{}, err
	}
	secret, err := c.deck()
	if err != nil {
		return room.Seat{}, err
	}
	settings := protocol.Settings{Lives: c.Lives, Theme: c.Theme, Rounds: 1, Hints: protocol.HintsShown}
	setup := protocol.Setup{Settings: settings, Name: nickname}
	seat, err := d.rooms.Open(room.Plan{Setup: setup, Deck: secret, Sealed: true})
	if err != nil {
		return room.Seat{}, err
	}
	_, err = d.Challenges.Change(id, func(c Challenge) (Challenge, error) { return c.withVisitor(seat.Code) })
	if err != nil {
		_ = seat.Delete(ctx) // if this fails too, the room expires
	}
	return seat, err
}

func (c Challenge) withVisitor(code string) (Challenge, error) {
	if len(c.Rooms) >= maxVisitors {
		return c, refusal.New(protocol.ErrFull, "desk.many_visitors", "most", maxVisitors)
	}
	c.Rooms = append(slices.Clip(c.Rooms), code)
	return c, nil
}

// Results returns a challenge to its setter, with the view of each visitor whose game is still kept.
func (d *Desk) Results(ctx context.Context, id, key string) (ChallengeSetup, []match.View, error) {
	c, err := d.Challenges.Open(id, key)
	if err != nil {
		return ChallengeSetup{}, nil, err
	}
	var visitors []match.View
	for _, code := range c.Rooms {
		v, err := d.rooms.Host(code).View(ctx)
		if errors.Is(err, protocol.ErrNotFound) {
			continue
		}
		if err != nil {
			return ChallengeSetup{}, nil, err
		}
		visitors = append(visitors, v)
	}
	return c.ChallengeSetup, visitors, nil
}

// DeleteChallenge removes a challenge and its visitors' games.
func (d *Desk) DeleteChallenge(ctx context.Context, id, key string) error {
	c, err := d.Challenges.Open(id, key)
	if err != nil {
		return err
	}
	for _, code := range c.Rooms {
		err := d.rooms.Host(code).Delete(ctx)
		if err != nil && !errors.Is(err, protocol.ErrNotFound) {
			return err
		}
	}
	return d.Challenges.Delete(id, key)
}

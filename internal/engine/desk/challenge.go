package desk

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// ChallengeKind is the stored format of a [Challenge].
var ChallengeKind = store.Kind{Name: "challenge", Upgrades: []store.Upgrade{store.Extended}}

const maxVisitors = 200

var errManyVisitors = refusal.New(protocol.ErrFull, "desk.many_visitors", "most", maxVisitors)

// A ChallengeSetup is a secret that each visitor plays once.
type ChallengeSetup struct {
	hangman.Entry
	Lang  string `json:"lang,omitempty"`
	Lives int    `json:"lives,omitempty" minimum:"1" maximum:"12"`
	Theme string `json:"theme,omitempty"`
}

// A Challenge is a secret. Its visitors' attempts are records of their own. Its JSON is a stored format.
type Challenge struct {
	ChallengeSetup
	Visitors int `json:"visitors,omitempty"`
	// Rooms has the codes of the visitors' rooms in format 1, until their attempts are recorded.
	Rooms []string `json:"rooms,omitempty"`
}

// card has the hint for a title, since a desk may be on a projector.
func (c Challenge) card() card.Card { return card.Card{Title: usertext.Tidy(c.Hint), Size: c.Visitors} }

func (c Challenge) media() []string { return mediaOf(c.Entry) }

// attemptEffects make a challenge's attempts last exactly as long as it does.
func attemptEffects(w *store.Write, deleted bool) []store.Effect {
	if deleted {
		return []store.Effect{record.Attempts.Erase(w.Name + "/")}
	}
	return []store.Effect{record.Attempts.Renew(w.Name+"/", w.Expires)}
}

// deck has a keyboard that depends only on the secret's script.
func (c ChallengeSetup) deck() (*deck.Deck, error) {
	typed, err := deck.Secret(c.Entry, deck.Options{Lang: c.Lang})
	return typed, refusal.Of(err)
}

func (c ChallengeSetup) settings() protocol.Settings {
	return protocol.Settings{Lives: c.Lives, Theme: c.Theme, Rounds: 1, Hints: protocol.HintsShown}
}

// checked returns the setup as it will be played.
func (c ChallengeSetup) checked() (ChallengeSetup, error) {
	typed, err := c.deck()
	if err != nil {
		return c, err
	}
	c.Entry, c.Lang = typed.Entries[0], deck.CleanLang(c.Lang)
	return c, match.CheckSettings(c.settings())
}

// SetChallenge stores a new challenge, on a desk unless that is "".
func (s *Service) SetChallenge(setup ChallengeSetup, desk string) (Receipt, error) {
	setup, err := setup.checked()
	if err != nil {
		return Receipt{}, err
	}
	return s.Challenges.Create(Challenge{ChallengeSetup: setup}, desk)
}

// Accept gives a visitor a game of their own, on their desk unless that is "".
func (s *Service) Accept(ctx context.Context, id, nickname, desk string) (room.Seat, error) {
	c, err := s.challenge(id)
	if err != nil {
		return room.Seat{}, err
	}
	if c.Visitors >= maxVisitors {
		return room.Seat{}, errManyVisitors
	}
	secret, err := c.deck()
	if err != nil {
		return room.Seat{}, err
	}
	setup := protocol.Setup{Settings: c.settings(), Name: nickname}
	seat, err := s.rooms.Open(room.Plan{Setup: setup, Deck: secret, Sealed: true, Place: card.Place{Desk: desk}})
	if err != nil {
		return room.Seat{}, err
	}
	if err := s.addVisitor(id, seat, c.Visitors+1); err != nil {
		_ = seat.Delete(ctx) // if this fails too, the room expires
		return room.Seat{}, err
	}
	return seat, nil
}

func (s *Service) addVisitor(id string, seat room.Seat, number int) error {
	attempt, err := seat.Enter(id, number)
	if err != nil {
		return err
	}
	_, err = s.Challenges.apply(id, func(old *owned[Challenge]) (*owned[Challenge], error) {
		if old.Thing.Visitors >= maxVisitors {
			return old, errManyVisitors
		}
		return withAttempts(old, id, attempt), nil
	})
	return err
}

func withAttempts(old *owned[Challenge], id string, attempts ...record.Attempt) *owned[Challenge] {
	var effects []store.Effect
	for _, attempt := range attempts {
		effects = append(effects, attempt.Put(id, store.Expiry(0))) // the same write gives it the challenge's expiry
	}
	next := old.with(effects...)
	next.Thing.Visitors += len(attempts)
	return next
}

// challenge returns a challenge to anyone, with every attempt on record.
func (s *Service) challenge(id string) (Challenge, error) {
	c, err := s.Challenges.Use(id)
	if err != nil || c.Rooms == nil {
		return c, err
	}
	return s.recordAttempts(id, c.Rooms)
}

// recordAttempts records the games of a challenge from format 1, whose results were only in its visitors' rooms.
func (s *Service) recordAttempts(id string, codes []string) (Challenge, error) {
	var attempts []record.Attempt
	for _, code := range codes {
		attempt, err := s.rooms.Host(code).Enter(id, len(attempts)+1)
		if errors.Is(err, protocol.ErrNotFound) {
			continue
		}
		if err != nil {
			return Challenge{}, err
		}
		attempts = append(attempts, attempt)
	}
	return thingOf(s.Challenges.apply(id, func(old *owned[Challenge]) (*owned[Challenge], error) {
		if old.Thing.Rooms == nil {
			return old, nil // another request was first
		}
		next := withAttempts(old, id, attempts...)
		next.Thing.Rooms = nil
		return next, nil
	}))
}

// UpgradeChallenges records the attempts of every challenge from format 1, before their rooms expire.
func (s *Service) UpgradeChallenges(ctx context.Context) error {
	ids, err := s.db.Names(ctx, ChallengeKind.Name)
	for _, id := range ids {
		if ctx.Err() != nil {
			return nil
		}
		old, getErr := s.Challenges.table.Get(id)
		if getErr == nil && old != nil && old.Thing.Rooms != nil {
			_, getErr = s.recordAttempts(id, old.Thing.Rooms)
		}
		err = cmp.Or(err, getErr)
	}
	return err
}

// A Visit is an attempt, as the challenge's setter sees it.
type Visit struct {
	record.Attempt
	// Try counts from 1 the games that were played under this name. Only the first was blind.
	Try int
}

// Results returns a challenge to its setter, with every attempt, the first first.
func (s *Service) Results(ctx context.Context, id string, key Key) (ChallengeSetup, []Visit, error) {
	if _, err := s.Challenges.Open(id, key); err != nil {
		return ChallengeSetup{}, nil, err
	}
	c, err := s.challenge(id)
	if err != nil {
		return ChallengeSetup{}, nil, err
	}
	attempts, err := record.OfChallenge(ctx, s.db, id)
	visits := make([]Visit, len(attempts))
	for i, attempt := range attempts {
		visits[i] = Visit{Attempt: attempt, Try: 1 + triesBefore(attempts, i)}
		keep := s.options.KeepChallenges
		if keep > 0 && time.Since(time.UnixMilli(attempt.At)) > keep && !attempt.Tally.State.Over() {
			visits[i].Abandoned = true // its room has expired
		}
	}
	return c.ChallengeSetup, visits, err
}

// triesBefore counts the games under an attempt's name that came before it. They go by their last
// moves, since someone can open two games at once, and lose the second to learn the word.
func triesBefore(attempts []record.Attempt, i int) (tries int) {
	own := attempts[i]
	for j, other := range attempts {
		before := other.Moved < own.Moved || other.Moved == own.Moved && j < i
		if before && hasPlayed(other) && strings.EqualFold(other.Name.Nickname, own.Name.Nickname) {
			tries++
		}
	}
	return tries
}

// hasPlayed is false for a game that has shown nothing but its blanks.
func hasPlayed(a record.Attempt) bool {
	return a.Tally.State.Over() || len(a.Tally.Guesses) > 0 || len(a.Missed) > 0
}

// DeleteChallenge removes a challenge, its results and its visitors' games.
func (s *Service) DeleteChallenge(ctx context.Context, id string, key Key) error {
	_, visits, err := s.Results(ctx, id, key)
	if err != nil {
		return err
	}
	for _, visit := range visits {
		if err := s.rooms.DeleteAttempt(visit.Attempt); err != nil {
			return err
		}
	}
	return s.Challenges.Delete(id, key)
}

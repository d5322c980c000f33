// Package game keeps games of one word under a name: the library's game, for a program to play over the API.
package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// Kind is the stored format of a game.
var Kind = store.Kind{Name: "game"}

var errNoGame = refusal.New(protocol.ErrNotFound, "named.not_found")

// A record is a stored game.
type record struct {
	Owner string          `json:"owner"` // the digest of the token
	Saved json.RawMessage `json:"game"`
	game  hangman.Game
}

func newRecord(owner string, g hangman.Game) (*record, error) {
	saved, err := g.Save()
	return &record{owner, saved, g}, err
}

// Restore completes a record that was read from the store.
func (r *record) Restore() (err error) {
	r.game, err = hangman.Restore(r.Saved)
	return err
}

// check refuses a game that is not there, or is someone else's.
func check(r *record, key string) error {
	switch {
	case r == nil:
		return errNoGame
	case r.Owner != token.Digest(key):
		return refusal.New(protocol.ErrBadToken, "named.bad_token")
	}
	return nil
}

// A Service runs the games of one store.
type Service struct {
	games store.Table[record]
	decks *deckstore.Store
}

// New returns a service whose games last for keep when idle.
func New(db store.Store, decks *deckstore.Store, keep time.Duration, quota store.Quota) *Service {
	return &Service{games: store.Table[record]{Store: db, Kind: Kind, Keep: keep, Quota: quota}, decks: decks}
}

// Forget drops from memory the games that have not been used for a while.
func (s *Service) Forget(idle time.Duration) { s.games.Forget(idle) }

// Create starts a game.
func (s *Service) Create(setup protocol.GameSetup) (protocol.GameTicket, error) {
	d, err := s.deck(setup)
	if err != nil {
		return protocol.GameTicket{}, err
	}
	word := d.Entries[rand.IntN(len(d.Entries))].Word
	name := *cmp.Or(setup.Name, new(hangman.RandomName()))
	lives := *cmp.Or(setup.Lives, new(hangman.DefaultLives))
	g, err := hangman.New(word, hangman.WithAlphabet(d.Alphabet), hangman.WithName(name), hangman.WithLives(lives))
	if err != nil {
		return protocol.GameTicket{}, refusal.Of(err)
	}
	ticket := protocol.GameTicket{Name: name, Token: token.For(name), Tally: g.Tally()}
	stored, err := newRecord(token.Digest(ticket.Token), g)
	if err != nil {
		return protocol.GameTicket{}, err
	}
	err = s.games.Create(name, stored)
	if errors.Is(err, store.ErrConflict) {
		err = refusal.New(protocol.ErrTaken, "named.taken", "name", message.Quote(name))
	}
	return ticket, err
}

func (s *Service) deck(setup protocol.GameSetup) (*deck.Deck, error) {
	if setup.Word == nil {
		stored, err := s.decks.Builtin(protocol.Words{List: setup.List, Lang: setup.Lang})
		return stored.Deck, err
	}
	if setup.List != "" {
		return nil, refusal.Invalid("named.two_sources")
	}
	d, err := deck.Typed(hangman.Entry{Word: *setup.Word}, deck.Options{Lang: setup.Lang})
	return d, refusal.Of(err)
}

// A Move returns the game after it.
type Move func(hangman.Game) (hangman.Game, error)

// Play stores what a move makes of a game, for the holder of its token. A nil move only looks.
func (s *Service) Play(name, key string, move Move) (hangman.Tally, error) {
	if hangman.CheckName(name) != nil {
		return hangman.Tally{}, errNoGame
	}
	r, err := s.games.Apply(name, func(r *record) (*record, error) {
		if err := check(r, key); err != nil {
			return r, err
		}
		if move == nil || r.game.State().Over() {
			return r, nil
		}
		next, err := move(r.game)
		if err != nil {
			return r, refusal.Of(err)
		}
		return newRecord(r.Owner, next)
	})
	if err != nil {
		return hangman.Tally{}, err
	}
	return r.game.Tally(), nil
}

// Delete frees a game's name, for the holder of its token.
func (s *Service) Delete(name, key string) error {
	if hangman.CheckName(name) != nil {
		return errNoGame
	}
	return s.games.Delete(name, func(r *record) error { return check(r, key) })
}

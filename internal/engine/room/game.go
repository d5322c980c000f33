package room

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// A game is one word under a name: the library's game, kept by the server.
type game struct {
	Owner string          `json:"owner"` // the digest of the token
	Saved json.RawMessage `json:"game"`
	game  hangman.Game
}

func (g *game) Restore() (err error) {
	g.game, err = hangman.Restore(g.Saved)
	return err
}

func saveGame(owner string, g hangman.Game) (*game, error) {
	saved, err := g.Save()
	return &game{owner, saved, g}, err
}

// CreateGame starts a named game.
func (s *Service) CreateGame(o protocol.GameSetup) (protocol.GameTicket, error) {
	d, err := s.gameDeck(o)
	if err != nil {
		return protocol.GameTicket{}, err
	}
	lives, name := hangman.DefaultLives, hangman.RandomName()
	g, err := hangman.New(d.Entries[rand.IntN(len(d.Entries))].Word, hangman.WithAlphabet(d.Alphabet),
		hangman.WithName(*cmp.Or(o.Name, &name)), hangman.WithLives(*cmp.Or(o.Lives, &lives)))
	if err != nil {
		return protocol.GameTicket{}, protocol.Refusal(err)
	}
	ticket := protocol.GameTicket{Name: g.Name(), Token: newToken(g.Name()), Tally: g.Tally()}
	stored, err := saveGame(digest(ticket.Token), g)
	if err == nil {
		err = create(s, &s.games, g.Name(), stored)
	}
	return ticket, err
}

func (s *Service) gameDeck(o protocol.GameSetup) (d *deck.Deck, err error) {
	switch {
	case o.Word == nil:
		_, d, err = s.decks.builtin(protocol.Words{List: o.List, Lang: o.Lang})
		return d, err
	case o.List != "":
		err = errors.New("word and list both choose the word; send only one")
	default:
		d, err = deck.Typed(wordlist.Entry{Word: *o.Word}, deck.Options{Lang: o.Lang})
	}
	return d, protocol.Refusal(err)
}

// changeGame applies f for the game's owner.
func (s *Service) changeGame(name, token string, f func(*game) (*game, error)) (*game, error) {
	if hangman.CheckName(name) != nil {
		return nil, errNoGame
	}
	return s.games.Apply(name, func(g *game) (*game, error) {
		if g == nil {
			return nil, errNoGame
		} else if g.Owner != digest(token) {
			return g, protocol.ErrBadToken.Errorf("this game needs its own token, as Authorization: Bearer TOKEN")
		}
		return f(g)
	})
}

var errNoGame = protocol.ErrNotFound.Errorf("there is no game of that name")

// PlayGame stores what a move makes of a game, and returns the tally. A nil move only looks.
func (s *Service) PlayGame(name, token string, move func(hangman.Game) (hangman.Game, error)) (hangman.Tally, error) {
	g, err := s.changeGame(name, token, func(g *game) (*game, error) {
		if move == nil || g.game.State().Over() {
			return g, nil
		}
		next, err := move(g.game)
		if err != nil {
			return g, protocol.Refusal(err)
		}
		return saveGame(g.Owner, next)
	})
	if err != nil {
		return hangman.Tally{}, err
	}
	return g.game.Tally(), nil
}

// DeleteGame frees a game's name.
func (s *Service) DeleteGame(name, token string) error {
	_, err := s.changeGame(name, token, func(*game) (*game, error) { return nil, nil })
	if err == nil {
		s.counted(s.games.Kind, -1)
	}
	return err
}

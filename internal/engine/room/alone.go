package room

import (
	"context"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/solver"
)

// OpenAfter is [Service.Open] for a room that begins as if it had dealt some words already.
func (s *Service) OpenAfter(p Plan, dealt int) (Seat, error) {
	stored, err := s.decks.Prepare(p.Deck)
	if err != nil {
		return Seat{}, err
	}
	words := newDealing(stored, p.Words)
	words.Dealt = dealt
	return s.open(p, words)
}

// A Comparison sets a player's guesses on a finished word beside those of the best play.
type Comparison struct {
	// Title, Lang and Sealed are the room's.
	Title, Lang string
	Sealed      bool
	Lives       int
	Own, Best   Play
}

// A Play is one way through a word.
type Play struct {
	// Hits says of each guess, in order, whether it was right.
	Hits []bool
	Won  bool
}

// Misses counts the wrong guesses.
func (p Play) Misses() (n int) {
	for _, hit := range p.Hits {
		if !hit {
			n++
		}
	}
	return n
}

// Compare has the solver, which knows the room's words, play the word that the seat has just finished.
func (seat Seat) Compare(ctx context.Context) (Comparison, error) {
	r, id, err := seat.change(unchanged)
	if err != nil {
		return Comparison{}, err
	}
	turns, err := r.Match.Turns(id)
	if err != nil {
		return Comparison{}, err
	}
	c := Comparison{Title: r.Dealing.Title, Lang: r.Dealing.Lang, Sealed: r.Sealed, Lives: r.Match.Settings.Lives}
	c.Own.Won = r.view(seat.Code, id).Board.State == hangman.Won
	for _, turn := range turns {
		c.Own.Hits = append(c.Own.Hits, turn.Hit)
	}
	game, err := freshGame(r.Match.Secret, c.Lives)
	if err != nil {
		return Comparison{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, reviewPatience)
	defer cancel()
	err = seat.service.thinking.Run(ctx, seat.Code, func() error {
		return seat.service.withSolver(r, func(known *solver.Solver) { c.Best = bestPlay(known, game) })
	})
	return c, err
}

func freshGame(secret match.Secret, lives int) (hangman.Game, error) {
	return hangman.New(secret.Word,
		hangman.WithName("best"), hangman.WithAlphabet(secret.Alphabet), hangman.WithLives(lives), hangman.WithNotes())
}

func bestPlay(known *solver.Solver, game hangman.Game) (play Play) {
	for range game.Alphabet().Keys() { // each guess uses up a key
		next, err := game.MakeMove(known.Suggest(positionOf(game.Tally())).Letter)
		if err != nil {
			break
		}
		play.Hits = append(play.Hits, next.TurnsLeft() == game.TurnsLeft())
		game = next
		if game.State().Over() {
			break
		}
	}
	play.Won = game.State() == hangman.Won
	return play
}

package room

import (
	"context"
	"slices"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// reviewPatience is how long a review may wait for its turns at the solver.
const reviewPatience = 15 * time.Second

// A Judged guess is a step of a review, before its verdict and its name are put into words.
type Judged struct {
	protocol.Step
	Rating *message.Message
	By     match.Name
}

// Review judges the guesses on the seat's board, once the round has ended.
func (seat Seat) Review(ctx context.Context) ([]Judged, error) {
	r, id, err := seat.change(unchanged)
	if err != nil {
		return nil, err
	}
	turns, err := r.Match.Turns(id)
	if err != nil {
		return nil, err
	}
	known, err := seat.service.solverFor(r)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, reviewPatience)
	defer cancel()
	review := make([]Judged, len(turns))
	canJudge := knows(known, r.Match.Secret)
	for i, turn := range turns {
		// Each guess takes a turn of its own, so that bots can move in between.
		err := seat.service.options.Thinking.Run(ctx, func() error {
			review[i] = judge(known, turn)
			if !canJudge {
				review[i].Unjudged, review[i].Rating = true, message.New("verdict.unknown")
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return review, nil
}

// knows reports whether a solver has a word. If not, its figures are about other words.
func knows(known *solver.Solver, secret match.Secret) bool {
	same := func(word string) bool { return secret.Alphabet.Lower(word) == secret.Alphabet.Lower(secret.Word) }
	game, _ := hangman.New(secret.Word, hangman.WithName("review"), hangman.WithAlphabet(secret.Alphabet)) // it was played
	return slices.ContainsFunc(known.Candidates(solver.From(game.Tally())), same)
}

func judge(known *solver.Solver, turn match.Turn) Judged {
	position := solver.From(turn.Before)
	rating := known.Rate(position, turn.Guess)
	isWord := len(hangman.Split(turn.Guess)) > 1
	switch {
	case isWord && turn.Hit:
		rating.Chance = 1
	case isWord: // it cost a life, and uncovered nothing
		position.Lives--
		rating.Chance = known.Rate(position, "").Best.Chance
	}
	step := protocol.Step{
		Guess: turn.Guess, Hit: turn.Hit, Words: rating.Best.Candidates, Side: turn.Side,
		Chance: rating.Chance, Best: rating.Best.Letter, BestChance: rating.Best.Chance,
	}
	return Judged{Step: step, Rating: message.New(verdict(turn.Guess, rating)), By: turn.By}
}

// verdict returns the id of the message that says how good a guess was.
func verdict(guess string, rating solver.Rating) string {
	chanceLost := rating.Best.Chance - rating.Chance
	switch {
	case len(hangman.Split(guess)) > 1:
		return "verdict.word"
	case rating.Share == 0:
		return "verdict.impossible"
	case chanceLost <= 0 && (guess == rating.Best.Letter || rating.Share == 1):
		return "verdict.best"
	case chanceLost < 0.02:
		return "verdict.good"
	case chanceLost < 0.1:
		return "verdict.fair"
	}
	return "verdict.poor"
}

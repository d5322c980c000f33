package room

import (
	"context"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// reviewPatience is how long a review may wait for its turns at the solver.
const reviewPatience = 15 * time.Second

// A Judged guess is a step of a review, with a rating in place of its verdict in words.
type Judged struct {
	protocol.Step
	Rating *message.Message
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
	for i, turn := range turns {
		// Each guess takes a turn of its own, so that bots can move in between.
		err := seat.service.options.Thinking.Run(ctx, func() error {
			review[i] = judge(known, turn)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return review, nil
}

func judge(known *solver.Solver, turn match.Turn) Judged {
	rating := known.Rate(solver.From(turn.Before), turn.Guess)
	step := protocol.Step{
		Guess: turn.Guess, Hit: turn.Hit, Words: rating.Best.Candidates,
		Chance: rating.Chance, Best: rating.Best.Letter, BestChance: rating.Best.Chance,
	}
	return Judged{step, message.New(verdict(turn.Guess, rating))}
}

// verdict returns the id of the message that says how good a guess was.
func verdict(guess string, rating solver.Rating) string {
	chanceLost := rating.Best.Chance - rating.Chance
	switch {
	case len(hangman.Split(guess)) > 1:
		return "verdict.word"
	case rating.Best.Candidates == 0:
		return "verdict.unknown"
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

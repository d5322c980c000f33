package room

import (
	"context"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// Review judges the guesses on the seat's board, once the round has ended.
func (seat Seat) Review(ctx context.Context) (protocol.Review, error) {
	var finished *Room
	var turns []match.Turn
	_, err := seat.change(func(r *Room, id int) (_ *Room, err error) {
		finished = r
		turns, err = r.Match.Turns(id)
		return r, err
	})
	if err != nil {
		return protocol.Review{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	review := protocol.Review{Steps: []protocol.Step{}}
	known, err := seat.s.solverFor(finished)
	for i := 0; i < len(turns) && err == nil; i++ {
		err = seat.s.thinking.run(ctx, func() error {
			review.Steps = append(review.Steps, judge(known, turns[i]))
			return nil
		})
	}
	return review, err
}

func judge(known *solver.Solver, turn match.Turn) protocol.Step {
	r := known.Rate(solver.From(turn.Before), turn.Guess)
	step := protocol.Step{Guess: turn.Guess, Hit: turn.Hit, Words: r.Best.Candidates, Chance: r.Chance, Best: r.Best.Letter, BestChance: r.Best.Chance}
	verdict := "poor"
	switch gap := r.Best.Chance - r.Chance; {
	case len(hangman.Split(turn.Guess)) > 1:
		verdict = "word"
	case step.Words == 0:
		verdict = "unknown"
	case r.Share == 0:
		verdict = "impossible"
	case gap <= 0 && (turn.Guess == step.Best || r.Share == 1):
		verdict = "best"
	case gap < 0.02:
		verdict = "good"
	case gap < 0.1:
		verdict = "fair"
	}
	step.Verdict = wording.Text("verdict." + verdict)
	return step
}

package room

import (
	"context"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

const (
	// reviewPatience is how long a review may wait for its turns at the solver.
	reviewPatience = 15 * time.Second
	// maxReviewWork is how long it may work before it starts on no further guess.
	maxReviewWork = 6 * time.Second
)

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
	ctx, cancel := context.WithTimeout(ctx, reviewPatience)
	defer cancel()
	review := make([]Judged, len(turns))
	var worked time.Duration
	for i, turn := range turns {
		if worked > maxReviewWork {
			return nil, refusal.Invalid("room.slow_review")
		}
		// Each guess takes a turn of its own, so that bots can move in between.
		err := seat.service.thinking.Run(ctx, seat.Code, func() error {
			start := time.Now()
			defer func() { worked += time.Since(start) }()
			return seat.service.withSolver(r, func(known *solver.Solver) {
				review[i] = judge(known, r.Match.Secret, turn)
			})
		})
		if err != nil {
			return nil, err
		}
	}
	return review, nil
}

// knows reports whether the secret is among the words that a solver fits to a position.
// If not, its figures are about other words.
func knows(known *solver.Solver, secret match.Secret, position solver.Position) bool {
	lower := secret.Alphabet.Lower(deck.Guessed(secret.Word))
	same := func(word string) bool { return secret.Alphabet.Lower(word) == lower }
	return slices.ContainsFunc(known.Candidates(position), same)
}

func judge(known *solver.Solver, secret match.Secret, turn match.Turn) Judged {
	position := positionOf(turn.Before)
	canJudge := knows(known, secret, position)
	if !canJudge {
		position.Typed = true // the solver may have the word with other capitals
		canJudge = knows(known, secret, position)
	}
	rating := known.Rate(position, turn.Guess)
	isWord := len(secret.Alphabet.Split(turn.Guess)) > 1
	switch {
	case isWord && turn.Hit:
		rating.Chance = 1
	case isWord: // it cost a life, and ruled out only itself
		position.Lives--
		position.Guesses = append(slices.Clip(position.Guesses), turn.Guess)
		rating.Chance = known.Rate(position, "").Best.Chance
	}
	step := protocol.Step{
		Guess: turn.Guess, Hit: turn.Hit, Words: rating.Best.Candidates, Side: turn.Side,
		Chance: rating.Chance, Best: rating.Best.Letter, BestChance: rating.Best.Chance,
	}
	if !canJudge {
		step.Unjudged = true
		return Judged{Step: step, Rating: message.New("verdict.unknown"), By: turn.By}
	}
	return Judged{Step: step, Rating: message.New(verdict(turn.Guess, isWord, rating)), By: turn.By}
}

// verdict returns the id of the message that says how good a guess was.
func verdict(guess string, isWord bool, rating solver.Rating) string {
	chanceLost := rating.Best.Chance - rating.Chance
	switch {
	case isWord:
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

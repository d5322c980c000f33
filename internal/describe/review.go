package describe

import (
	"math"
	"slices"
	"strconv"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// Review gives each guess its verdict, and adds the table.
func Review(judged []room.Judged, l *message.Locale) protocol.Review {
	steps := make([]protocol.Step, len(judged))
	for i, guess := range judged {
		steps[i] = guess.Step
		steps[i].Verdict = l.Render(guess.Rating)
		steps[i].Name = Name(guess.By, l)
	}
	return protocol.Review{Steps: steps, Rows: ReviewRows(steps, l)}
}

// ReviewRows returns the steps of a review as a table, headings first. On a shared board it says who guessed.
func ReviewRows(steps []protocol.Step, l *message.Locale) [][]string {
	rows := [][]string{{
		l.Text("review.guess"), l.Text("review.words"), l.Text("review.chance"),
		l.Text("review.best"), l.Text("review.verdict"),
	}}
	for _, step := range steps {
		rows = append(rows, reviewRow(step, l))
	}
	if slices.ContainsFunc(steps, func(step protocol.Step) bool { return step.Side != 0 }) {
		rows[0] = slices.Insert(rows[0], 1, l.Text("review.name"))
		for i, step := range steps {
			rows[i+1] = slices.Insert(rows[i+1], 1, step.Name)
		}
	}
	return rows
}

func reviewRow(step protocol.Step, l *message.Locale) []string {
	guess := step.Guess + " ✗"
	if step.Hit {
		guess = step.Guess + " ✓"
	}
	if step.Unjudged {
		return []string{guess, "–", "–", "–", step.Verdict}
	}
	percent := func(chance float64) string {
		return l.Text("review.percent", "number", int(math.RoundToEven(100*chance)))
	}
	best := step.Best + " (" + percent(step.BestChance) + ")"
	return []string{guess, strconv.Itoa(step.Words), percent(step.Chance), best, step.Verdict}
}

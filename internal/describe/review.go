package describe

import (
	"math"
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
	}
	return protocol.Review{Steps: steps, Rows: ReviewRows(steps, l)}
}

// ReviewRows returns the steps of a review as a table, headings first.
func ReviewRows(steps []protocol.Step, l *message.Locale) [][]string {
	rows := [][]string{{
		l.Text("review.guess"), l.Text("review.words"), l.Text("review.chance"),
		l.Text("review.best"), l.Text("review.verdict"),
	}}
	percent := func(chance float64) string {
		return l.Text("review.percent", "number", int(math.RoundToEven(100*chance)))
	}
	for _, step := range steps {
		mark := " ✗"
		if step.Hit {
			mark = " ✓"
		}
		best := step.Best + " (" + percent(step.BestChance) + ")"
		rows = append(rows, []string{step.Guess + mark, strconv.Itoa(step.Words), percent(step.Chance), best, step.Verdict})
	}
	return rows
}

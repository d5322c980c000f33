package ui

import (
	"fmt"

	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/protocol"
)

// ReviewRows returns a review as a table, headings first.
func ReviewRows(review protocol.Review) [][]string {
	rows := [][]string{{wording.Text("review.guess"), wording.Text("review.words"), wording.Text("review.chance"), wording.Text("review.best"), wording.Text("review.verdict")}}
	for _, s := range review.Steps {
		mark := map[bool]string{true: " ✓", false: " ✗"}[s.Hit]
		rows = append(rows, []string{s.Guess + mark, fmt.Sprint(s.Words), fmt.Sprintf("%.0f%%", 100*s.Chance), fmt.Sprintf("%s (%.0f%%)", s.Best, 100*s.BestChance), s.Verdict})
	}
	return rows
}

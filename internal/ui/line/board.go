package line

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

func (c *Console) showBoard(v protocol.View) {
	b := v.Board
	c.showFigure(v)
	c.Line(b.Board())
	c.Line("")
	if len(b.Missed) > 0 {
		c.Say("board.missed", "letters", strings.Join(b.Missed, " "))
	}
	c.Say("line.lives", "left", b.TurnsLeft, "lives", b.Lives)
}

func (c *Console) showFigure(v protocol.View) {
	c.Draw("\n" + ui.Figure(c.Theme, v).At(ui.Stage(v)).Text() + "\n")
}

func (c *Console) sayRound(v protocol.View) {
	c.Line("")
	c.Say("line.round", "number", v.WordNumber)
}

func (c *Console) showReview(ctx context.Context, seat ui.Seat) error {
	review, err := seat.Review(ctx)
	if err != nil {
		return err
	}
	c.Line("")
	table := tabwriter.NewWriter(c.out, 0, 0, 3, ' ', 0)
	for _, row := range describe.ReviewRows(review.Steps, c.Locale) {
		fmt.Fprintln(table, usertext.Printable(strings.Join(row, "\t")))
	}
	return table.Flush()
}

// move returns what a typed line means.
func move(text string) protocol.Action {
	if text == "?" {
		return protocol.Action{Type: protocol.ActionHint}
	}
	return protocol.Action{Type: protocol.ActionGuess, Guess: text}
}

var errEnd = errors.New("end of input")

// giveUp ends a word at the end of input. One that was never tried is skipped, and so is no loss.
func giveUp(v protocol.View) protocol.Action {
	if len(v.Board.Guesses) == 0 && v.Can(protocol.ActionSkip) {
		return protocol.Action{Type: protocol.ActionSkip, Round: v.Round}
	}
	return protocol.Action{Type: protocol.ActionResign, Round: v.Round}
}

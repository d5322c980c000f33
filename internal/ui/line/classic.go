package line

import (
	"context"
	"errors"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// ClassicLives is the number of steps in the classic figure.
const ClassicLives = len(classicSteps)

const (
	classicHead = "           O"
	classicArms = classicHead + "\n         / | \\"
	classicBody = classicArms + "\n           |"
)

var classicSteps = [...]string{
	classicHead,
	classicHead + "\n         /",
	classicHead + "\n         / |",
	classicArms,
	classicBody,
	classicBody + "\n         /",
	classicBody + "\n         /   \\",
}

// classicFigure has its label beside the head, or above it if there is no room.
func classicFigure(label string, misses int) string {
	drawing := classicSteps[misses-1]
	width := ansi.StringWidthWc(label)
	if width >= strings.Index(classicHead, "O") {
		return label + "\n" + drawing
	}
	return label + drawing[width:]
}

// Classic plays the classic console game on the seat's one word.
func Classic(ctx context.Context, c *Console, seat ui.Seat) error {
	v, err := seat.View(ctx)
	c.Say("classic.welcome")
	for err == nil && v.Phase == protocol.PhasePlaying {
		c.Line("")
		c.Say("classic.board", "board", v.Board.Board())
		v, err = classicTurn(ctx, c, seat, v)
	}
	if err != nil {
		return err
	}
	c.Line("")
	if v.Board.State == hangman.Won {
		c.Say("classic.won")
		c.Say("classic.word", "word", v.Word)
	} else {
		c.Say("classic.lost", "word", v.Word)
	}
	return nil
}

// classicTurn asks until it gets a new letter.
func classicTurn(ctx context.Context, c *Console, seat ui.Seat, v protocol.View) (protocol.View, error) {
	alphabet, err := hangman.NewAlphabet(v.Lang)
	if err != nil {
		return v, err
	}
	for {
		text, ok := c.Ask("classic.ask")
		if !ok {
			return seat.Act(ctx, giveUp(v))
		}
		text = strings.TrimSpace(text)
		next, err := seat.Act(ctx, protocol.Action{Type: protocol.ActionGuess, Round: v.Round, Guess: text})
		key, _ := alphabet.Key(text)
		switch {
		case errors.Is(err, protocol.ErrNotOneLetter):
			c.Say("classic.not_one_letter")
		case errors.Is(err, protocol.ErrNoKey):
			c.Say("classic.no_key", "guess", text)
		case errors.Is(err, protocol.ErrNotLetter):
			c.Say("classic.not_letter", "guess", text)
		case err == nil && next.Board.Last.Result == protocol.ResultRepeated:
			c.Say("line.repeated", "guess", key)
		case err == nil && next.Board.Last.Result == protocol.ResultMissed:
			c.Say("classic.missed", "guess", key)
			c.Draw(classicFigure(c.Locale.Text("classic.figure"), next.Board.Misses))
			return next, nil
		default:
			return next, err
		}
	}
}

package line

import (
	"context"
	"errors"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// ClassicLives is the number of steps in the classic figure.
const ClassicLives = len(classicSteps)

const (
	classicHead = "Hangman:   O"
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

// Classic plays the classic console game on the seat's one word.
func Classic(ctx context.Context, c *Console, seat ui.Seat) error {
	v, err := seat.View(ctx)
	c.Say("Let's play Hangman!")
	for err == nil && v.Phase == protocol.PhasePlaying {
		c.Say("\nWord to guess: %s", v.Board.Board())
		v, err = classicTurn(ctx, c, seat, v)
	}
	if err != nil {
		return err
	}
	if v.Board.State == hangman.Won {
		c.Say("\nThat's right! You won!\nThe word is %s.", v.Word)
	} else {
		c.Say("\nSorry, you lost. The word is %s.", v.Word)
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
		text, ok := c.Ask("Please enter a letter to guess: ")
		if !ok {
			return seat.Act(ctx, giveUp(v))
		}
		text = strings.TrimSpace(text)
		next, err := seat.Act(ctx, protocol.Action{Type: protocol.ActionGuess, Round: v.Round, Guess: text})
		key, _ := alphabet.Key(text)
		switch {
		case errors.Is(err, protocol.ErrNotOneLetter):
			c.Say("Please enter exactly one letter.")
		case errors.Is(err, protocol.ErrNoKey):
			c.Say("'%s' is not a letter of this word's alphabet.", usertext.Printable(text))
		case errors.Is(err, protocol.ErrNotLetter):
			c.Say("'%s' is not a letter.", usertext.Printable(text))
		case err == nil && next.Board.Last.Result == protocol.ResultRepeated:
			c.Say("You already guessed '%s'.", key)
		case err == nil && next.Board.Last.Result == protocol.ResultMissed:
			c.Say("Sorry, there is no letter '%s' in the word.", key)
			c.Say("%s", classicSteps[next.Board.Misses-1])
			return next, nil
		default:
			return next, err
		}
	}
}

package line

import (
	"errors"
	"strings"

	"github.com/hangman/hangman"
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

// Classic plays the classic console game on one word.
func Classic(c *Console, game hangman.Game) {
	c.Say("Let's play Hangman!")
	for !game.State().Over() {
		c.Say("\nWord to guess: %s", game.Tally().Board())
		game = classicTurn(c, game)
	}
	word := strings.Join(game.Letters(), "")
	if game.State() == hangman.Won {
		c.Say("\nThat's right! You won!\nThe word is %s.", word)
	} else {
		c.Say("\nSorry, you lost. The word is %s.", word)
	}
}

// classicTurn asks until it gets a new letter.
func classicTurn(c *Console, game hangman.Game) hangman.Game {
	for {
		text, ok := c.Ask("Please enter a letter to guess: ")
		if !ok {
			return game.Resign()
		}
		text = strings.TrimSpace(text)
		next, err := game.MakeMove(text)
		key, _ := game.Alphabet().Key(text)
		switch {
		case errors.Is(err, hangman.ErrNotOneLetter):
			c.Say("Please enter exactly one letter.")
		case errors.Is(err, hangman.ErrNoKey):
			c.Say("'%s' is not a letter of this word's alphabet.", Printable(text))
		case err != nil:
			c.Say("'%s' is not a letter.", Printable(text))
		case next.State() == hangman.AlreadyUsed:
			c.Say("You already guessed '%s'.", key)
		case next.TurnsLeft() < game.TurnsLeft():
			c.Say("Sorry, there is no letter '%s' in the word.", key)
			c.Say("%s", classicSteps[ClassicLives-next.TurnsLeft()-1])
			return next
		default:
			return next
		}
	}
}

package line

import (
	"errors"
	"strings"

	"github.com/hangman/hangman"
)

// A Round is a game and the hint for its word.
type Round struct {
	Game hangman.Game
	Hint string
	Note string // said before the round
}

// Play runs the everyday game on each round that deal gives it, until deal
// returns false or the input ends.
func Play(c *Console, deal func(n int) (Round, bool)) {
	c.Say("Guess a letter or the whole word. ? gives a hint, and Ctrl-D ends the game.")
	won, lost, streak := 0, 0, 0
	for n, more := 0, true; more; n++ {
		var round Round
		if round, more = deal(n); !more {
			return
		}
		if round.Note != "" {
			c.Say("\n%s", round.Note)
		}
		c.Say("\nRound %d", n+1)
		var game hangman.Game
		game, more = playRound(c, round)
		switch {
		case game.State() == hangman.Won:
			won, streak = won+1, streak+1
		case more || len(game.Used()) > 0:
			lost, streak = lost+1, 0
		}
		c.Say("Score: %d won, %d lost, streak %d", won, lost, streak)
	}
}

func playRound(c *Console, round Round) (game hangman.Game, more bool) {
	game, more = round.Game, true
	showBoard(c, game)
	for !game.State().Over() {
		var text string
		if text, more = c.Ask("Guess: "); !more {
			game = game.Resign()
			c.Say("\n%s", game.Tally().Board())
			break
		}
		game = playMove(c, game, round.Hint, strings.TrimSpace(text))
	}
	word := strings.Join(game.Letters(), "")
	if game.State() == hangman.Won {
		c.Say("You won! The word is %s.", word)
	} else {
		c.Say("You lost. The word is %s.", word)
	}
	return game, more
}

func playMove(c *Console, game hangman.Game, hint, text string) hangman.Game {
	if text == "?" && hint != "" {
		c.Say("Hint: %s", hint)
		return game
	}
	next, err := game.MakeMove(text)
	if text == "?" {
		next, err = game.Reveal()
	}
	shown := Printable(game.Alphabet().Lower(text))
	switch {
	case text == "":
		c.Say("Type a letter, the whole word, or ? for a hint.")
	case errors.Is(err, hangman.ErrLastLife):
		c.Say("This word has no hint, and uncovering a letter would cost your last life.")
	case err != nil:
		c.Say("The %v. That costs nothing.", err)
	case next.State() == hangman.AlreadyUsed:
		c.Say("You already guessed '%s'.", shown)
	case text == "?":
		c.Say("This word has no hint, so here is a letter for a life.")
	case next.TurnsLeft() < game.TurnsLeft():
		c.Say("No, not '%s'.", shown)
	default:
		c.Say("Yes, '%s'!", shown)
	}
	if err == nil && next.State() != hangman.AlreadyUsed {
		showBoard(c, next)
	}
	return next
}

func showBoard(c *Console, game hangman.Game) {
	c.Say("\n%s\n\n%s\n", gallows(game.Lives()-game.TurnsLeft(), game.Lives()), game.Tally().Board())
	if missed := game.Misses(); len(missed) > 0 {
		c.Say("Missed: %s", strings.Join(missed, " "))
	}
	c.Say("Lives: %d of %d", game.TurnsLeft(), game.Lives())
}

package line

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/wordsearch"
)

// AskSquare asks for a size until it gets one, and returns a random square.
func AskSquare(c *Console, seed int64) (wordsearch.Grid, bool) {
	for {
		text, ok := c.Ask("wordfind.ask_size")
		if !ok {
			return nil, false
		}
		side, _ := strconv.Atoi(strings.TrimSpace(text))
		if grid, err := wordsearch.Random(side, seed); err == nil {
			return grid, true
		}
		c.Say("wordfind.bad_size", "most", wordsearch.MaxSide)
	}
}

// Wordfind strikes out of a grid the words that the player names.
func Wordfind(c *Console, grid wordsearch.Grid) {
	c.Draw(grid.String())
	for {
		text, ok := c.Ask("wordfind.ask_word")
		if text = strings.TrimSpace(text); !ok || text == "9" {
			return
		}
		place, found := grid.Find(text)
		if !found || slices.ContainsFunc(hangman.Split(text), func(piece string) bool { return !hangman.IsLetter(piece) }) {
			c.Say("wordfind.not_found")
			continue
		}
		grid = grid.StrikeOut(place)
		c.Draw(grid.String())
	}
}

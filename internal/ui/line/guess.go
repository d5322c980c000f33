package line

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

const undo = "undo"

// Guess has the computer guess a word that the player thinks of.
func Guess(c *Console, s *solver.Solver, lives int) {
	c.Say("Think of a word. Answer each letter with its places, such as 2 5, or with no.\nType %s to take back an answer.", undo)
	var history []solver.Position
	for unknown := false; ; {
		if len(history) == 0 {
			length, ok := askLength(c)
			if !ok {
				return
			}
			history = append(history, solver.Position{Board: slices.Repeat([]string{hangman.Blank}, length), Lives: lives, Typed: true})
		}
		p := history[len(history)-1]
		showGuessing(c, p, lives)
		next := s.Suggest(p)
		if next.Candidates == 0 && next.Letter != "" && !unknown {
			c.Say("I know no word like that. If an answer was wrong, type %s; else I will guess on.", undo)
		}
		unknown = next.Candidates == 0
		after, err := askAnswer(c, p, next.Letter)
		switch {
		case errors.Is(err, errUndo):
			history = history[:len(history)-1]
		case err != nil:
			return
		default:
			history = append(history, after)
		}
	}
}

var errUndo = errors.New(undo)

func askLength(c *Console) (int, bool) {
	for {
		text, ok := c.Ask("How many letters has it? ")
		if n, err := strconv.Atoi(strings.TrimSpace(text)); !ok || err == nil && n >= 1 && n <= hangman.MaxLetters {
			return n, ok
		}
		c.Say("Please enter a number from 1 to %d.", hangman.MaxLetters)
	}
}

func showGuessing(c *Console, p solver.Position, lives int) {
	var letters, numbers string
	for i, letter := range p.Board {
		letters, numbers = letters+fmt.Sprintf("%3s", letter), numbers+fmt.Sprintf("%3d", i+1)
	}
	v := protocol.View{Board: &protocol.Board{Lives: lives, Misses: lives - p.Lives}}
	if !slices.Contains(p.Board, hangman.Blank) {
		v.Board.State = hangman.Won
	}
	c.Say("\n%s\n\n%s\n%s\n", ui.Figure(c.Theme, v).At(ui.Stage(v)).Text(), letters, numbers)
}

// askAnswer asks about a letter. With none, the game is over, unless the last answer is taken back.
func askAnswer(c *Console, p solver.Position, letter string) (solver.Position, error) {
	question := fmt.Sprintf("Where is '%s'? ", letter)
	if letter == "" {
		question = "Press Enter to end, or type " + undo + ": "
		if slices.Contains(p.Board, hangman.Blank) {
			c.Say("I give up. You win!")
		} else {
			c.Say("Your word is %s!", strings.Join(p.Board, ""))
		}
	}
	for {
		text, ok := c.Ask(question)
		if text = strings.ToLower(strings.TrimSpace(text)); text == undo || text == "u" && letter != "u" {
			return p, errUndo
		} else if !ok || letter == "" {
			return p, errEnd
		}
		places, ok := parsePlaces(text)
		if !ok {
			c.Say("Please enter places from 1 to %d, or no, or %s.", len(p.Board), undo)
		} else if after, err := p.Answer(letter, places...); err != nil {
			c.Say("%s Answer again, or type %s.", ui.Sentence(err), undo)
		} else {
			return after, nil
		}
	}
}

// parsePlaces reads numbers, or a word for none.
func parsePlaces(text string) (places []int, ok bool) {
	if slices.Contains([]string{"no", "n", "0", "-", "nowhere"}, text) {
		return nil, true
	}
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == ',' }) {
		place, err := strconv.Atoi(field)
		if err != nil {
			return nil, false
		}
		places = append(places, place)
	}
	return places, places != nil
}

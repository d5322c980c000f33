package line

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// undoWord returns what a player types to take back an answer. The English word works too.
func undoWord(l *message.Locale) string { return l.Text("guess.undo") }

// noWord returns what a player types for a letter that is not in the word.
func noWord(l *message.Locale) string { return l.Text("guess.no") }

// Guess has the computer guess a word that the player thinks of.
func Guess(c *Console, s *solver.Solver, lives int) {
	undo := undoWord(c.Locale)
	c.Say("guess.how", "no", noWord(c.Locale))
	c.Say("guess.how_to_undo", "undo", undo)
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
			c.Say("guess.unknown", "undo", undo)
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

var errUndo = errors.New("undo")

func askLength(c *Console) (int, bool) {
	for {
		text, ok := c.Ask("guess.ask_length")
		if n, err := strconv.Atoi(strings.TrimSpace(text)); !ok || err == nil && n >= 1 && n <= hangman.MaxLetters {
			return n, ok
		}
		c.Say("guess.bad_length", "most", hangman.MaxLetters)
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
	c.showFigure(v)
	c.Draw(letters + "\n" + numbers + "\n")
}

// askAnswer asks about a letter. With none, the game is over, unless the last answer is taken back.
func askAnswer(c *Console, p solver.Position, letter string) (solver.Position, error) {
	undo, no := undoWord(c.Locale), noWord(c.Locale)
	question := message.New("guess.ask_places", "letter", letter)
	if letter == "" {
		question = message.New("guess.ask_end", "undo", undo)
		if slices.Contains(p.Board, hangman.Blank) {
			c.Say("guess.lost")
		} else {
			c.Say("guess.won", "word", strings.Join(p.Board, ""))
		}
	}
	for {
		text, ok := c.Ask(question.ID, question.Args...)
		text = strings.ToLower(strings.TrimSpace(text))
		if text == undo || text == undoWord(message.English) || text == "u" && letter != "u" {
			return p, errUndo
		} else if !ok || letter == "" {
			return p, errEnd
		}
		places, ok := parsePlaces(text, no)
		if !ok {
			c.Say("guess.bad_places", "most", len(p.Board), "no", no, "undo", undo)
		} else if after, err := p.Answer(letter, places...); err != nil {
			c.Say("guess.again", "problem", c.Locale.Sentence(err), "undo", undo)
		} else {
			return after, nil
		}
	}
}

// parsePlaces reads numbers, or a word for none.
func parsePlaces(text, no string) (places []int, ok bool) {
	if slices.Contains([]string{no, "no", "n", "0", "-", "nowhere"}, text) {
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

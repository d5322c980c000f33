package hangman

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// Blank stands in a [Tally] for a hidden letter.
const Blank = "_"

// A Tally is all that a player may see of a game.
type Tally struct {
	State     State    `json:"game_state"`
	TurnsLeft int      `json:"turns_left"`
	Letters   []Letter `json:"letters"`
	Guesses   []string `json:"guesses"` // sorted
}

// A Letter is one place on the board. In JSON it is a string, or a string in
// an array if it was missed.
type Letter struct {
	Text   string // the character, or Blank
	Missed bool   // it shows only because the game was lost
}

// Tally returns what a player may see. The hidden letters appear only once the
// game is over.
func (g Game) Tally() Tally {
	letters := make([]Letter, len(g.secret.cells()))
	for i, c := range g.secret.cells() {
		switch {
		case !g.hides(c):
			letters[i] = Letter{Text: c.text}
		case g.state == Lost:
			letters[i] = Letter{Text: c.text, Missed: true}
		default:
			letters[i] = Letter{Text: Blank}
		}
	}
	return Tally{g.state, g.turnsLeft, letters, g.Used()}
}

// Board returns the letters as a line, such as "_ a _ _" or "f [o] x".
func (t Tally) Board() string {
	places := make([]string, len(t.Letters))
	for i, l := range t.Letters {
		places[i] = l.String()
	}
	return strings.Join(places, " ")
}

// String returns the character, in square brackets if it was missed.
func (l Letter) String() string {
	if l.Missed {
		return "[" + l.Text + "]"
	}
	return l.Text
}

// MarshalJSON writes "a", or ["a"] for a missed letter.
func (l Letter) MarshalJSON() ([]byte, error) {
	if l.Missed {
		return json.Marshal([]string{l.Text})
	}
	return json.Marshal(l.Text)
}

// UnmarshalJSON reads what [Letter.MarshalJSON] wrote.
func (l *Letter) UnmarshalJSON(data []byte) error {
	*l = Letter{}
	if !strings.HasPrefix(string(data), "[") {
		return json.Unmarshal(data, &l.Text)
	}
	var missed []string
	if err := json.Unmarshal(data, &missed); err != nil || len(missed) != 1 {
		return message.Error("rule.missed_letter")
	}
	*l = Letter{Text: missed[0], Missed: true}
	return nil
}

// String describes the game as a player sees it.
func (g Game) String() string {
	return fmt.Sprintf("%s: %s (%s, %d left)", g.name, g.Tally().Board(), g.state, g.turnsLeft)
}

// GoString is [Game.String], so that %#v shows no more than %v.
func (g Game) GoString() string { return g.String() }

// MarshalJSON writes the game's [Tally], never its secret.
func (g Game) MarshalJSON() ([]byte, error) { return json.Marshal(g.Tally()) }

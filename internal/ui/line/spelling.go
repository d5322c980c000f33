package line

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// Spell asks for each word of a spelling match for one, until the match or the input ends.
func Spell(ctx context.Context, c *Console, seat ui.Seat) error {
	view, err := seat.View(ctx)
	if err != nil {
		return err
	}
	c.Say("line.spell_how", "key", endKey(runtime.GOOS))
	c.sayKeys(view)
	var asked int
	var missed []string
	for err == nil && view.Phase == protocol.PhasePlaying {
		view, err = c.askSpelling(ctx, seat, view)
		if err != nil {
			break
		}
		asked++
		if view.Board.State != hangman.Won {
			missed = append(missed, view.Word)
		}
		c.showComparison(view)
		if view.Phase == protocol.PhaseBetween {
			view, err = seat.Act(ctx, protocol.Action{Type: protocol.ActionNext, Round: view.Round})
		}
	}
	if err != nil && !errors.Is(err, errEnd) {
		return err
	}
	c.Line("")
	c.Say("line.spell_score", "right", asked-len(missed), "asked", asked)
	if len(missed) > 0 {
		c.Say("line.spell_missed", "words", strings.Join(missed, ", "))
	}
	return nil
}

// askSpelling returns the view that an answer has left.
func (c *Console) askSpelling(ctx context.Context, seat ui.Seat, view protocol.View) (protocol.View, error) {
	c.Line("")
	c.Say("line.spell_clue", "number", view.WordNumber, "rounds", view.Settings.Rounds, "clue", view.Board.Hint)
	for {
		text, ok := c.Ask("line.spell_ask")
		text = strings.TrimSpace(text)
		if !ok || text == "/quit" {
			return view, errEnd
		}
		if strings.HasPrefix(text, "/") { // a command that only a room has, which must not cost the try
			c.Say("line.spell_how", "key", endKey(runtime.GOOS))
			continue
		}
		action := answer(text)
		action.Round = view.Round
		next, err := seat.Act(ctx, action)
		if !ui.IsRefusal(err) {
			return next, err
		}
		c.Line(c.Locale.Sentence(err))
	}
}

// answer returns what a typed line means in spelling.
func answer(text string) protocol.Action {
	if text == "?" {
		return protocol.Action{Type: protocol.ActionResign}
	}
	return protocol.Action{Type: protocol.ActionAnswer, Answer: text}
}

// sayKeys lists the letters that a keyboard may lack, to be copied.
func (c *Console) sayKeys(v protocol.View) {
	if keys := v.Board.Spelling.Keys; len(keys) > 0 {
		c.Say("line.spell_keys", "keys", strings.Join(keys, " "))
	}
}

// showComparison says how a word has ended, and what differed.
func (c *Console) showComparison(v protocol.View) {
	c.showFaults(v.Board.Spelling)
	c.Line(describe.Outcome(&v, c.Locale))
}

// showFaults prints a wrong answer with each fault in brackets, and then what each should have been.
func (c *Console) showFaults(s *protocol.Spelling) {
	if len(s.Notes) == 0 {
		return
	}
	var marked strings.Builder
	for _, place := range s.Letters {
		switch place.Fault {
		case "":
			marked.WriteString(place.Typed)
		case protocol.FaultMissing:
			marked.WriteString("[" + hangman.Blank + "]")
		default:
			marked.WriteString("[" + place.Typed + "]")
		}
	}
	c.Say("line.spell_typed", "answer", marked.String())
	for _, note := range s.Notes {
		c.Line("  " + note)
	}
}

// Package describe puts what the engine returns into one reader's words. Every
// front end shows these same texts, so none works them out for itself.
package describe

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// View fills in a view's names and sentences, and returns it. It knows only
// the view, so it can give nothing away.
func View(bare match.View, l *message.Locale) protocol.View {
	v := withNames(bare, l)
	v.Status = status(&v, l)
	AddSummaries(&v, l)
	if v.Board != nil {
		v.Board.Spoken = spoken(v.Board.Letters, l)
		v.News = news(&v, l)
	}
	if v.Board != nil && v.Board.Spelling != nil {
		v.Board.Spelling.Notes = faultNotes(v.Board.Spelling.Letters, l)
	}
	return v
}

// AddSummaries gives a view its facts and its sides' notes, which an older server does not send.
func AddSummaries(v *protocol.View, l *message.Locale) {
	v.Facts = facts(v, l)
	addNotes(v, l)
}

// spoken reads a board aloud, as in "c, blank, t".
func spoken(letters []hangman.Letter, l *message.Locale) string {
	blank := l.Text("board.blank")
	parts := make([]string, len(letters))
	for i, letter := range letters {
		switch letter.Text {
		case hangman.Blank:
			parts[i] = blank
		case " ":
			parts[i] = l.Text("board.space")
		default:
			parts[i] = letter.Text
		}
	}
	return strings.Join(parts, ", ")
}

// facts returns the short texts of a game's heading. A game of one word keeps no count and no score.
func facts(v *protocol.View, l *message.Locale) (facts []string) {
	rounds := v.Settings.Rounds
	if v.Paused {
		facts = append(facts, l.Text("game.paused"))
	}
	if v.Settings.Evil {
		facts = append(facts, l.Text("game.evil"))
	}
	counting := v.WordNumber > 0 && rounds != 1
	if counting && rounds > 0 {
		facts = append(facts, l.Text("game.word_of", "number", v.WordNumber, "rounds", rounds))
	} else if counting {
		facts = append(facts, l.Text("game.word", "number", v.WordNumber))
	}
	if v.Settings.Points > 0 {
		facts = append(facts, l.Text("game.first_to", "n", v.Settings.Points))
	}
	if !counting || v.You.Side == 0 {
		return facts
	}
	facts = append(facts, l.Text("game.score", "score", v.Own().Score))
	if v.Players == 1 {
		facts = append(facts, l.Text("game.streak", "streak", v.Own().Streak))
	}
	return facts
}

// addNotes says how each side stands. In a race of 200 most stand alike, so each text is made only once.
func addNotes(v *protocol.View, l *message.Locale) {
	texts := map[note]string{{}: ""}
	for i, side := range v.Sides {
		n := noteOf(side, v.Phase)
		if n.id == "side.progress" && isSpelling(v) {
			n = note{id: "side.spelling"}
		}
		_, made := texts[n]
		if !made {
			texts[n] = l.Text(n.id, "found", n.found, "of", n.of, "n", n.misses)
		}
		v.Sides[i].Note = texts[n]
	}
}

// A note is the id of a side's note, and its numbers. The zero value is no note.
type note struct {
	id                string
	found, of, misses int
}

func noteOf(side protocol.Side, phase protocol.Phase) note {
	isHere := func(p protocol.Player) bool { return !p.Away }
	progress := side.Progress
	switch {
	case side.Turn:
		return note{id: "side.turn"}
	case len(side.Players) > 0 && !slices.ContainsFunc(side.Players, isHere):
		return note{id: "side.away"}
	case progress == nil || phase == protocol.PhaseOver || phase == protocol.PhaseLobby:
		return note{}
	case progress.Solved:
		return note{id: "side.solved"}
	case progress.Done:
		return note{id: "side.out"}
	}
	return note{"side.progress", progress.Found, progress.Of, progress.Misses}
}

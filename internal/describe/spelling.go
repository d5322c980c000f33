package describe

import (
	"cmp"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

func isSpelling(v *protocol.View) bool { return v.Settings.Activity == protocol.ActivitySpelling }

// spellingStatus says what happens next while a word is being spelt.
func spellingStatus(v *protocol.View, l *message.Locale) string {
	switch {
	case v.You.SetWord:
		return l.Text("status.own_word")
	case v.Can(protocol.ActionAnswer):
		return l.Text("status.spell")
	case v.Board.Late:
		return l.Text("status.late")
	case v.Board.State == hangman.Won:
		return l.Text("status.spelt_wait")
	case v.Board.State == hangman.Lost:
		return l.Text("status.lost_wait")
	}
	return l.Text("status.spelling")
}

// spellingNews leaves an answer to speak for itself.
func spellingNews(last *protocol.Move, l *message.Locale) string {
	if last.Guess != "" || last.Result == protocol.ResultHinted {
		return ""
	}
	return l.Text("news.own." + string(last.Result))
}

// faultNotes says what differs between an answer and its word, a place at a time.
func faultNotes(compared []protocol.Compared, l *message.Locale) (notes []string) {
	name := func(letter string) string {
		if letter == " " {
			return l.Text("fault.space")
		}
		return l.Text("fault.letter", "letter", letter)
	}
	for _, place := range compared {
		if place.Fault != "" {
			letter := name(cmp.Or(place.Wanted, place.Typed))
			notes = append(notes, l.Text("fault."+string(place.Fault), "letter", letter, "typed", name(place.Typed)))
		}
	}
	return notes
}

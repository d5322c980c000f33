package describe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

func isShared(v *protocol.View) bool { return v.Settings.Teams > 0 }

// sideName returns the name of the first side that passes a test, or "".
func sideName(v *protocol.View, is func(protocol.Side) bool) string {
	i := slices.IndexFunc(v.Sides, is)
	if i >= 0 {
		return v.Sides[i].Name
	}
	return ""
}

// movingSide names the side that made the last move.
func movingSide(v *protocol.View) string {
	return sideName(v, func(s protocol.Side) bool { return s.Number == v.Board.Last.Side })
}

// news says what has just happened on the board.
func news(v *protocol.View, l *message.Locale) string {
	last := v.Board.Last
	if last == nil {
		return ""
	}
	if isSpelling(v) {
		return spellingNews(last, l)
	}
	if !isShared(v) {
		return l.Text("news.own."+string(last.Result), "guess", last.Guess)
	}
	return l.Text("news.shared."+string(last.Result), "name", cmp.Or(last.Name, movingSide(v)), "guess", last.Guess)
}

// status says what happens next.
func status(v *protocol.View, l *message.Locale) string {
	switch {
	case v.Paused && v.Phase == protocol.PhasePlaying:
		return l.Text("status.paused")
	case v.Phase == protocol.PhasePlaying && isSpelling(v):
		return spellingStatus(v, l)
	case v.Phase == protocol.PhasePlaying:
		return playing(v, l)
	case v.Phase == protocol.PhaseBetween:
		return Outcome(v, l)
	case v.Phase == protocol.PhaseOver:
		return strings.TrimSpace(Outcome(v, l) + " " + Verdict(v, l))
	case v.Setter != "":
		return l.Text("status.await_setter", "name", v.Setter)
	case v.Phase == protocol.PhaseWaiting && (v.You.Host || v.Can(protocol.ActionSecret)):
		return l.Text("status.type_secret")
	case v.Phase == protocol.PhaseWaiting:
		return l.Text("status.await_secret")
	case v.Can(protocol.ActionStart):
		return l.Text("status.ready")
	case v.You.Host:
		return l.Text("status.await_players")
	}
	return l.Text("status.await_start")
}

func playing(v *protocol.View, l *message.Locale) string {
	switch {
	case v.You.SetWord && (!isShared(v) || v.Own().Turn):
		return l.Text("status.own_word")
	case isShared(v) && v.Can(protocol.ActionGuess) && !v.Settings.OneScreen:
		return l.Text("status.your_turn")
	case isShared(v):
		return l.Text("status.their_turn", "name", sideName(v, func(s protocol.Side) bool { return s.Turn }))
	case v.Can(protocol.ActionGuess):
		return l.Text("status.guess")
	case v.Board != nil && v.Board.Late:
		return l.Text("status.late")
	case v.Board != nil && v.Board.State == hangman.Won:
		return l.Text("status.solved_wait")
	case v.Board != nil && v.Board.State == hangman.Lost:
		return l.Text("status.lost_wait")
	}
	return l.Text("status.racing")
}

// Word returns the word that has ended, with its reading if it has one.
func Word(v *protocol.View, l *message.Locale) string {
	if v.Reading == "" {
		return v.Word
	}
	return l.Text("status.read_as", "word", v.Word, "reading", v.Reading)
}

// Outcome says how a word ended.
func Outcome(v *protocol.View, l *message.Locale) string {
	b, word := v.Board, Word(v, l)
	switch {
	case b == nil:
		return ""
	case b.State == hangman.Won && isShared(v):
		return l.Text("status.point", "name", movingSide(v), "word", word)
	case b.State == hangman.Won:
		return l.Text("status.won", "word", word)
	case isShared(v):
		return l.Text("status.no_point", "word", word)
	}
	return l.Text("status.word", "word", word)
}

// Verdict says how a match ended.
func Verdict(v *protocol.View, l *message.Locale) string {
	switch {
	case len(v.Sides) == 1 && v.You.Side == 1:
		return l.Text("status.finished", "won", v.Own().Won, "played", v.WordNumber)
	case len(v.Winners) == 0:
		return l.Text("status.no_winner")
	case len(v.Winners) == 1:
		return l.Text("status.winner", "name", v.Winners[0])
	}
	return l.Text("status.tie", "names", l.List(v.Winners))
}

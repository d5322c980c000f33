package wording

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// Describe adds the sentences to a view. It knows only the view, so it can give nothing away.
func Describe(v *protocol.View) {
	v.Status = status(v)
	if v.Board == nil {
		return
	}
	v.Board.Spoken = Spoken(v.Board.Letters)
	if last := v.Board.Last; last != nil {
		v.News = news(v, last)
	}
}

// Spoken reads a board aloud, as in "c, blank, t".
func Spoken(letters []hangman.Letter) string {
	parts := make([]string, len(letters))
	for i, letter := range letters {
		switch parts[i] = letter.Text; letter.Text {
		case hangman.Blank:
			parts[i] = Text("board.blank")
		case " ":
			parts[i] = Text("board.space")
		}
	}
	return strings.Join(parts, ", ")
}

func sideName(v *protocol.View, is func(protocol.Side) bool) string {
	if i := slices.IndexFunc(v.Sides, is); i >= 0 {
		return v.Sides[i].Name
	}
	return ""
}

func mover(v *protocol.View, last *protocol.Move) string {
	return sideName(v, func(s protocol.Side) bool { return s.Number == last.Side })
}

func isShared(v *protocol.View) bool { return v.Settings.Teams > 0 }

func news(v *protocol.View, last *protocol.Move) string {
	key, name := "news.own."+string(last.Result), last.Name
	if isShared(v) {
		key = "news.shared." + string(last.Result)
	}
	if name == "" {
		name = mover(v, last)
	}
	return Text(key, "name", name, "guess", last.Guess)
}

func status(v *protocol.View) string {
	switch {
	case v.Phase == protocol.PhasePlaying:
		return playing(v)
	case v.Phase == protocol.PhaseBetween:
		return Outcome(v)
	case v.Phase == protocol.PhaseOver:
		return strings.TrimSpace(Outcome(v) + " " + Verdict(v))
	case v.Phase == protocol.PhaseWaiting && v.You.Host:
		return Text("status.type_secret")
	case v.Phase == protocol.PhaseWaiting:
		return Text("status.await_secret")
	case v.Can(protocol.ActionStart):
		return Text("status.ready")
	case v.You.Host:
		return Text("status.await_players")
	}
	return Text("status.await_start")
}

func playing(v *protocol.View) string {
	turn := sideName(v, func(s protocol.Side) bool { return s.Turn })
	switch {
	case isShared(v) && v.Can(protocol.ActionGuess) && !v.Settings.OneScreen:
		return Text("status.your_turn")
	case isShared(v):
		return Text("status.their_turn", "name", turn)
	case v.Can(protocol.ActionGuess):
		return Text("status.guess")
	case v.Board != nil && v.Board.State == hangman.Won:
		return Text("status.solved_wait")
	case v.Board != nil && v.Board.State == hangman.Lost:
		return Text("status.lost_wait")
	}
	return Text("status.racing")
}

// Outcome says how a word ended.
func Outcome(v *protocol.View) string {
	switch b := v.Board; {
	case b == nil:
		return ""
	case b.State == hangman.Won && isShared(v):
		return Text("status.point", "name", mover(v, b.Last), "word", v.Word)
	case b.State == hangman.Won:
		return Text("status.won", "word", v.Word)
	case isShared(v):
		return Text("status.no_point", "word", v.Word)
	}
	return Text("status.word", "word", v.Word)
}

// Verdict says how a match ended.
func Verdict(v *protocol.View) string {
	switch {
	case len(v.Sides) == 1 && v.You.Side == 1:
		return Text("status.finished", "won", v.Own().Won, "played", v.WordNumber)
	case len(v.Winners) == 0:
		return Text("status.no_winner")
	case len(v.Winners) == 1:
		return Text("status.winner", "name", v.Winners[0])
	}
	return Text("status.tie", "names", strings.Join(v.Winners, ", "))
}

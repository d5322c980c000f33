package describe

import (
	"strings"

	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
)

// The marks of a guess in a shared result. They differ in shape as well as in colour.
const (
	hitMark  = "🟩"
	missMark = "❌"
)

// DailyShare returns the lines of a result to pass on. They hold no letter of the word and no guess.
func DailyShare(r daily.Result, l *message.Locale) []string {
	var marks strings.Builder
	for _, hit := range r.Own.Hits {
		if hit {
			marks.WriteString(hitMark)
		} else {
			marks.WriteString(missMark)
		}
	}
	lines := []string{l.Text("daily.share.title", "date", r.Date, "lang", r.Lang)}
	if marks.Len() > 0 {
		lines = append(lines, marks.String())
	}
	return append(lines, l.Text("daily.share.score", "own", playScore(r.Own), "best", playScore(r.Best)))
}

func playScore(p room.Play) *message.Message {
	if !p.Won {
		return message.New("daily.unsolved")
	}
	return message.New("daily.misses", "n", p.Misses())
}

// DailyComparison says how a try stands against the best play.
func DailyComparison(r daily.Result, l *message.Locale) string {
	own, best := r.Own.Misses(), r.Best.Misses()
	standard := l.Text("daily.best.misses", "n", best)
	switch {
	case !r.Best.Won:
		standard = l.Text("daily.best.lost")
	case best == 0:
		standard = l.Text("daily.best.clean")
	}
	switch {
	case !r.Own.Won:
		return standard
	case own < best:
		return standard + " " + l.Text("daily.beaten")
	case own == best:
		return standard + " " + l.Text("daily.matched")
	}
	return standard + " " + l.Text("daily.behind", "n", own)
}

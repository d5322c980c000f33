package describe_test

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
)

// playOf reads + for a hit and - for a miss. A play that ends with a hit has won.
func playOf(marks string) room.Play {
	play := room.Play{Won: strings.HasSuffix(marks, "+")}
	for _, mark := range marks {
		play.Hits = append(play.Hits, mark == '+')
	}
	return play
}

func TestATryIsComparedWithTheBestPlay(t *testing.T) {
	for _, c := range []struct{ own, best, want string }{
		{"++", "-++", "misses 1 letter on this word. You beat it!"},
		{"++", "++", "misses no letter on this word. You matched it!"},
		{"---+", "--+", "misses 2 letters on this word. You missed 3."},
		{"", "--+", "misses 2 letters on this word."},
		{"--+", "---", "loses this word. You beat it!"},
	} {
		got := describe.DailyComparison(daily.Result{Own: playOf(c.own), Best: playOf(c.best)}, message.English)
		if !strings.HasSuffix(got, c.want) {
			t.Errorf("%s against %s: %s", c.own, c.best, got)
		}
	}
}

func TestASharedResultHasOnlyMarksAndCounts(t *testing.T) {
	r := daily.Result{Day: daily.Day{Date: "2027-01-01", Lang: "fr"}, Own: playOf("+-+"), Best: playOf("++")}
	const want = "Hangman, daily word 2027-01-01 (fr)\n🟩❌🟩\nMe: 1 miss · Best play: 0 misses"
	if got := strings.Join(describe.DailyShare(r, message.English), "\n"); got != want {
		t.Errorf("got %q", got)
	}
}

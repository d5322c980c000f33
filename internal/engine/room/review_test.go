package room_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// wantReview compares one thing about each guess of a review.
func (c *class) wantReview(seat room.Seat, part func(room.Judged) any, want string) {
	c.t.Helper()
	var got []string
	for _, step := range testkit.Must(seat.Review(c.t.Context())) {
		got = append(got, fmt.Sprint(step.Guess, " ", part(step)))
	}
	c.wantText(strings.Join(got, ", "), want)
}

func TestAWholeWordIsRatedByWhatItLeft(t *testing.T) {
	chance := func(step room.Judged) any { return step.Chance }
	for _, test := range []struct {
		lives         int
		guesses, want string
	}{
		{1, "cot", "cot 0"},
		{1, "cat", "cat 1"},
		{2, "cot cat", "cot 0.5, cat 1"}, // one life is left for cat and cut
	} {
		c := classOn(t, setupOf(protocol.Settings{Lives: test.lives}, "cat cot cut"), room.Options{})
		c.guess(c.host, test.guesses)
		c.wantReview(c.host, chance, test.want)
	}
}

func TestAReviewSaysWhoseGuessEachWas(t *testing.T) {
	who := func(step room.Judged) any { return fmt.Sprint(step.By, "/", step.Side) }
	classTest(t, "teams", teams, func(c *class, ada, bo room.Seat) {
		cy := c.join("Cy")
		c.guess(ada, "c")
		c.guess(cy, "z")
		c.do(cy, protocol.ActionLeave)
		c.guess(bo, "a t")
		c.wantReview(c.elsewhere(ada), who, "c Ada/1, z Cy/1, a Bo/2, t Bo/2")
	})
	classTest(t, "a race", race, func(c *class, ada, bo room.Seat) {
		c.guess(ada, "cat")
		c.guess(bo, "z cat")
		c.wantReview(bo, who, "z Bo/0, cat Bo/0")
	})
	synctest.Test(t, func(t *testing.T) {
		c := newClass(t, protocol.Settings{Preset: "teams", OneScreen: true}, room.Options{})
		c.start()
		c.guess(c.host, "c z a t")
		c.wantReview(c.host, who, "c Team 1/1, z Team 1/1, a Team 2/2, t Team 2/2")
	})
}

func TestAReviewJudgesOnlyWordsThatTheSolverKnows(t *testing.T) {
	for _, test := range []struct {
		lang, words string // a word alone is judged by the language's dictionary, and several by their list
		evil        bool
		guesses     string
		judged      bool
	}{
		{"es", "perro", false, "p z", true},
		{"es", "PERRO", false, "p z", true},
		{"es", "pxrro", false, "p z", false},
		{"es", "pérro", false, "e z", false},
		{"es", "perro perro", false, "p z", false},
		{"es", "águila", false, "a z", true},
		{"es", "Águila", false, "a z", true},
		{"es", "ÁGUILA", false, "a z", true},
		{"es", "Árbol,Ñandú", false, "a z", true},
		{"en", "Christmas Eve,rock 'n' roll", false, "c e z", true},
		{"tr", "IŞIK,İZMİR", false, "ı z", true},
		{"en", "Cat,dog,émú", true, "a o u z", true},
		{"en", "hxuse", true, "h z", true},
	} {
		setup := protocol.Setup{Settings: protocol.Settings{InOrder: true, Evil: test.evil}}
		setup.Lang = test.lang
		for word := range strings.SplitSeq(test.words, ",") {
			setup.Entries = append(setup.Entries, hangman.Entry{Word: word})
		}
		c := classOn(t, setup, room.Options{})
		c.guess(c.host, test.guesses)
		c.act(c.host, protocol.Action{Type: protocol.ActionResign, Round: 1})
		for _, step := range testkit.Must(c.host.Review(t.Context())) {
			saysSo := step.Rating.Error() == message.English.Text("verdict.unknown")
			if step.Unjudged == test.judged || saysSo != step.Unjudged || test.judged && step.Words == 0 {
				t.Errorf("%s: %+v", test.words, step)
			}
		}
	}
}

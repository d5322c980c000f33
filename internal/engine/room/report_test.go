package room_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

var (
	race  = protocol.Settings{Preset: "race", WholeList: true}
	teams = protocol.Settings{Preset: "teams"}
)

// reportText writes a line of the words, each with how many solved and tried it, and then a line for each
// player and team. Those have the rank, name, score, hits, misses and marks, and a member's own misses.
func reportText(r protocol.Report) string {
	var words []string
	for _, w := range r.Words {
		words = append(words, fmt.Sprintf("%s %d/%d", w.Word, w.Solved, w.Tried))
	}
	lines := []string{strings.Join(words, ", ")}
	marks := strings.NewReplacer("-1", "lost", "-2", "out")
	for _, p := range append(r.Players, r.Teams...) {
		line := fmt.Sprintf("%d %s %d +%d -%d ", p.Rank, p.Name, p.Score, p.Right, p.Wrong)
		line += marks.Replace(fmt.Sprint(p.Marks))
		if p.Team != "" {
			line += fmt.Sprint(" in ", p.Team, " ", p.OwnMisses)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (c *class) report() protocol.Report {
	return describe.Report(testkit.Must(c.host.Report(c.t.Context())), message.English)
}

func (c *class) wantText(got, want string) {
	c.t.Helper()
	want = strings.ReplaceAll(want, "\t", "")
	if got != want {
		c.t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func (c *class) wantReport(want string) {
	c.t.Helper()
	c.wantText(reportText(c.report()), want)
}

// wantMatches compares the reports of the room's finished matches.
func (c *class) wantMatches(want ...string) {
	c.t.Helper()
	var got []string
	for _, m := range testkit.Must(c.host.Matches(c.t.Context())) {
		got = append(got, reportText(describe.Report(m.Report, message.English)))
	}
	c.wantText(strings.Join(got, "\n\n"), strings.Join(want, "\n\n"))
}

// classTest runs a test on Ada and Bo at their first word, in a bubble of its own.
func classTest(t *testing.T, name string, settings protocol.Settings, test func(c *class, ada, bo room.Seat)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) { test(started(t, settings)) })
	})
}

func TestASkipCountsEveryBoardWithAMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := classOn(t, setupOf(race, "rhythm"), room.Options{})
		var pupils []room.Seat
		for i := range 30 {
			pupils = append(pupils, c.join(fmt.Sprint("Pupil ", i)))
		}
		c.start()
		for _, pupil := range pupils[:10] {
			c.guess(pupil, "rhythm")
		}
		for _, pupil := range pupils[10:28] {
			c.guess(pupil, "e r")
		}
		c.do(c.host, protocol.ActionSkip)

		report := c.report()
		marks := map[protocol.Mark]int{}
		for _, p := range report.Players {
			marks[p.Marks[0]]++
		}
		c.wantText(fmt.Sprint(report.Words, marks, len(report.Missed)), "[{rhythm 28 10}] map[-2:2 -1:18 0:10] 1")
		c.wantText(fmt.Sprint(report.Letters), "[{e 0 18} {h 18 0} {m 18 0} {t 18 0} {y 18 0}]")
	})
}

func TestTheRowsAreThoseWhoPlayed(t *testing.T) {
	classTest(t, "after the match", race, func(c *class, ada, bo room.Seat) {
		c.guess(ada, "cat")
		c.guess(bo, "z")
		c.do(c.host, protocol.ActionEnd)
		c.do(ada, protocol.ActionLeave)
		c.join("Cy")
		const want = `cat 1/2
			1 Ada 24 +1 -0 [0]
			2 Bo 0 +0 -1 [lost]`
		c.wantReport(want)
		c.wantMatches(want)
	})
	classTest(t, "between words", race, func(c *class, ada, bo room.Seat) {
		c.guess(ada, "cat")
		c.guess(bo, "z cat")
		c.do(ada, protocol.ActionLeave)
		cy := c.join("Cy")
		c.do(c.host, protocol.ActionNext)
		c.guess(bo, "dog")
		c.guess(cy, "x y dog")
		c.wantMatches(`cat 2/2, dog 2/2
			1 Bo 46 +2 -1 [1 0]
			2 Ada 24 +1 -0 [0 out]
			3 Cy 20 +1 -2 [out 2]`)
	})
	classTest(t, "in mid-word", race, func(c *class, ada, bo room.Seat) {
		cy, di := c.join("Cy"), c.join("Di")
		c.guess(ada, "cat")
		c.guess(cy, "c z")
		c.do(ada, protocol.ActionLeave)
		c.do(di, protocol.ActionLeave)
		c.act(c.host, protocol.Action{Type: protocol.ActionRemove, Player: c.view(cy).You.ID})
		c.guess(bo, "y cat")
		c.wantReport(`cat 2/3
			1 Ada 24 +1 -0 [0]
			2 Bo 22 +1 -1 [1]
			3 Cy 0 +1 -1 [lost]`)
	})
	classTest(t, "down to the last player", race, func(c *class, ada, bo room.Seat) {
		c.guess(ada, "c")
		c.guess(bo, "z")
		c.do(ada, protocol.ActionLeave)
		c.do(bo, protocol.ActionLeave)
		c.do(c.host, protocol.ActionSkip, protocol.ActionNext, protocol.ActionSkip)
		c.wantMatches(`cat 0/2, dog 0/0
			1 Ada 0 +1 -0 [lost out]
			1 Bo 0 +0 -1 [lost out]`)
	})
}

func TestALongMatchKeepsEveryWord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var words []string
		for i := range 250 {
			words = append(words, fmt.Sprintf("w%c%c", 'a'+i/26, 'a'+i%26))
		}
		c := classOn(t, setupOf(race, strings.Join(words, " ")), room.Options{})
		ada := c.join("Ada")
		c.start()
		for i, word := range words {
			if i > 0 {
				c.do(c.host, protocol.ActionNext)
			}
			c.guess(ada, word)
		}
		marks := fmt.Sprint(make([]int, 250))
		c.wantMatches(strings.Join(words, " 1/1, ") + " 1/1\n1 Ada 6000 +250 -0 " + marks)
	})
}

func TestOnASharedBoardEachHasTheirOwnGuesses(t *testing.T) {
	classTest(t, "teams", teams, func(c *class, ada, bo room.Seat) {
		c.guess(ada, "z")
		c.guess(bo, "y")
		c.guess(ada, "c a t")
		cy := c.join("Cy")
		c.do(c.host, protocol.ActionNext)
		c.guess(bo, "z")
		c.guess(ada, "y")
		c.do(ada, protocol.ActionLeave)
		c.guess(bo, "x")
		c.guess(cy, "d o g")
		c.wantReport(`cat 1/1, dog 1/1
			1 Ada 2 +3 -2 [1 1] in Team 1 [1 1]
			1 Cy 2 +3 -0 [out 0] in Team 1 [0 0]
			2 Bo 0 +0 -3 [lost lost] in Team 2 [1 2]
			1 Team 1 2 +6 -2 [1 1]
			2 Team 2 0 +0 -3 [lost lost]`)
	})
	classTest(t, "a duel", duel, func(c *class, ada, bo room.Seat) {
		c.guess(ada, "c z")
		c.guess(bo, "y")
		c.do(ada, protocol.ActionLeave)
		c.guess(bo, "x")
		cy := c.join("Cy")
		c.guess(bo, "w")
		c.guess(cy, "a t")
		c.wantReport(`cat 1/1
			1 Ada 1 +1 -1 [lost]
			1 Cy 1 +2 -0 [0]
			2 Bo 0 +0 -3 [lost]`)
	})
}

func TestOneScreenCountsGuessesForTheSideThatHadTheTurn(t *testing.T) {
	for _, test := range []struct{ preset, pupil, want string }{
		{"duel", "", `cat 1/1
			1 Player 2 1 +2 -1 [1]
			2 Player 1 0 +1 -2 [lost]`},
		{"duel", "Ada", `cat 1/1
			1 Player 2 1 +2 -1 [1]
			2 Ada 0 +1 -2 [lost]`},
		{"teams", "", `cat 1/1
			1 Team 2 1 +2 -1 [1]
			2 Team 1 0 +1 -2 [lost]
			1 Team 2 1 +2 -1 [1]
			2 Team 1 0 +1 -2 [lost]`},
		{"solo", "", `cat 1/1
			1 Player 1 +3 -3 [3]`},
	} {
		synctest.Test(t, func(t *testing.T) {
			c := newClass(t, protocol.Settings{Preset: test.preset, OneScreen: true}, room.Options{})
			if test.pupil != "" {
				c.join(test.pupil)
			}
			c.start()
			c.guess(c.host, "c z y x a t")
			c.wantReport(test.want)
		})
	}
}

func TestEveryLetterIsListedTheCommonestFirst(t *testing.T) {
	classTest(t, "race", race, func(c *class, ada, bo room.Seat) {
		cy := c.join("Cy")
		c.guess(ada, "b d e f y z cat")
		c.guess(bo, "g h i j y z cat")
		c.guess(cy, "z cot c a")
		c.act(cy, protocol.Action{Type: protocol.ActionResign, Round: 1})
		var letters []string
		for _, l := range c.report().Letters {
			letters = append(letters, fmt.Sprint(l.Letter, l.Wrong+l.Unfound))
		}
		c.wantText(strings.Join(letters, " "), "z3 y2 b1 d1 e1 f1 g1 h1 i1 j1 t1")
	})
}

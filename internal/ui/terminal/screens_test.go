package terminal

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// A player uses a screen of 80 by 24 with no terminal. Each key's work is done before the next.
type player struct {
	*app
	t *testing.T
}

func show(t *testing.T, screen Screen, l *message.Locale) player {
	a := &app{ctx: t.Context(), locale: l, screens: []Screen{screen}, width: 80, height: 24}
	screen.open(a)
	if game, ok := screen.(*Game); ok {
		game.take(testkit.Must(game.Seat.View(t.Context())))
	}
	return player{a, t}
}

func (p player) keys(keys ...string) string {
	for _, key := range keys {
		for cmd := p.top().press(p.app, key); cmd != nil; {
			_, cmd = p.Update(cmd())
		}
	}
	return ansi.Strip(p.View().Content)
}

// shows presses keys, and checks that the screen has a text and no English.
func (p player) shows(id string, keys ...string) {
	p.t.Helper()
	screen := p.keys(keys...)
	want, _, _ := strings.Cut(message.Pseudo.Texts()[id]["other"], "{{")
	if plain := testkit.PlainWords(screen); plain != nil || want == "" || !strings.Contains(screen, want) {
		p.t.Errorf("want %s and not %q in:\n%s", id, plain, screen)
	}
}

func TestAGameShowsNothingPastTheCatalog(t *testing.T) {
	host := testkit.PrivateRoom(t, protocol.Settings{Rounds: 2, Seconds: 60}, "γάτα", "ψάρι")
	p := show(t, &Game{Seat: ui.Local(host, message.Pseudo)}, message.Pseudo)
	p.shows("game.word_of")
	p.shows("news.own.missed", "ω")
	p.shows("board.hint", "?")
	p.shows("action.resign", "7")
	p.shows("terminal.done", "/")
	p.shows("status.won", "γ", "α", "τ", "α", "enter")
	p.shows("review.verdict", "tab")
	p.shows("status.word", "esc", "enter", "ctrl+g")
}

func TestARaceShowsNothingPastTheCatalog(t *testing.T) {
	host := testkit.PrivateRoom(t, protocol.Settings{Preset: "race"}, "γάτα")
	testkit.Must(host.Invite(protocol.Join{Name: "Ζωή"}))
	testkit.Must(host.Act(t.Context(), protocol.Action{Type: protocol.ActionAddBot, Level: "easy"}))
	p := show(t, &Game{Seat: ui.Local(host, message.Pseudo)}, message.Pseudo)
	p.shows("name.bot")
	p.shows("status.racing", "enter")
}

func TestTheClockCountsInTheSingularToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := &Game{}
		game.take(protocol.View{Version: 1, Phase: protocol.PhasePlaying, TimeLeftMS: 2000, Facts: []string{"Word 1"}})
		for _, want := range []string{"2 seconds · Word 1", "1 second · Word 1", "0 seconds · Word 1"} {
			if got := game.facts(); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			time.Sleep(time.Second)
		}
	})
}

func TestAnOlderServersViewGetsItsHeadingAndNotes(t *testing.T) {
	game := &Game{}
	side := protocol.Side{Progress: &protocol.Progress{Found: 1, Of: 7}}
	game.take(protocol.View{Version: 1, Phase: protocol.PhasePlaying, WordNumber: 2, Sides: []protocol.Side{side}})
	if got := game.facts() + "; " + game.view.Sides[0].Note; got != "Word 2; 1 of 7 · 0 wrong" {
		t.Errorf("got %q", got)
	}
}

func TestASearchShowsNothingPastTheCatalog(t *testing.T) {
	request := puzzle.Request{Size: "30"}
	request.Secrets, request.Message = []string{"ψάρι"}, "γεια"
	set, _, err := request.Make(t.Context(), &wordlist.List{Entries: []wordlist.Entry{{Word: "γάτα"}, {Word: "σκύλος"}}})
	if err != nil {
		t.Fatal(err)
	}
	click := func(c wordsearch.Cell) string { return fmt.Sprint(c.Row, ",", c.Column) }
	words := set.Puzzles[0].Words
	p := show(t, &Search{Game: set.Game()}, message.Pseudo)
	p.shows("terminal.more")
	p.shows("solve.nothing", "1,1", "1,2")
	p.shows("solve.found", click(words[0].End), click(words[0].Start))
	p.shows("solve.message", click(words[1].Start), click(words[1].End))
}

func TestALongLabelDoesNotHideASetting(t *testing.T) {
	menu := &Menu{
		Ways:     []Way{{Label: "Play"}},
		Settings: []*Setting{{Label: "Schwierigkeitsgrad", Choices: []string{"leicht", "schwer"}}},
	}
	p := show(t, menu, nil)
	p.width = 60 // too narrow for the figure
	if screen := p.keys("down", "right"); !strings.Contains(screen, "▶ Schwierigkeitsgrad   ‹ schwer ›") {
		t.Errorf("the menu is:\n%s", screen)
	}
}

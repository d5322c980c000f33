package line

import (
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

var spanish, _ = message.Find("es")

func console(input string, l *message.Locale) (*Console, *strings.Builder) {
	out := &strings.Builder{}
	return NewConsole(strings.NewReader(input), out, l), out
}

func TestEveryKindOfLineEndIsRead(t *testing.T) {
	c, _ := console("\uFEFFa\r\nb\rc\n\nd", nil)
	var got []string
	for text, ok := c.readLine(); ok; text, ok = c.readLine() {
		got = append(got, text)
	}
	if strings.Join(got, "|") != "a|b|c||d" {
		t.Errorf("read %q", got)
	}
}

func TestAnArgumentCannotSteerTheTerminal(t *testing.T) {
	c, out := console("", nil)
	c.Say("line.won", "word", "a\x1b[2J\nb")
	if want := "You won! The word is a\uFFFD[2J\uFFFDb.\n"; out.String() != want {
		t.Errorf("got %q, want %q", out, want)
	}
}

func TestTheClassicFigureKeepsItsShapeUnderAnyLabel(t *testing.T) {
	for label, want := range map[string]string{
		"Hangman:":       "Hangman:   O\n         /",
		"Ahorcado:":      "Ahorcado:  O\n         /",
		"ハング:":           "ハング:    O\n         /",
		"Galgenmännchen": "Galgenmännchen\n           O\n         /",
	} {
		if got := classicFigure(label, 2); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestAnAnswerIsTakenBackInEitherLanguage(t *testing.T) {
	for _, undo := range []string{"deshacer", "UNDO"} {
		c, out := console("5\n"+undo+"\n1\n1\n\n", spanish)
		Guess(c, solver.New([]string{"a"}, hangman.Alphabet{}), 6)
		if !strings.Contains(out.String(), "¡Tu palabra es a!") {
			t.Errorf("with %s:\n%s", undo, out)
		}
	}
}

func TestARoomSaysNothingPastTheCatalog(t *testing.T) {
	host := testkit.PrivateRoom(t, protocol.Settings{Preset: "teams", Rounds: 1}, "γάτα")
	testkit.Must(host.Invite(protocol.Join{Name: "Ζωή"}))
	testkit.Must(host.Invite(protocol.Join{Name: "Νίκος"}))
	c, out := console("/next\n/lock\n/unlock\n/start\n/skip\n/secret γάτα\n/quit\n", message.Pseudo)
	if err := Room(t.Context(), c, ui.Local(host, message.Pseudo)); err != nil {
		t.Fatal(err)
	}
	if plain := testkit.PlainWords(out.String()); plain != nil || !strings.Contains(out.String(), "Ťéáḿ 2 [Νίκος]") {
		t.Errorf("%q are in:\n%s", plain, out)
	}
}

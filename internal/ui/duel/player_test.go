package duel

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/protocol"
)

var spanish, _ = message.Find("es")

// sentBy returns the packets that a Spanish player sends while it does something.
func sentBy(do func(*player)) (packets []packet) {
	var pipe bytes.Buffer
	do(newPlayer(1, &pipe, Options{Locale: spanish}))
	read(&pipe, func(p packet) { packets = append(packets, p) })
	return packets[:len(packets)-1] // the last is gone
}

func TestARematchIsAnsweredInEitherLanguage(t *testing.T) {
	for key, want := range map[string][]packet{
		"s": {{Type: answer, Text: "s"}},
		"S": {{Type: answer, Text: "s"}},
		"y": {{Type: answer, Text: "s"}},
		"n": {{Type: answer, Text: "n"}},
		"x": {},
	} {
		got := sentBy(func(p *player) {
			p.receive(packet{Type: ask})
			p.enter(key)
		})
		if !slices.Equal(got, want) {
			t.Errorf("%s sends %+v, want %+v", key, got, want)
		}
	}
}

func TestAKeyIsAGuessForTheRoundThatIsShown(t *testing.T) {
	got := sentBy(func(p *player) {
		p.receive(packet{Type: view, View: &protocol.View{Phase: protocol.PhasePlaying, Round: 3}})
		p.enter("s")
	})
	if want := []packet{{Type: guess, Text: "s", Round: 3}}; !slices.Equal(got, want) {
		t.Errorf("sent %+v", got)
	}
}

func TestTheManagerKnowsAClosedWindowInAnyLanguage(t *testing.T) {
	closed := sentBy(func(p *player) { p.leave(window.ErrClosed) })[0]
	lost := sentBy(func(p *player) { p.leave(window.ErrDisplayLost) })[0]
	if !errors.Is(reasonForLeaving(closed), window.ErrClosed) || reasonForLeaving(lost).Error() != "se ha perdido la pantalla" {
		t.Errorf("the packets are %+v and %+v", closed, lost)
	}
}

func TestTheLogKeepsItsLastLinesInTheLocale(t *testing.T) {
	scene := window.Duel{Locale: message.Pseudo}
	for _, k := range []kind{view, refused, ask, quit, hello, guess, hint, answer, leaving, bye, gone} {
		record(&scene, sent, playerName(1, message.Pseudo), packet{Type: k})
		if plain := testkit.PlainWords(strings.Join(scene.Log, " ")); plain != nil {
			t.Errorf("the log says %q", plain)
		}
	}
	if last := scene.Log[len(scene.Log)-1]; len(scene.Log) != window.LogLines || !strings.Contains(last, "ğóñé") {
		t.Errorf("the log is %q", scene.Log)
	}
}

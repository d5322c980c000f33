package duel

import (
	"errors"
	"io"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/protocol"
)

type player struct {
	scene  window.Player
	locale *message.Locale
	out    io.Writer
}

func newPlayer(number int, out io.Writer, l *message.Locale) *player {
	scene := window.Player{Duel: window.Duel{Locale: l}, Name: playerName(number, l)}
	return &player{scene: scene, locale: l, out: out}
}

// Play is a player's process. It talks to the manager over two pipes, and
// leaves it to the manager to explain any ending but the manager's own.
func Play(number int, in io.Reader, out io.Writer, font *typeset.Font, l *message.Locale) error {
	p := newPlayer(number, out, l)
	inbox := make(chan packet)
	go read(in, func(got packet) { inbox <- got })
	options := window.Options{Title: title(p.scene.Name, l), Scene: p.scene, Font: font}
	err := window.Run(options, func(w *window.Window) error { return p.run(w, inbox) })
	if errors.Is(err, window.ErrNoDisplay) {
		p.leave(err)
		return nil
	}
	return err
}

func (p *player) run(w *window.Window, inbox <-chan packet) error {
	p.send(packet{Type: hello})
	for {
		select {
		case err := <-w.Ended:
			p.leave(err)
			return nil
		case input := <-w.Input:
			p.enter(input)
		case got := <-inbox:
			switch got.Type {
			case gone:
				return message.Error("duel.manager_gone", "name", p.scene.Name)
			case quit:
				p.send(packet{Type: bye})
				return nil
			}
			p.receive(got)
		}
		w.Show(p.scene)
	}
}

func (p *player) leave(reason error) {
	p.send(packet{Type: leaving, Text: p.locale.Render(reason), Closed: errors.Is(reason, window.ErrClosed)})
}

// enter acts on a key or a button.
func (p *player) enter(input string) {
	switch {
	case p.scene.Asked:
		p.answer(strings.ToLower(input))
	case p.scene.View.Phase == protocol.PhaseOver:
		p.scene.Notice = p.locale.Text("duel.which", "name", playerName(1, p.locale))
	default:
		p.send(packet{Type: guess, Text: input, Round: p.scene.View.Round})
	}
}

// answer sends the locale's key for yes or no. The English keys work too.
func (p *player) answer(key string) {
	yes, no := window.AnswerKeys(p.locale)
	englishYes, englishNo := window.AnswerKeys(message.English)
	switch key {
	case yes, no:
		p.send(packet{Type: answer, Text: key})
	case englishYes:
		p.send(packet{Type: answer, Text: yes})
	case englishNo:
		p.send(packet{Type: answer, Text: no})
	default:
		p.scene.Notice = p.locale.Text("duel.yes_or_no", "yes", yes, "no", no)
	}
}

func (p *player) receive(got packet) {
	record(&p.scene.Duel, received, p.locale.Text("duel.manager"), got)
	switch got.Type {
	case view:
		p.scene.View = *got.View
		p.scene.Notice = ""
		p.scene.Asked = false
	case refused:
		p.scene.Notice = got.Text
	case ask:
		p.scene.Asked = true
	}
}

func (p *player) send(what packet) {
	write(p.out, what)
	record(&p.scene.Duel, sent, p.locale.Text("duel.manager"), what)
}

package duel

import (
	"errors"
	"io"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/protocol"
)

type player struct {
	Options
	scene window.Player
	out   io.Writer
}

func newPlayer(number int, out io.Writer, o Options) *player {
	scene := window.Player{Duel: o.newScene(), Name: o.name(number)}
	return &player{Options: o, scene: scene, out: out}
}

// Play is a player's process. It talks to the manager over two pipes, and
// leaves it to the manager to explain any ending but the manager's own.
func Play(number int, in io.Reader, out io.Writer, o Options) error {
	p := newPlayer(number, out, o)
	inbox := make(chan packet)
	go read(in, func(got packet) { inbox <- got })
	options := window.Options{Title: title(p.scene.Name, o.Locale), Scene: p.scene, Font: o.Font}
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
	p.send(packet{Type: leaving, Text: p.Locale.Render(reason), Closed: errors.Is(reason, window.ErrClosed)})
}

// enter acts on a key or a button.
func (p *player) enter(input string) {
	switch {
	case p.scene.Asked:
		p.answer(input)
	case p.scene.View.Phase == protocol.PhaseOver:
		p.scene.Notice = p.Locale.Text("duel.which", "name", p.name(1))
	default:
		p.send(moveFor(input, p.scene.View.Round))
	}
}

func (p *player) answer(input string) {
	reply, isAnswer := answerFor(input, p.Locale)
	if isAnswer {
		p.send(reply)
	} else {
		p.scene.Notice = howToAnswer(p.Locale)
	}
}

func (p *player) receive(got packet) {
	record(&p.scene.Duel, received, p.Locale.Text("duel.manager"), got)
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
	record(&p.scene.Duel, sent, p.Locale.Text("duel.manager"), what)
}

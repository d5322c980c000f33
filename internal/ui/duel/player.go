package duel

import (
	"errors"
	"io"
	"strings"

	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/protocol"
)

type player struct {
	scene window.Player
	out   io.Writer
}

// Play is a player's process. It talks to the manager over two pipes, and
// leaves it to the manager to explain any ending but the manager's own.
func Play(n int, in io.Reader, out io.Writer, font *typeset.Font) error {
	p := &player{scene: window.Player{Name: playerName(n)}, out: out}
	inbox := make(chan message)
	go read(in, func(m message) { inbox <- m })
	err := window.Run(window.Options{Title: title(p.scene.Name), Scene: p.scene, Font: font}, func(w *window.Window) error {
		return p.run(w, inbox)
	})
	if errors.Is(err, window.ErrNoDisplay) {
		p.send(message{Type: leaving, Text: err.Error()})
		return nil
	}
	return err
}

func (p *player) run(w *window.Window, inbox <-chan message) error {
	for p.send(message{Type: hello}); ; w.Show(p.scene) {
		select {
		case err := <-w.Ended:
			p.send(message{Type: leaving, Text: err.Error()})
			return nil
		case input := <-w.Input:
			p.enter(input)
		case m := <-inbox:
			switch m.Type {
			case gone:
				return errors.New("the manager has gone, so " + p.scene.Name + " ends too")
			case quit:
				p.send(message{Type: bye})
				return nil
			}
			p.receive(m)
		}
	}
}

func (p *player) enter(input string) {
	switch choice := strings.ToLower(input); {
	case p.scene.Asked && (choice == window.Yes || choice == window.No):
		p.send(message{Type: answer, Text: choice})
	case p.scene.Asked:
		p.scene.Notice = wording.Text("duel.yes_or_no")
	case p.scene.View.Phase == protocol.PhaseOver:
		p.scene.Notice = wording.Text("duel.which", "name", playerName(1))
	default:
		p.send(message{Type: guess, Text: input, Round: p.scene.View.Round})
	}
}

func (p *player) receive(m message) {
	p.scene.Log = logged(p.scene.Log, "←", wording.Text("duel.manager"), m)
	switch m.Type {
	case view:
		p.scene.View, p.scene.Notice, p.scene.Asked = *m.View, "", false
	case refused:
		p.scene.Notice = m.Text
	case ask:
		p.scene.Asked = true
	}
}

func (p *player) send(m message) {
	write(p.out, m)
	p.scene.Log = logged(p.scene.Log, "→", wording.Text("duel.manager"), m)
}

package duel

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// A Manager runs a duel in a room that nobody has joined yet.
type Manager struct {
	Host   room.Seat
	Figure figure.Figure
	Font   *typeset.Font
	// Bot, if set, is the level of a bot that plays in player 2's window.
	Bot solver.Level
	// Report is given each new view.
	Report func(protocol.View)
	// Command returns the process that calls [Play] for player 1 or 2.
	Command func(player int) *exec.Cmd

	scene    window.Manager
	children []*child
	inbox    chan letter
}

// errFinished ends the duel the way that it is meant to end.
var errFinished = errors.New("finished")

// Run returns what ended the duel, or nil if player 1 declined a rematch. Both
// players have exited by then.
func (m *Manager) Run(ctx context.Context) error {
	m.scene.Figure, m.inbox = m.Figure, make(chan letter)
	err := window.Run(window.Options{Title: title(wording.Text("duel.manager")), Scene: m.scene, Font: m.Font}, func(w *window.Window) error {
		defer m.dismiss()
		if err := m.seatPlayers(ctx); err != nil {
			return err
		}
		return m.referee(ctx, w)
	})
	if errors.Is(err, errFinished) {
		err = nil
	}
	return err
}

func (m *Manager) seatPlayers(ctx context.Context) error {
	for n := 1; n <= 2; n++ {
		seat, err := m.seat(ctx, n)
		if err != nil {
			return err
		}
		c := &child{name: playerName(n), seat: seat, cmd: m.Command(n)}
		if err := c.start(m.inbox); err != nil {
			return fmt.Errorf("cannot start %s: %w", c.name, err)
		}
		m.children = append(m.children, c)
		if err := m.greet(ctx, c); err != nil {
			return err
		}
	}
	for _, c := range m.children {
		go func() {
			for v, err := range c.seat.Watch(ctx) { // which also keeps the player from counting as away
				if err == nil {
					m.inbox <- letter{c, message{Type: view, View: &v}}
				}
			}
		}()
	}
	return nil
}

// seat gives a bot's window a spectator's seat, so that nobody can guess for it.
func (m *Manager) seat(ctx context.Context, n int) (room.Seat, error) {
	if n == 1 || m.Bot == "" {
		return m.Host.Invite(protocol.Join{Name: playerName(n)})
	}
	_, err := m.Host.Act(ctx, protocol.Action{Type: protocol.ActionAddBot, Level: string(m.Bot)})
	return m.Host.Spectator(), err
}

// greet waits for a player's window, so that the windows always open in one order.
func (m *Manager) greet(ctx context.Context, c *child) error {
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case l := <-m.inbox:
			if err := m.handle(ctx, l); err != nil || l.from == c {
				return err
			}
		}
	}
}

func (m *Manager) referee(ctx context.Context, w *window.Window) error {
	for updates := ui.Updates(ctx, m.Host); ; w.Show(m.scene) {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case err := <-w.Ended:
			return fmt.Errorf("the manager left: %w", err)
		case update := <-updates:
			if m.scene.View = update.View; update.Err != nil {
				return update.Err
			}
			m.Report(update.View)
		case <-w.Input:
			if m.scene.View.Phase == protocol.PhasePlaying {
				m.scene.View.News = whichWindow(m.scene.View)
			}
		case l := <-m.inbox:
			if err := m.handle(ctx, l); err != nil {
				return err
			}
		}
	}
}

func (m *Manager) handle(ctx context.Context, l letter) error {
	first := l.from == m.children[0]
	if l.Type == view { // from the room, to pass on
		if m.send(l.from, l.message); first && l.View.Phase == protocol.PhaseOver {
			m.send(l.from, message{Type: ask, Text: wording.Text("duel.again")})
		}
		return nil
	}
	m.scene.Log = logged(m.scene.Log, "←", l.from.name, l.message)
	switch {
	case l.Type == gone:
		return fmt.Errorf("%s's process ended unexpectedly", l.from.name)
	case l.Type == leaving:
		return fmt.Errorf("%s left: %w", l.from.name, reason(l.Text))
	case l.Type == answer && first && l.Text == window.No:
		return errFinished
	case l.Type == answer && first:
		_, _ = m.Host.Act(ctx, protocol.Action{Type: protocol.ActionRematch}) // a second yes is too late, and harmless
	case l.Type == guess:
		m.judge(ctx, l)
	}
	return nil
}

func reason(text string) error {
	if text == window.ErrClosed.Error() {
		return window.ErrClosed
	}
	return errors.New(text)
}

func (m *Manager) judge(ctx context.Context, l letter) {
	switch _, err := l.from.seat.Act(ctx, protocol.Action{Type: protocol.ActionGuess, Guess: l.Text, Round: l.Round}); {
	case errors.Is(err, protocol.ErrForbidden):
		m.send(l.from, message{Type: refused, Text: wording.Text("duel.bot")})
	case errors.Is(err, protocol.ErrNotYourTurn):
		v, _ := m.Host.View(ctx) // the room has just answered
		m.send(l.from, message{Type: refused, Text: whichWindow(v)})
	case err != nil:
		m.send(l.from, message{Type: refused, Text: ui.Sentence(err)})
	}
}

func whichWindow(v protocol.View) string {
	for _, side := range v.Sides {
		if side.Turn && !side.Players[0].Bot {
			return wording.Text("duel.which", "name", side.Name)
		}
	}
	return v.Status
}

func (m *Manager) send(to *child, what message) {
	to.send(what)
	m.scene.Log = logged(m.scene.Log, "→", to.name, what)
}

// dismiss tells the players to quit, and waits until they have.
func (m *Manager) dismiss() {
	for _, c := range m.children {
		c.send(message{Type: quit})
	}
	deadline := time.Now().Add(farewell)
	for _, c := range m.children {
		c.await(m.inbox, deadline)
	}
}

package duel

import (
	"context"
	"errors"
	"os/exec"
	"time"

	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// A Manager runs a duel in a room that nobody has joined yet.
type Manager struct {
	Host   room.Seat
	Figure figure.Figure
	Font   *typeset.Font
	Locale *message.Locale
	// Bot, if set, is the level of a bot that plays in player 2's window.
	Bot solver.Level
	// Report is given each new view.
	Report func(protocol.View)
	// Command returns the process that calls [Play] for player 1 or 2.
	Command func(player int) *exec.Cmd

	scene    window.Manager
	children []*child
	inbox    chan delivery
}

// errFinished ends the duel the way that it is meant to end.
var errFinished = errors.New("finished")

// Run returns what ended the duel, or nil if player 1 declined a rematch. Both
// players have exited by then.
func (m *Manager) Run(ctx context.Context) error {
	m.scene = window.Manager{Duel: window.Duel{Locale: m.Locale}, Figure: m.Figure}
	m.inbox = make(chan delivery)
	options := window.Options{Title: title(m.Locale.Text("duel.manager"), m.Locale), Scene: m.scene, Font: m.Font}
	err := window.Run(options, func(w *window.Window) error {
		defer m.dismiss()
		if err := m.seatPlayers(ctx); err != nil {
			return err
		}
		return m.referee(ctx, w)
	})
	if errors.Is(err, errFinished) {
		return nil
	}
	return err
}

func (m *Manager) host() ui.Seat { return ui.Local(m.Host, m.Locale) }

func (m *Manager) seatPlayers(ctx context.Context) error {
	for number := 1; number <= 2; number++ {
		seat, err := m.seat(ctx, number)
		if err != nil {
			return err
		}
		c := &child{name: playerName(number, m.Locale), seat: ui.Local(seat, m.Locale), cmd: m.Command(number)}
		if err := c.start(m.inbox); err != nil {
			return message.Error("duel.cannot_start", "name", c.name, "cause", err)
		}
		m.children = append(m.children, c)
		if err := m.greet(ctx, c); err != nil {
			return err
		}
	}
	for _, c := range m.children {
		go m.watch(ctx, c)
	}
	return nil
}

// watch puts a player's views in the inbox. It also keeps the player from counting as away.
func (m *Manager) watch(ctx context.Context, c *child) {
	for v, err := range c.seat.Watch(ctx) {
		if err == nil {
			m.inbox <- delivery{c, packet{Type: view, View: &v}}
		}
	}
}

// seat gives a bot's window a spectator's seat, so that nobody can guess for it.
func (m *Manager) seat(ctx context.Context, number int) (room.Seat, error) {
	if number == 1 || m.Bot == "" {
		return m.Host.Invite(protocol.Join{Name: playerName(number, m.Locale)})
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
		case d := <-m.inbox:
			if err := m.handle(ctx, d); err != nil || d.player == c {
				return err
			}
		}
	}
}

func (m *Manager) referee(ctx context.Context, w *window.Window) error {
	updates := ui.Updates(ctx, m.host())
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case err := <-w.Ended:
			return message.Error("duel.manager_left", "cause", err)
		case update := <-updates:
			if update.Err != nil {
				return update.Err
			}
			m.scene.View = update.View
			m.Report(update.View)
		case <-w.Input:
			if m.scene.View.Phase == protocol.PhasePlaying {
				m.scene.View.News = m.whichWindow(m.scene.View)
			}
		case d := <-m.inbox:
			if err := m.handle(ctx, d); err != nil {
				return err
			}
		}
		w.Show(m.scene)
	}
}

// handle returns an error if the packet ends the duel.
func (m *Manager) handle(ctx context.Context, d delivery) error {
	decides := d.player == m.children[0] // whether to play again
	if d.Type == view {                  // from the room, to pass on
		m.send(d.player, d.packet)
		if decides && d.View.Phase == protocol.PhaseOver {
			m.send(d.player, packet{Type: ask, Text: m.Locale.Text("duel.again")})
		}
		return nil
	}
	record(&m.scene.Duel, received, d.player.name, d.packet)
	_, no := window.AnswerKeys(m.Locale)
	switch {
	case d.Type == gone:
		return message.Error("duel.player_gone", "name", d.player.name)
	case d.Type == leaving:
		return message.Error("duel.player_left", "name", d.player.name, "cause", reasonForLeaving(d.packet))
	case d.Type == answer && decides && d.Text == no:
		return errFinished
	case d.Type == answer && decides:
		_, _ = m.Host.Act(ctx, protocol.Action{Type: protocol.ActionRematch}) // a second yes is late, and harmless
	case d.Type == guess:
		m.judge(ctx, d)
	}
	return nil
}

func reasonForLeaving(p packet) error {
	if p.Closed {
		return window.ErrClosed
	}
	return errors.New(p.Text)
}

// judge plays a guess. Only a refusal needs a reply, since a move brings new views.
func (m *Manager) judge(ctx context.Context, d delivery) {
	_, err := d.player.seat.Act(ctx, protocol.Action{Type: protocol.ActionGuess, Guess: d.Text, Round: d.Round})
	switch {
	case errors.Is(err, protocol.ErrForbidden):
		m.send(d.player, packet{Type: refused, Text: m.Locale.Text("duel.bot")})
	case errors.Is(err, protocol.ErrNotYourTurn):
		v, _ := m.host().View(ctx) // the room has just answered
		m.send(d.player, packet{Type: refused, Text: m.whichWindow(v)})
	case err != nil:
		m.send(d.player, packet{Type: refused, Text: m.Locale.Sentence(err)})
	}
}

func (m *Manager) whichWindow(v protocol.View) string {
	for _, side := range v.Sides {
		if side.Turn && !side.Players[0].Bot {
			return m.Locale.Text("duel.which", "name", side.Name)
		}
	}
	return v.Status
}

func (m *Manager) send(to *child, what packet) {
	to.send(what)
	record(&m.scene.Duel, sent, to.name, what)
}

// dismiss tells the players to quit, and waits until they have.
func (m *Manager) dismiss() {
	for _, c := range m.children {
		c.send(packet{Type: quit})
	}
	deadline := time.Now().Add(exitPatience)
	for _, c := range m.children {
		c.await(m.inbox, deadline)
	}
}

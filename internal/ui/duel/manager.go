package duel

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"time"

	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// A Manager runs a duel in a room that nobody has joined yet.
type Manager struct {
	Options
	Host   room.Seat
	Figure figure.Figure
	// Bot, if set, is the level of a bot that plays in player 2's window.
	Bot solver.Level
	// Report is given each new view.
	Report func(protocol.View)
	// Command returns the process that calls [Play] for player 1 or 2.
	Command func(player int) *exec.Cmd

	scene    window.Manager
	players  [2]*child
	children []*child // the players that were started
	inbox    chan delivery
}

// errFinished ends the duel the way that it is meant to end.
var errFinished = errors.New("finished")

// Run returns what ended the duel, or nil if player 1 declined a rematch. Both
// players have exited by then.
func (m *Manager) Run(ctx context.Context) error {
	m.scene = window.Manager{Duel: m.newScene(), Figure: m.Figure}
	m.inbox = make(chan delivery)
	if err := m.seatPlayers(ctx); err != nil { // a name is refused before any window opens
		return err
	}
	options := window.Options{Title: title(m.Locale.Text("duel.manager"), m.Locale), Scene: m.scene, Font: m.Font}
	err := window.Run(options, func(w *window.Window) error {
		defer m.dismiss()
		if err := m.startPlayers(ctx); err != nil {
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
	for i := range m.players {
		seat, err := m.seat(ctx, i+1)
		if err != nil {
			return err
		}
		m.players[i] = &child{name: m.name(i + 1), seat: ui.Local(seat, m.Locale), cmd: m.Command(i + 1)}
	}
	return nil
}

// startPlayers opens player 1's window last, since desktops give the focus to the newest.
func (m *Manager) startPlayers(ctx context.Context) error {
	for _, c := range []*child{m.players[1], m.players[0]} {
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
		return m.Host.Invite(protocol.Join{Name: m.name(number)})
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
		case input := <-w.Input:
			if err := m.enter(ctx, input); err != nil {
				return err
			}
		case d := <-m.inbox:
			if err := m.handle(ctx, d); err != nil {
				return err
			}
		}
		w.Show(m.scene)
	}
}

// enter acts on a key in the manager's own window. It returns an error if that ends the duel.
func (m *Manager) enter(ctx context.Context, input string) error {
	v := &m.scene.View
	reply, isAnswer := answerFor(input, m.Locale)
	switch {
	case !m.OneKeyboard && v.Phase == protocol.PhasePlaying:
		v.News = m.whichWindow(*v)
	case !m.OneKeyboard:
	case v.Phase != protocol.PhaseOver:
		v.News = cmp.Or(m.judge(ctx, nil, moveFor(input, v.Round)), v.News)
	case isAnswer:
		return m.decide(ctx, reply)
	default:
		v.News = howToAnswer(m.Locale)
	}
	return nil
}

// handle returns an error if the packet ends the duel.
func (m *Manager) handle(ctx context.Context, d delivery) error {
	decides := m.OneKeyboard || d.player == m.players[0] // whether to play again
	if d.Type == view {                                  // from the room, to pass on
		m.send(d.player, d.packet)
		if decides && d.View.Phase == protocol.PhaseOver {
			m.send(d.player, packet{Type: ask, Text: m.Locale.Text("duel.again")})
		}
		return nil
	}
	record(&m.scene.Duel, received, d.player.name, d.packet)
	switch {
	case d.Type == gone:
		return message.Error("duel.player_gone", "name", d.player.name)
	case d.Type == leaving:
		return message.Error("duel.player_left", "name", d.player.name, "cause", reasonForLeaving(d.packet))
	case d.Type == answer && decides:
		return m.decide(ctx, d.packet)
	case d.Type == guess || d.Type == hint:
		refusal := m.judge(ctx, d.player, d.packet)
		if refusal != "" { // a move needs no reply, since it brings new views
			m.send(d.player, packet{Type: refused, Text: refusal})
		}
	}
	return nil
}

// decide starts a rematch, or returns the error that ends the duel.
func (m *Manager) decide(ctx context.Context, reply packet) error {
	_, no := window.AnswerKeys(m.Locale)
	if reply.Text == no {
		return errFinished
	}
	_, _ = m.Host.Act(ctx, protocol.Action{Type: protocol.ActionRematch}) // a second yes is late, and harmless
	return nil
}

func reasonForLeaving(p packet) error {
	if p.Closed {
		return window.ErrClosed
	}
	return errors.New(p.Text)
}

// judge plays a move, and returns why it was refused, or "". With one keyboard, from does not matter and may be nil.
func (m *Manager) judge(ctx context.Context, from *child, move packet) string {
	v, err := m.host().View(ctx)
	if err != nil {
		return m.Locale.Sentence(err)
	}
	if m.OneKeyboard {
		from = m.whoseTurn(v)
	}
	action := protocol.Action{Type: protocol.ActionGuess, Guess: move.Text, Round: move.Round}
	if move.Type == hint {
		action.Type = protocol.ActionHint
	}
	_, err = from.seat.Act(ctx, action)
	switch {
	case errors.Is(err, protocol.ErrForbidden) && m.OneKeyboard:
		return m.Locale.Text("duel.bots_turn")
	case errors.Is(err, protocol.ErrForbidden):
		return m.Locale.Text("duel.bot")
	case errors.Is(err, protocol.ErrNotYourTurn):
		return m.whichWindow(v)
	case err != nil:
		return m.Locale.Sentence(err)
	}
	return ""
}

// whoseTurn returns player 1 between words, when any move is refused.
func (m *Manager) whoseTurn(v protocol.View) *child {
	if v.Sides[1].Turn {
		return m.players[1]
	}
	return m.players[0]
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

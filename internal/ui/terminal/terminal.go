// Package terminal plays on the whole screen of a terminal, with keys or the mouse.
package terminal

import (
	"context"
	"errors"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"

	"github.com/hangman/hangman/internal/message"
)

// A Screen is one thing to show. Keys and clicks both reach it as the name of a key.
type Screen interface {
	open(*app) tea.Cmd
	press(a *app, key string) tea.Cmd
	draw(*page)
}

// A typist is a screen that takes pasted text.
type typist interface{ paste(text string) }

// An event is the result of work in the background, to be applied in the program's turn.
type event func(*app) tea.Cmd

// app is the Bubble Tea model. Going back from the first screen ends it.
type app struct {
	ctx           context.Context
	locale        *message.Locale
	screens       []Screen
	leaves        []context.CancelFunc
	width, height int
	spots         []spot
	err           error
}

// Run shows a screen until the player leaves it.
func Run(ctx context.Context, first Screen, locale *message.Locale) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()
	a := &app{ctx: ctx, locale: locale, screens: []Screen{first}}
	_, err := tea.NewProgram(a, tea.WithContext(ctx)).Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		return nil
	}
	return errors.Join(err, a.err)
}

func (a *app) top() Screen { return a.screens[len(a.screens)-1] }

// whileShown returns a context that ends when the top screen is left.
func (a *app) whileShown() context.Context {
	ctx, cancel := context.WithCancel(a.ctx)
	a.leaves = append(a.leaves, cancel)
	return ctx
}

func (a *app) push(s Screen) tea.Cmd {
	a.screens = append(a.screens, s)
	return s.open(a)
}

func (a *app) back() tea.Cmd {
	for _, leave := range a.leaves {
		leave()
	}
	if a.leaves = nil; len(a.screens) == 1 {
		return tea.Quit
	}
	a.screens = a.screens[:len(a.screens)-1]
	if menu, ok := a.top().(*Menu); ok {
		menu.resume()
	}
	return nil
}

func (a *app) fail(err error) tea.Cmd {
	a.err = err
	return tea.Quit
}

func (a *app) Init() tea.Cmd { return a.top().open(a) }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case event:
		return a, msg(a)
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		return a, a.press(msg)
	case tea.PasteMsg:
		if screen, ok := a.top().(typist); ok {
			screen.paste(msg.Content)
		}
	case tea.MouseClickMsg:
		return a, a.point(msg.Mouse(), "")
	case tea.MouseMotionMsg:
		return a, a.point(msg.Mouse(), dragging)
	case tea.MouseReleaseMsg:
		return a, a.point(msg.Mouse(), dropping)
	}
	return a, nil
}

func (a *app) press(key tea.KeyPressMsg) tea.Cmd {
	switch name := key.String(); {
	case name == "ctrl+c" || name == "ctrl+d":
		return tea.Quit
	case name == "ctrl+z":
		return tea.Suspend
	case key.Text != "":
		return a.top().press(a, key.Text)
	default:
		return a.top().press(a, name)
	}
}

// What comes before a spot's key while the button is held, and when it is let go.
const (
	dragging = "drag:"
	dropping = "drop:"
)

func (a *app) point(m tea.Mouse, how string) tea.Cmd {
	for _, s := range a.spots {
		if (m.Button == tea.MouseLeft || how == dropping) && m.Y == s.y && m.X >= s.x && m.X < s.x+s.width {
			return a.top().press(a, how+s.key)
		}
	}
	return nil
}

func (a *app) View() tea.View {
	p := newPage(a.width, a.height, a.locale)
	a.top().draw(p)
	a.spots = p.spots
	return tea.View{Content: p.String(), AltScreen: true, MouseMode: tea.MouseModeCellMotion}
}

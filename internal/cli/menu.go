package cli

import (
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/internal/ui/terminal"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

// canFillScreen reports whether a person at a capable terminal is on both ends.
func canFillScreen(cmd *cobra.Command) bool {
	return line.IsTerminal(cmd.InOrStdin()) && line.IsTerminal(cmd.OutOrStdout()) && os.Getenv("TERM") != "dumb"
}

// A menu starts games from what is chosen in it.
type menu struct {
	cmd                      *cobra.Command
	locale                   *message.Locale
	own                      *profile.Profile
	lists                    []wordlist.Info
	list, theme, lives, bots terminal.Setting
}

func newMenu(cmd *cobra.Command, own *profile.Profile) *terminal.Menu {
	m := &menu{cmd: cmd, locale: localeOf(cmd), own: own, lists: wordlist.Builtins()}
	m.list = terminal.Setting{Label: m.locale.Text("choice.list")}
	for _, info := range m.lists {
		m.list.Choices = append(m.list.Choices, info.Title+" ("+info.Name+")")
	}
	m.theme = terminal.Setting{Label: m.locale.Text("choice.theme"), Choices: m.named("theme", figure.Themes())}
	m.lives = terminal.Setting{Label: m.locale.Text("choice.lives"), Choices: []string{m.locale.Text("choice.usual")}}
	for lives := range hangman.MaxLives {
		m.lives.Choices = append(m.lives.Choices, strconv.Itoa(lives+1))
	}
	m.bots = terminal.Setting{Label: m.locale.Text("choice.bots"), Choices: m.named("name.level", names(solver.Levels()))}
	way := func(name string, start func() (terminal.Screen, error)) terminal.Way {
		label, about := m.locale.Text("way."+name), m.locale.Text("way."+name+".about")
		return terminal.Way{Label: label, About: about, Start: start}
	}
	return &terminal.Menu{
		Ways: []terminal.Way{
			way("solo", m.game(protocol.Settings{}, 0)),
			way("evil", m.game(protocol.Settings{Evil: true}, 0)),
			way("duel", m.game(protocol.Settings{Preset: "duel"}, 1)),
			way("race", m.game(protocol.Settings{Preset: "race"}, 3)),
			way("pair", m.game(protocol.Settings{Preset: "duel", OneScreen: true}, 0)),
			way("ask", m.game(protocol.Settings{Typed: true, OneScreen: true}, 0)),
			way("search", m.search),
		},
		Settings: []*terminal.Setting{&m.list, &m.theme, &m.lives, &m.bots},
		Figure:   func() figure.Figure { f, _ := figure.New(m.chosenTheme(), nil); return f },
	}
}

// named returns what people call each of a group's choices.
func (m *menu) named(group string, choices []string) (texts []string) {
	for _, choice := range choices {
		texts = append(texts, m.locale.Named(group, choice))
	}
	return texts
}

func (m *menu) chosenTheme() string { return figure.Themes()[m.theme.Chosen] }

func (m *menu) words() *wordlist.List {
	list, _ := wordlist.Builtin(m.lists[m.list.Chosen].Name)
	return list
}

func (m *menu) game(settings protocol.Settings, bots int) func() (terminal.Screen, error) {
	return func() (terminal.Screen, error) {
		setup, ctx := protocol.Setup{Settings: settings}, m.cmd.Context()
		setup.Lives, setup.Theme = m.lives.Chosen, m.chosenTheme()
		if bots > 0 {
			setup.Name = m.locale.Text("name.player")
		}
		d, err := deck.New(m.words(), deck.Options{})
		if err != nil {
			return nil, err
		}
		host, err := room.Private(room.Plan{Setup: setup, Deck: d})
		if err != nil {
			return nil, err
		}
		addBot := protocol.Action{Type: protocol.ActionAddBot, Level: string(solver.Levels()[m.bots.Chosen])}
		for range bots {
			if _, err := host.Act(ctx, addBot); err != nil {
				return nil, err
			}
		}
		seat := ui.Local(host, m.locale)
		if settings.Preset == "" { // only words played alone count in the statistics
			seat = recording(seat, m.own, func(error) {})
		}
		return &terminal.Game{Seat: seat}, nil
	}
}

func (m *menu) search() (terminal.Screen, error) {
	request := puzzle.Request{Count: 12}
	request.Seed = new(seedFlag).get()
	set, _, err := request.Make(m.cmd.Context(), m.words())
	if err != nil {
		return nil, err
	}
	return &terminal.Search{Game: set.Game()}, nil
}

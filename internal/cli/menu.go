package cli

import (
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/internal/ui/terminal"
	"github.com/hangman/hangman/internal/wording"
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
	own                      *profile.Profile
	lists                    []wordlist.Info
	list, theme, lives, bots terminal.Setting
}

func newMenu(cmd *cobra.Command, own *profile.Profile) *terminal.Menu {
	m := &menu{cmd: cmd, own: own, lists: wordlist.Builtins()}
	m.list = terminal.Setting{Label: wording.Text("choice.list")}
	for _, info := range m.lists {
		m.list.Choices = append(m.list.Choices, info.Title+" ("+info.Name+")")
	}
	m.theme = terminal.Setting{Label: wording.Text("choice.theme"), Choices: figure.Themes()}
	m.lives = terminal.Setting{Label: wording.Text("choice.lives"), Choices: []string{wording.Text("choice.usual")}}
	for lives := range hangman.MaxLives {
		m.lives.Choices = append(m.lives.Choices, strconv.Itoa(lives+1))
	}
	m.bots = terminal.Setting{Label: wording.Text("choice.bots"), Choices: names(solver.Levels())}
	way := func(name string, start func() (terminal.Screen, error)) terminal.Way {
		return terminal.Way{Label: wording.Text("way." + name), About: wording.Text("way." + name + ".about"), Start: start}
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
		Figure:   func() figure.Figure { f, _ := figure.New(m.theme.Choices[m.theme.Chosen], nil); return f },
	}
}

func (m *menu) words() *wordlist.List {
	list, _ := wordlist.Builtin(m.lists[m.list.Chosen].Name)
	return list
}

func (m *menu) game(settings protocol.Settings, bots int) func() (terminal.Screen, error) {
	return func() (terminal.Screen, error) {
		setup, ctx := protocol.Setup{Settings: settings}, m.cmd.Context()
		if setup.Lives, setup.Theme = m.lives.Chosen, m.theme.Choices[m.theme.Chosen]; bots > 0 {
			setup.Name = wording.Text("terminal.you")
		}
		d, err := deck.New(m.words(), deck.Options{})
		if err != nil {
			return nil, err
		}
		seat, err := room.Private(room.Plan{Setup: setup, Deck: d})
		for _, action := range slices.Repeat([]protocol.Action{{Type: protocol.ActionAddBot, Level: m.bots.Choices[m.bots.Chosen]}}, bots) {
			if err == nil {
				_, err = seat.Act(ctx, action)
			}
		}
		if settings.Preset != "" {
			return &terminal.Game{Seat: seat}, err
		}
		return &terminal.Game{Seat: m.own.Recording(seat, func(error) {})}, err
	}
}

func (m *menu) search() (terminal.Screen, error) {
	request := puzzle.Request{Count: 12}
	request.Seed = new(seedFlag).get()
	sheet, _, err := request.Make(m.cmd.Context(), m.words())
	if err != nil {
		return nil, err
	}
	return &terminal.Search{Game: puzzle.NewGame(sheet)}, nil
}

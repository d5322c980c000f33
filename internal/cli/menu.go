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
	// files are the lists that were opened. They follow the built-in ones among the choices.
	files []*wordlist.List
	// serves says that the menu was left to start the classroom server.
	serves bool
}

func runMenu(cmd *cobra.Command, own *profile.Profile) error {
	m := &menu{cmd: cmd, locale: localeOf(cmd), own: own, lists: builtinsFor(localeOf(cmd).Tag())}
	if err := terminal.Run(cmd.Context(), m.screen(), m.locale); err != nil || !m.serves {
		return failed(err)
	}
	return serveClassroom(cmd)
}

// builtinsFor returns the built-in lists, those of one language first.
func builtinsFor(lang string) []wordlist.Info {
	var own, others []wordlist.Info
	for _, info := range wordlist.Builtins() {
		if info.Lang == lang {
			own = append(own, info)
		} else {
			others = append(others, info)
		}
	}
	return append(own, others...)
}

func (m *menu) screen() *terminal.Menu {
	m.list = terminal.Setting{Label: m.locale.Text("choice.list")}
	m.list.GroupLabel = m.locale.Text("choice.language")
	for i, info := range m.lists {
		if i == 0 || info.Lang != m.lists[i-1].Lang {
			m.list.Groups = append(m.list.Groups, i)
		}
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
			way("daily", m.daily),
			way("practise", m.practise),
			way("evil", m.game(protocol.Settings{Evil: true}, 0)),
			way("duel", m.game(protocol.Settings{Preset: "duel"}, 1)),
			way("race", m.game(protocol.Settings{Preset: "race"}, 3)),
			way("pair", m.game(protocol.Settings{Preset: "duel", OneScreen: true}, 0)),
			way("ask", m.game(protocol.Settings{Typed: true, OneScreen: true}, 0)),
			way("search", m.search),
			way("file", m.askForFile),
			way("serve", m.leaveToServe),
		},
		Summary:  m.summary,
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
	if m.list.Chosen >= len(m.lists) {
		return m.files[m.list.Chosen-len(m.lists)]
	}
	list, _ := wordlist.Builtin(m.lists[m.list.Chosen].Name)
	return list
}

func (m *menu) game(settings protocol.Settings, bots int) func() (terminal.Screen, error) {
	return func() (terminal.Screen, error) {
		words, err := deck.New(m.words(), deck.Options{})
		if err != nil {
			return nil, err
		}
		return m.start(settings, bots, words)
	}
}

func (m *menu) start(settings protocol.Settings, bots int, words *deck.Deck) (terminal.Screen, error) {
	setup := protocol.Setup{Settings: settings}
	setup.Lives, setup.Theme = m.lives.Chosen, m.chosenTheme()
	if bots > 0 {
		setup.Name = m.locale.Text("name.player")
	}
	host, err := room.Private(room.Plan{Setup: setup, Deck: words})
	if err != nil {
		return nil, err
	}
	addBot := protocol.Action{Type: protocol.ActionAddBot, Level: string(solver.Levels()[m.bots.Chosen])}
	for range bots {
		if _, err := host.Act(m.cmd.Context(), addBot); err != nil {
			return nil, err
		}
	}
	seat := ui.Local(host, m.locale)
	if settings.Preset == "" { // only words played alone count in the statistics
		seat = recording(seat, m.own, func(error) {})
	}
	return &terminal.Game{Seat: seat}, nil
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

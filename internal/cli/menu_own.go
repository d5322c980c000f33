package cli

// The ways of the menu that use what the player has: statistics, missed words, files and a server.

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/internal/ui/terminal"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// lang returns the language of the chosen words.
func (m *menu) lang() string {
	if m.list.Chosen < len(m.lists) {
		return m.lists[m.list.Chosen].Lang
	}
	return m.words().Language()
}

// dailyLang is that of the chosen words, if that has a daily word.
func (m *menu) dailyLang() string {
	lang := langtag.Parse(m.lang()).Language
	if !slices.Contains(daily.Languages(), lang) {
		return "en"
	}
	return lang
}

// summary returns the statistics in one line, or "" if nothing was played.
func (m *menu) summary() string {
	history, err := m.own.History()
	if err != nil {
		return m.locale.Sentence(err)
	}
	played := history.Won + history.Lost
	if played == 0 {
		return ""
	}
	parts := []string{
		m.locale.Text("menu.won", "won", history.Won, "played", played),
		m.locale.Text("menu.streak", "streak", history.Streak, "best", history.BestStreak),
	}
	today, _ := daily.On(time.Now(), m.dailyLang()) // the language has one
	streak, hasPlayed := history.Daily[today.Lang]
	if hasPlayed {
		parts = append(parts, m.locale.Text("menu.daily", "days", streak.On(today).Days))
	}
	if len(history.Misses) > 0 {
		parts = append(parts, m.locale.Text("menu.misses", "count", len(history.Misses)))
	}
	return strings.Join(parts, " · ")
}

func (m *menu) daily() (terminal.Screen, error) {
	try, err := openDaily(m.cmd, m.own, m.dailyLang())
	if err != nil {
		return nil, err
	}
	return try.screen(""), nil
}

func (m *menu) practise() (terminal.Screen, error) {
	history, err := m.own.History()
	if err != nil {
		return nil, err
	}
	entries, lang := history.Misses.Practice(m.lang())
	if len(entries) == 0 {
		return nil, message.Error("menu.no_misses")
	}
	list := wordlist.List{Title: m.locale.Text("stats.practice"), Entries: entries}
	words, err := deck.Uploaded(list, history.Misses.Rules(lang))
	if err != nil {
		return nil, err
	}
	return m.start(protocol.Settings{WholeList: true}, 0, words)
}

func (m *menu) askForFile() (terminal.Screen, error) {
	title, question := m.locale.Text("way.file"), m.locale.Text("menu.path")
	return &terminal.Prompt{Title: title, Question: question, Submit: m.addFile}, nil
}

// addFile makes a file the chosen words, and returns what to tell of it.
func (m *menu) addFile(typed string) ([]string, error) {
	path := typedPath(typed)
	list, err := readOwnList(path)
	if err != nil {
		return nil, err
	}
	name := filepath.Base(path)
	list.Title = cmp.Or(list.Title, name)
	m.files = append(m.files, list)
	m.list.Chosen = len(m.list.Choices)
	m.list.Choices = append(m.list.Choices, name)

	told := []string{m.locale.Text("menu.read", "n", len(list.Entries), "name", message.Quote(name))}
	for _, notice := range list.NoticesIn(m.locale.Tag()) {
		told = append(told, m.locale.Sentence(errors.New(notice.Text)))
	}
	if list.Lang == "" && list.Language() != "en" {
		told = append(told, m.locale.Sentence(message.New("notice.language", "tag", message.Quote(list.Language()))))
	}
	return told, nil
}

func readOwnList(path string) (*wordlist.List, error) {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() { // the menu would wait for a device or a pipe
		return nil, message.Error("menu.not_a_file", "name", message.Quote(path))
	}
	file, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return wordlist.Read(file, wordlist.Options{})
}

// leaveToServe ends the menu, since the server prints its address and its code on the ordinary screen.
func (m *menu) leaveToServe() (terminal.Screen, error) {
	m.serves = true
	return nil, nil
}

// serveClassroom runs "serve" with --lan and --open for its defaults, which the environment can still override.
func serveClassroom(root *cobra.Command) error {
	serve, _, err := root.Find([]string{"serve"})
	if err != nil {
		return err
	}
	for _, name := range []string{"lan", "open"} {
		if err := serve.Flags().Lookup(name).Value.Set("true"); err != nil {
			return err
		}
	}
	serve.SetContext(root.Context())
	newConsole(serve).Say("menu.serving")
	return serve.RunE(serve, nil)
}

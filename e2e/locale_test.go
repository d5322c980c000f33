//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

func TestATerminalSpeaksTheSystemsLanguage(t *testing.T) {
	system := []string{"LANGUAGE=", "LC_ALL=", "LC_MESSAGES=", "LANG=es_MX.UTF-8"}
	for command, want := range map[string]string{
		"play --plain --word sol":             "Intento:",
		"play --plain --word sol --locale en": "Guess:",
		"classic --word sol":                  "Please enter a letter",
		"wordfind":                            "enter size for square",
	} {
		args := slices.Concat(system, []string{testkit.Binary}, strings.Fields(command))
		testkit.StartPty(t, "env", args...).Expect(want)
	}
}

func TestTheMenuShowsNothingPastTheCatalog(t *testing.T) {
	s := startScreen(t, "--locale", "en-XA")
	list := wordlist.Builtins()[0] // its title is in its own language
	check := func(text string) {
		t.Helper()
		s.see(text)
		screen := strings.Replace(s.text(), list.Title+" ("+list.Name+")", "", 1)
		if plain := testkit.PlainWords(screen); plain != nil {
			t.Errorf("%q are in:\n%s", plain, screen)
		}
	}
	const down, right = "\x1b[B", "\x1b[C"
	for _, way := range []string{"solo", "daily", "practise", "evil", "duel", "race", "pair", "ask", "search", "file", "serve"} {
		check("▶ " + message.Pseudo.Text("way."+way))
		s.press(down)
	}
	s.press(down + right)
	check(message.Pseudo.Text("theme.apples"))
	s.press(down + down + right)
	check(message.Pseudo.Text("name.level.medium"))
}

func TestATerminalAsksAServerForItsLanguage(t *testing.T) {
	server := testkit.StartServer(t, "--data", t.TempDir())
	setup := protocol.Setup{Settings: protocol.Settings{Preset: "teams"}}
	host := testkit.Must(server.Client().Host(t.Context(), setup))
	spanish := startScreen(t, "join", host.Link, "--nickname", "Ana", "--locale", "es")
	spanish.see("Equipo 1 [Ana]")
	english := startScreen(t, "join", host.Link, "--nickname", "Bo")
	english.see("Team 2 [Bo]")
	testkit.Must(host.Act(t.Context(), protocol.Action{Type: protocol.ActionStart}))
	spanish.see("¡Te toca!")
	english.see("Team 1 to play.")
	spanish.press("7")
	spanish.see("'7' no es una letra.")
}

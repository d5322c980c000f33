package hangman_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hangman/hangman"
)

func noted(t *testing.T, word string, more ...hangman.Option) hangman.Game {
	t.Helper()
	alphabet, _ := hangman.NewAlphabet("en")
	g, err := hangman.New(word, append(more, hangman.WithAlphabet(alphabet), hangman.WithWholeWords())...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func boardOf(g hangman.Game) string {
	var board strings.Builder
	for _, letter := range g.Tally().Letters {
		board.WriteString(letter.Text)
	}
	return board.String()
}

func TestNotesShowFromTheStartAndAnySpellingWins(t *testing.T) {
	for word, want := range map[string][]string{
		"(the) cinema":      {"(the) ______", "cinema", "the cinema", "(the) cinema"},
		"run (ran, run)":    {"___ (ran, ___)", "run"},
		"colour/color":      {"______", "colour", "color", "colour/color"},
		"sheep (pl. sheep)": {"_____ (pl. _____)", "sheep"},
		"Lehrer/innen":      {"______/_____", "Lehrerinnen"},
		"vif/-ive":          {"___/-___", "vif/-ive"},
		"(to) begin/start":  {"(to) _____", "begin", "start"},
		"shop / store":      {"____", "shop", "store"},
		"km/h":              {"__/_", "kmh"},
		"(der/die) Beamte":  {"(der/die) ______", "Beamte"},
		"der/die Verwandte": {"___/___ _________", "der die Verwandte"},
		"(all)":             {"(___)", "all"},
		"ĳs":                {"___", "ijs", "ĳs"},
	} {
		g, err := hangman.Restore(mustSave(t, noted(t, word, hangman.WithNotes())))
		if err != nil || boardOf(g) != want[0] {
			t.Errorf("%s: the board is %s, with %v", word, boardOf(g), err)
		}
		for _, guess := range want[1:] {
			if after, err := g.MakeMove(guess); after.State() != hangman.Won {
				t.Errorf("%s: %s gave %s, %v", word, guess, after.State(), err)
			}
		}
	}
}

func mustSave(t *testing.T, g hangman.Game) []byte {
	t.Helper()
	data, err := g.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestALetterThatOnlyANoteHasIsAMiss(t *testing.T) {
	g, _ := noted(t, "(the) cinema", hangman.WithNotes()).MakeMove("t")
	if g.State() != hangman.BadGuess {
		t.Errorf("got %s", g.State())
	}
}

func TestNotesAreOffUnlessAskedForAndGiveNothingAway(t *testing.T) {
	if board := boardOf(noted(t, "(the) colour/color")); board != "(___) ______/_____" {
		t.Errorf("the board is %s", board)
	}
	holder := struct{ g hangman.Game }{noted(t, "colour/color", hangman.WithNotes())}
	if printed := fmt.Sprintf("%v %+v %#v", holder, holder, holder); strings.Contains(printed, "color") {
		t.Errorf("it prints as %s", printed)
	}
}

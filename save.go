package hangman

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

const saveVersion = 1

type savedGame struct {
	Version    int      `json:"version"`
	Name       string   `json:"name"`
	Word       string   `json:"word"`
	Alphabet   Alphabet `json:"alphabet"`
	Lives      int      `json:"lives"`
	WholeWords bool     `json:"whole_words,omitempty"`
	Notes      bool     `json:"notes,omitempty"`
	State      State    `json:"state"`
	TurnsLeft  int      `json:"turns_left"`
	Used       []string `json:"used,omitempty"`
}

// Save returns the whole game, secret included, as JSON with a format
// version. [Restore] reads it, in this release and every later one.
func (g Game) Save() ([]byte, error) {
	word := strings.Join(g.Letters(), "")
	if g.notes {
		word = **g.secret.written
	}
	return json.Marshal(savedGame{
		Version: saveVersion, Name: g.name, Word: word, Notes: g.notes, Alphabet: g.alphabet,
		Lives: g.lives, WholeWords: g.wholeWords, State: g.state, TurnsLeft: g.turnsLeft, Used: g.used,
	})
}

// Restore returns the game that [Game.Save] wrote.
func Restore(data []byte) (Game, error) {
	var saved savedGame
	err := json.Unmarshal(data, &saved)
	if saved.Version > saveVersion {
		return Game{}, message.Error("rule.save.newer", "found", saved.Version, "known", saveVersion)
	}
	var g Game
	if err == nil {
		g, err = saved.game()
	}
	if err != nil {
		return Game{}, message.Error("rule.save.damaged", "cause", err)
	}
	return g, nil
}

func (s savedGame) game() (Game, error) {
	if s.Version < 1 {
		return Game{}, message.Error("rule.save.no_version")
	}
	options := []Option{WithName(s.Name), WithLives(s.Lives), WithAlphabet(s.Alphabet)}
	if s.Notes {
		options = append(options, WithNotes())
	}
	g, err := New(s.Word, options...)
	if err != nil {
		return Game{}, err
	}
	g.wholeWords, g.state, g.turnsLeft, g.used = s.WholeWords, s.State, s.TurnsLeft, s.Used
	running := slices.Contains([]State{Initializing, GoodGuess, BadGuess, AlreadyUsed}, g.state)
	switch {
	case !running && !g.state.Over():
		return Game{}, message.Error("rule.save.state", "state", message.Quote(string(g.state)))
	case !slices.IsSorted(g.used), g.turnsLeft < 0, g.turnsLeft > g.lives-len(g.Misses()),
		running && (g.turnsLeft == 0 || !slices.ContainsFunc(g.secret.cells(), g.hides)):
		return Game{}, message.Error("rule.save.disagrees")
	}
	return g, nil
}

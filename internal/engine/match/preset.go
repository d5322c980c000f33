package match

import (
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
)

// A Preset is a way to play. No code asks which one it is running.
type Preset struct {
	Name               string
	MinSides, MaxSides int
	SideSize           int
	// OwnBoards gives each side a private board. Otherwise they take turns on one.
	OwnBoards bool
	// AutoStart begins the match when every seat is taken.
	AutoStart bool

	Lives, Rounds, Points   int
	SolvePoints, LifePoints int
	SpeedBreaksTies         bool
	WholeWords              bool
	// BuyLetters answers a request for a missing hint with a letter, for a life.
	BuyLetters bool
	// Pause is how long a finished word shows. With 0 it waits for the host.
	Pause Millis
}

// Presets are the ways to play, the default first.
var Presets = []Preset{
	{
		Name: "solo", MinSides: 1, MaxSides: 1, SideSize: 1, OwnBoards: true, AutoStart: true,
		Lives: hangman.DefaultLives, SolvePoints: 1, WholeWords: true, BuyLetters: true,
	},
	{
		Name: "race", MinSides: 1, MaxSides: MaxPlayers, SideSize: 1, OwnBoards: true,
		Lives: hangman.DefaultLives, Rounds: 10, SolvePoints: 10, LifePoints: 2,
		SpeedBreaksTies: true, WholeWords: true, Pause: 6000,
	},
	{
		Name: "teams", MinSides: 2, MaxSides: 8, SideSize: MaxPlayers,
		Lives: 5, Points: 5, SolvePoints: 1, Pause: 4000,
	},
	{
		Name: "duel", MinSides: 2, MaxSides: 2, SideSize: 1, AutoStart: true,
		Lives: 5, Points: 5, SolvePoints: 1, Pause: 2500,
	},
}

// PresetNames returns the names of the [Presets].
func PresetNames() (names []string) {
	for _, p := range Presets {
		names = append(names, p.Name)
	}
	return names
}

func findPreset(name string) *Preset {
	i := slices.IndexFunc(Presets, func(p Preset) bool { return p.Name == name })
	if i >= 0 {
		return &Presets[i]
	}
	return nil
}

// name returns the preset's name for use in a sentence.
func (p *Preset) name() message.Named { return message.Named{Group: "match.preset", Name: p.Name} }

// Alone reports whether the preset seats only one player.
func (p *Preset) Alone() bool { return p.MaxSides*p.SideSize == 1 }

// OneBoard reports whether a round has a single board, which a shared screen and the adversary need.
func (p *Preset) OneBoard() bool { return !p.OwnBoards || p.Alone() }

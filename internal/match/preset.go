package match

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/protocol"
)

// Limits of a match.
const (
	MaxPlayers = 200
	maxGoal    = 100_000 // rounds or points
	maxSeconds = 3600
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
		Lives: hangman.DefaultLives, Rounds: 10, SolvePoints: 10, LifePoints: 2, SpeedBreaksTies: true, WholeWords: true, Pause: 6000,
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
	if i := slices.IndexFunc(Presets, func(p Preset) bool { return p.Name == name }); i >= 0 {
		return &Presets[i]
	}
	return nil
}

// Alone reports whether the preset seats only one player.
func (p *Preset) Alone() bool { return p.MaxSides*p.SideSize == 1 }

// complete checks settings and fills in the defaults, for a list of so many words.
func complete(s protocol.Settings, words int) (protocol.Settings, error) {
	s.Preset = cmp.Or(s.Preset, Presets[0].Name)
	p := findPreset(s.Preset)
	if p == nil {
		return s, protocol.Invalid.Errorf("%.40q is no preset; use one of %s", s.Preset, strings.Join(PresetNames(), ", "))
	}
	s.Lives, s.Hints = cmp.Or(s.Lives, p.Lives), cmp.Or(s.Hints, protocol.HintsOnRequest)
	s.LettersOnly = s.LettersOnly || !p.WholeWords
	if !p.OwnBoards {
		s.Teams = cmp.Or(s.Teams, p.MinSides)
	}
	if err := p.check(s); err != nil {
		return s, err
	}
	if _, err := figure.New(s.Theme, nil); err != nil {
		return s, Refusal(err)
	}
	if s.WholeList {
		s.Rounds = words
	} else if s.Rounds == 0 && s.Points == 0 {
		s.Rounds, s.Points = p.Rounds, p.Points
	}
	return s, nil
}

func (p *Preset) check(s protocol.Settings) error {
	invalid := protocol.Invalid.Errorf
	switch {
	case s.Lives < 1 || s.Lives > hangman.MaxLives:
		return invalid("lives must be from 1 to %d, not %d", hangman.MaxLives, s.Lives)
	case min(s.Rounds, s.Points) < 0 || max(s.Rounds, s.Points) > maxGoal:
		return invalid("rounds and points must be from 1 to %d", maxGoal)
	case s.Seconds < 0 || s.Seconds > maxSeconds:
		return invalid("the time limit must be from 1 to %d seconds, not %d", maxSeconds, s.Seconds)
	case !slices.Contains([]protocol.Hints{protocol.HintsShown, protocol.HintsOnRequest, protocol.HintsOff}, s.Hints):
		return invalid("hints must be shown, request or off, not %.40q", s.Hints)
	case p.OwnBoards && s.Teams != 0:
		return invalid("%s has no teams", p.Name)
	case !p.OwnBoards && (s.Teams < p.MinSides || s.Teams > p.MaxSides):
		return invalid("%s takes %d to %d sides, not %d", p.Name, p.MinSides, p.MaxSides, s.Teams)
	case s.OneScreen && p.OwnBoards && !p.Alone():
		return invalid("%s needs a screen for each player", p.Name)
	case s.Evil && (s.Typed || p.OwnBoards && !p.Alone()):
		return invalid("the evil adversary needs one board and a list, so it cannot race or take typed secrets")
	case s.Typed && s.WholeList:
		return invalid("typed secrets are no list to play whole; set rounds instead")
	}
	return nil
}

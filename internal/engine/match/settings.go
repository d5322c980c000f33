package match

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// Limits of a match.
const (
	MaxPlayers = 200
	maxGoal    = 100_000 // rounds or points
	maxSeconds = 3600
)

// complete checks settings and fills in the defaults, for a list of so many words.
func complete(s protocol.Settings, words int) (protocol.Settings, error) {
	s.Preset = cmp.Or(s.Preset, Presets[0].Name)
	p := findPreset(s.Preset)
	if p == nil {
		return s, protocol.ErrInvalid.Errorf("%.40q is no preset; use %s", s.Preset, usertext.OneOf(PresetNames()))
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
		return s, protocol.Refusal(err)
	}
	if s.WholeList {
		s.Rounds = words
	} else if s.Rounds == 0 && s.Points == 0 {
		s.Rounds, s.Points = p.Rounds, p.Points
	}
	return s, nil
}

func (p *Preset) check(s protocol.Settings) error {
	invalid := protocol.ErrInvalid.Errorf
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
		return invalid("%s has no teams; choose the preset teams", p.Name)
	case !p.OwnBoards && (s.Teams < p.MinSides || s.Teams > p.MaxSides):
		return invalid("%s takes %d to %d sides, not %d", p.Name, p.MinSides, p.MaxSides, s.Teams)
	case s.OneScreen && !p.OneBoard():
		return invalid("%s needs a screen for each player", p.Name)
	case s.Evil && (s.Typed || !p.OneBoard()):
		return invalid("the evil adversary needs one board and a list, so it cannot race or take typed secrets")
	case s.Typed && s.WholeList:
		return invalid("typed secrets are no list to play whole; set rounds instead")
	}
	return nil
}

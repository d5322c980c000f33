package match

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// Limits of a match.
const (
	MaxPlayers = 200
	maxGoal    = 100_000 // rounds or points
	maxSeconds = 3600
)

// CheckSettings says what is wrong with settings, before there is a match.
func CheckSettings(s protocol.Settings) error {
	_, err := complete(s, 1)
	return err
}

// complete checks settings and fills in the defaults, for a list of so many words.
func complete(s protocol.Settings, words int) (protocol.Settings, error) {
	s.Preset = cmp.Or(s.Preset, Presets[0].Name)
	p := findPreset(s.Preset)
	if p == nil {
		name := message.QuoteStart(s.Preset, 40)
		return s, refusal.Invalid("match.no_preset", "name", name, "choices", message.OneOf(PresetNames()))
	}
	s.Lives = cmp.Or(s.Lives, p.Lives)
	s.Hints = cmp.Or(s.Hints, protocol.HintsOnRequest)
	s.LettersOnly = s.LettersOnly || !p.WholeWords
	if !p.OwnBoards {
		s.Teams = cmp.Or(s.Teams, p.MinSides)
	}
	if err := p.check(s); err != nil {
		return s, err
	}
	if _, err := figure.New(s.Theme, nil); err != nil {
		return s, refusal.Of(err)
	}
	if s.WholeList {
		s.Rounds = words
	} else if s.Rounds == 0 && s.Points == 0 {
		s.Rounds, s.Points = p.Rounds, p.Points
	}
	return s, nil
}

func (p *Preset) check(s protocol.Settings) error {
	hints := []protocol.Hints{protocol.HintsShown, protocol.HintsOnRequest, protocol.HintsOff}
	switch {
	case s.Lives < 1 || s.Lives > hangman.MaxLives:
		return refusal.Invalid("rule.lives", "most", hangman.MaxLives, "given", s.Lives)
	case min(s.Rounds, s.Points) < 0 || max(s.Rounds, s.Points) > maxGoal:
		return refusal.Invalid("match.goal", "most", maxGoal)
	case s.Seconds < 0 || s.Seconds > maxSeconds:
		return refusal.Invalid("match.seconds", "most", maxSeconds, "given", s.Seconds)
	case !slices.Contains(hints, s.Hints):
		return refusal.Invalid("match.hints", "given", message.QuoteStart(string(s.Hints), 40))
	case p.OwnBoards && s.Teams != 0:
		return refusal.Invalid("match.no_teams", "preset", p.name())
	case !p.OwnBoards && (s.Teams < p.MinSides || s.Teams > p.MaxSides):
		return refusal.Invalid("match.sides", "preset", p.name(), "least", p.MinSides, "most", p.MaxSides, "given", s.Teams)
	case s.OneScreen && !p.OneBoard():
		return refusal.Invalid("match.needs_screens", "preset", p.name())
	case s.Evil && (s.Typed || !p.OneBoard()):
		return refusal.Invalid("match.evil")
	case s.Typed && s.WholeList:
		return refusal.Invalid("match.typed_whole_list")
	case s.Activity != "" && s.Activity != protocol.ActivitySpelling:
		return refusal.Invalid("spell.no_activity", "given", message.QuoteStart(string(s.Activity), 40))
	case s.Activity == protocol.ActivitySpelling && (!p.OwnBoards || s.Evil):
		return refusal.Invalid("spell.alone_or_race")
	}
	return nil
}

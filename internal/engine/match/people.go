package match

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// maxRefused is how many refused nicknames the host is shown.
const maxRefused = 10

var errNoPlayer = refusal.Invalid("match.no_player")

// A Removed player may not come back from the same browser until the host allows it.
type Removed struct {
	ID       int    `json:"id"`
	Nickname string `json:"name"`
	Pupil    string `json:"pupil,omitempty"`
}

// expel removes a player, for the host.
func (m *Match) expel(id int) error {
	p := m.player(id)
	if p != nil && p.Bot == "" && id != HostID {
		m.Removed = withLatest(m.Removed, Removed{id, p.Nickname, p.Pupil}, MaxPlayers)
	}
	return m.remove(id)
}

// WasRemoved reports whether the host has removed a player, and not allowed them back.
func (m *Match) WasRemoved(id int) bool {
	return slices.ContainsFunc(m.Removed, func(r Removed) bool { return r.ID == id })
}

func (m *Match) allowBack(id int) {
	m.Removed = slices.DeleteFunc(slices.Clone(m.Removed), func(r Removed) bool { return r.ID == id })
}

// rename takes any name that is free, since the host has typed it. The old one goes from the board's news too.
func (m *Match) rename(id int, name string) (err error) {
	p := m.player(id)
	if p == nil || p.Side == noSide || p.Bot != "" {
		return errNoPlayer
	}
	old := p.name()
	p.Nickname = "" // so that a name may differ from the old one only in its capitals
	p.Nickname, err = m.checkNickname(name)
	if err == nil {
		m.renameOnBoard(p, old)
	}
	return err
}

func (m *Match) renameOnBoard(p *Player, old Name) {
	if m.Preset().OwnBoards || len(m.Boards) == 0 {
		return
	}
	b := &m.Boards[0]
	if b.Last != nil && b.Last.By == old {
		b.Last = new(*b.Last)
		b.Last.By = p.name()
	}
	b.Movers = slices.Clone(b.Movers)
	for i := range b.Movers {
		if b.Movers[i].ID == p.ID {
			b.Movers[i].Name = p.name()
		}
	}
}

// leave frees a seat. A pupil's stays theirs, so that leaving gives nobody a second try at a word.
func (m *Match) leave(p *Player) error {
	if p.Pupil == "" {
		return m.remove(p.ID)
	}
	p.Away = true
	p.Seen -= AwayAfter // so that the next sign of life is noted at once
	return nil
}

// Renamed returns one of the match's outcomes with the name that a player has now.
func (m *Match) Renamed(o Outcome, id int) Outcome {
	p := m.player(id)
	if p == nil {
		return o
	}
	o.Sides = slices.Clone(o.Sides)
	for i := range o.Sides {
		side := &o.Sides[i]
		member := slices.IndexFunc(side.Members, func(member Member) bool { return member.ID == id })
		if member >= 0 {
			side.Members = slices.Clone(side.Members)
			side.Members[member].Name = p.name()
		}
		if m.Preset().OwnBoards && side.Key == id || member >= 0 && m.Preset().SideSize == 1 {
			side.Name = p.name()
		}
	}
	return o
}

func isNamed(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(other, usertext.Tidy(name)) }
}

// NoteRefused tells the host of a nickname that was taken for rude, since it may be somebody's real name.
func (m *Match) NoteRefused(name string) *Match {
	if slices.ContainsFunc(m.Refused, isNamed(name)) {
		return m
	}
	next := m.edit()
	next.Refused = withLatest(m.Refused, usertext.Tidy(name), maxRefused)
	return next
}

// IsAdmitted reports whether the host has said that a nickname may be used.
func (m *Match) IsAdmitted(name string) bool { return slices.ContainsFunc(m.Admitted, isNamed(name)) }

func (m *Match) admit(name string) error {
	name, err := m.checkNickname(name)
	if err != nil {
		return err
	}
	m.Refused = slices.DeleteFunc(slices.Clone(m.Refused), isNamed(name))
	if !m.IsAdmitted(name) {
		m.Admitted = withLatest(m.Admitted, name, MaxPlayers)
	}
	return nil
}

// addPeople gives the host's view what nobody else may know.
func (m *Match) addPeople(v *View) {
	v.Refused = m.Refused
	for _, r := range m.Removed {
		v.Removed = append(v.Removed, protocol.Player{ID: r.ID, Name: r.Nickname})
	}
}

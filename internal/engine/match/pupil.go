package match

import (
	"slices"

	"github.com/hangman/hangman/protocol"
)

// A Pupil is someone of a class, whose name and team are the teacher's choice.
type Pupil struct {
	ID, Name string
	// Team counts from 1. With 0, or one that the match lacks, the pupil goes on the smallest.
	Team int
}

// SeatOf returns the player id of a pupil, or 0.
func (m *Match) SeatOf(pupil string) int {
	i := slices.IndexFunc(m.Players, func(p Player) bool { return p.Pupil == pupil })
	if i < 0 {
		return 0
	}
	return m.Players[i].ID
}

// KeepsOut reports whether the host has removed a pupil, and not allowed them back.
func (m *Match) KeepsOut(pupil string) bool {
	return slices.ContainsFunc(m.Removed, func(r Removed) bool { return r.Pupil == pupil })
}

// JoinPupil seats a pupil, and returns the new player's id.
func (m *Match) JoinPupil(pupil Pupil, now Millis) (*Match, int, error) {
	if m.Locked {
		return m, 0, ErrLocked
	}
	next := m.edit()
	next.endSilence(now)
	p := Player{Nickname: pupil.Name, Pupil: pupil.ID, Team: pupil.Team, Seen: now}
	id, err := next.add(p, next.teamFor(p))
	if err != nil {
		return m, 0, err
	}
	next.settle(now)
	return next, id, nil
}

// teamFor returns the number of the team that a player belongs on, or 0 for any.
func (m *Match) teamFor(p Player) int {
	if m.Preset().SideSize == 1 || p.Team > len(m.Sides) {
		return 0
	}
	return p.Team
}

// ForPupil makes a new match for one into a pupil's own practice, in which missed words come back.
func (m *Match) ForPupil(pupil Pupil) *Match {
	next := m.edit()
	next.Players[0].Nickname, next.Players[0].Pupil = pupil.Name, pupil.ID
	next.Repeats = true
	return next
}

// FollowClass gives each pupil their present name and team, and removes those whom find does not know.
// Teams change only in the lobby. The host of the match must not be one who has gone.
func (m *Match) FollowClass(find func(id string) (Pupil, bool), now Millis) *Match {
	next := m.edit()
	next.Removed = nil
	for _, removed := range m.Removed {
		pupil, present := find(removed.Pupil)
		if present {
			next.Removed = append(next.Removed, Removed{ID: removed.ID, Nickname: pupil.Name, Pupil: pupil.ID})
		}
	}
	if m.Departed != nil {
		next.Departed = new(m.Departed.WithPupils(func(id string) (string, bool) {
			pupil, _ := find(id)
			return pupil.Name, true
		}))
	}
	for _, before := range m.Players {
		if before.Pupil == "" {
			continue
		}
		p := next.player(before.ID)
		pupil, present := find(p.Pupil)
		p.Nickname, p.Pupil, p.Team = pupil.Name, pupil.ID, pupil.Team
		next.renameOnBoard(p, before.name())
		if !present {
			_ = next.remove(p.ID) // it fails only for the host
		} else if m.Phase == protocol.PhaseLobby && next.teamFor(*p) > 0 {
			p.Side = p.Team - 1
		}
	}
	next.settle(now)
	return next
}

// WithPupils returns the outcome with new names for the pupils that rename knows. With "" a pupil becomes nobody.
func (o Outcome) WithPupils(rename func(id string) (name string, known bool)) Outcome {
	renamed := func(n Name) Name {
		name, known := rename(n.Pupil)
		switch {
		case n.Pupil == "" || !known:
			return n
		case name == "":
			return n.unnamed()
		}
		return Name{Nickname: name, Pupil: n.Pupil}
	}
	o.Sides = slices.Clone(o.Sides)
	for i := range o.Sides {
		side := &o.Sides[i]
		side.Name = renamed(side.Name)
		side.Members = slices.Clone(side.Members)
		for j := range side.Members {
			side.Members[j].Name = renamed(side.Members[j].Name)
		}
	}
	return o
}

// unnamed returns a pupil's name as a stranger sees it, and any other as it is.
func (n Name) unnamed() Name {
	if n.Pupil == "" {
		return n
	}
	return Name{Role: RolePlayer}
}

// HidePupils takes the pupils' names out of a view that has just been made.
func (n *Names) HidePupils() {
	n.Mover, n.Setter = n.Mover.unnamed(), n.Setter.unnamed()
	for i, name := range n.Winners {
		n.Winners[i] = name.unnamed()
	}
	for i, name := range n.Sides {
		n.Sides[i] = name.unnamed()
	}
	for id, name := range n.Players {
		n.Players[id] = name.unnamed()
	}
}

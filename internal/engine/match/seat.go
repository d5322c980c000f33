package match

import (
	"slices"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

var errNoSeatLeft = refusal.New(protocol.ErrFull, "match.full")

// Join seats a newcomer, and returns the new player's id.
func (m *Match) Join(j protocol.Join, now Millis) (*Match, int, error) {
	if m.Locked {
		return m, 0, ErrLocked
	}
	nickname, err := m.checkNickname(j.Name)
	if err != nil {
		return m, 0, err
	}
	next := m.edit()
	next.endSilence(now)
	id, err := next.add(Player{Nickname: nickname, Seen: now}, j.Team)
	if err != nil {
		return m, 0, err
	}
	next.settle(now)
	return next, id, nil
}

// add gives a player an id and a side.
func (m *Match) add(p Player, team int) (id int, err error) {
	if err := m.place(&p, team); err != nil {
		return 0, err
	}
	m.LastID++
	p.ID = m.LastID
	m.Players = append(m.Players, p)
	return p.ID, nil
}

// place puts a player on the team with that number, or with 0 on the smallest.
// Where each has a board of their own, the player gets a new side instead.
func (m *Match) place(p *Player, team int) error {
	if m.Preset().OwnBoards {
		return m.addSide(p)
	}
	if team < 0 || team > len(m.Sides) {
		return refusal.Invalid("match.no_team", "most", len(m.Sides))
	}
	sizes := m.sideSizes()
	side := team - 1
	if team == 0 {
		side = slices.Index(sizes, slices.Min(sizes))
	}
	if sizes[side] == m.Preset().SideSize || m.seated() >= MaxPlayers {
		return errNoSeatLeft
	}
	p.Side = side
	return nil
}

func (m *Match) addSide(p *Player) error {
	if len(m.Sides) == m.Preset().MaxSides {
		return errNoSeatLeft
	}
	p.Side = len(m.Sides)
	m.Sides = append(m.Sides, Side{})
	if m.hasWord() {
		m.Boards = append(m.Boards, m.lateBoard())
	}
	return nil
}

// reseat deals the players to the sides of new settings.
func (m *Match) reseat() error {
	players := m.Players
	m.Players, m.Boards = nil, nil
	m.Sides = make([]Side, m.Settings.Teams)
	for _, p := range players {
		if p.Side != noSide && m.place(&p, m.teamFor(p)) != nil {
			return refusal.New(protocol.ErrFull, "match.too_many_players", "preset", m.Preset().name())
		}
		m.Players = append(m.Players, p)
	}
	return nil
}

// remove frees a seat. A side on a shared board stays, with its score, for the next to join.
func (m *Match) remove(id int) error {
	p := m.player(id)
	if p == nil || id == HostID {
		return errNoPlayer
	}
	side := p.Side
	m.keepDeparture(p)
	m.Players = slices.DeleteFunc(m.Players, func(p Player) bool { return p.ID == id })
	if m.Preset().OwnBoards {
		m.removeSide(side)
	}
	return nil
}

func (m *Match) removeSide(side int) {
	m.Sides = slices.Delete(m.Sides, side, side+1)
	if len(m.Boards) > 0 {
		if len(m.Sides) > 0 && (m.Boards[side].misses() > 0 || m.Boards[side].Answer != nil) {
			m.Vacated = true
		}
		m.Boards = slices.Delete(m.Boards, side, side+1)
	}
	for i := range m.Players {
		if m.Players[i].Side > side {
			m.Players[i].Side--
		}
	}
}

// HostLastActed returns when the host of a match for one last took an action, or else opened it.
func (m *Match) HostLastActed() Millis { return m.Players[0].Seen }

// HostPlays reports whether the host has a seat.
func (m *Match) HostPlays() bool { return m.Players[0].Side != noSide }

// Has reports whether a player is in the room.
func (m *Match) Has(id int) bool { return m.player(id) != nil }

// player returns nil for an id that nobody has. The players are in the order of their ids.
func (m *Match) player(id int) *Player {
	i, found := slices.BinarySearchFunc(m.Players, id, func(p Player, id int) int { return p.ID - id })
	if !found {
		return nil
	}
	return &m.Players[i]
}

func (m *Match) sideSizes() []int {
	sizes := make([]int, len(m.Sides))
	for _, p := range m.Players {
		if p.Side != noSide {
			sizes[p.Side]++
		}
	}
	return sizes
}

func (m *Match) seated() (n int) {
	for _, p := range m.Players {
		if p.Side != noSide {
			n++
		}
	}
	return n
}

// canStart reports whether enough sides have someone to move for them.
func (m *Match) canStart() bool {
	withPlayers := slices.DeleteFunc(m.sideSizes(), func(size int) bool { return size == 0 })
	return m.Settings.OneScreen || len(withPlayers) >= m.Preset().MinSides
}

package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

const maxName = 24

// Join seats a newcomer, and returns the new player's id.
func (m *Match) Join(j protocol.Join, now Millis) (*Match, int, error) {
	if m.Locked {
		return m, 0, protocol.ErrLocked.Errorf("this room is locked; ask the host to unlock it")
	}
	next := m.edit()
	id, err := next.add(Player{Seen: now}, j)
	if err != nil {
		return m, 0, err
	}
	next.settle(now)
	return next, id, nil
}

func (m *Match) add(p Player, j protocol.Join) (id int, err error) {
	m.LastID++
	p.ID = m.LastID
	err = m.seat(&p, j)
	m.Players = append(m.Players, p)
	return p.ID, err
}

func (m *Match) seat(p *Player, j protocol.Join) (err error) {
	if p.Name, err = m.nickname(j.Name); err != nil {
		return err
	}
	return m.place(p, j.Team)
}

func (m *Match) nickname(text string) (string, error) {
	name := usertext.Tidy(text)
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.S) }
	switch {
	case !strings.ContainsFunc(name, visible) || len(name) > 8*maxName || len(hangman.Split(name)) > maxName:
		return "", protocol.ErrInvalid.Errorf("a nickname has 1 to %d characters", maxName)
	case usertext.HasControl(name) || usertext.HasDirectionMark(name):
		return "", protocol.ErrInvalid.Errorf("the nickname has a character that cannot be shown; type it again")
	case slices.ContainsFunc(m.Players, func(p Player) bool { return strings.EqualFold(p.Name, name) }):
		return "", protocol.ErrTaken.Errorf("someone here is already called %s; choose another nickname", name)
	}
	return name, nil
}

// place puts a player on the side with that number, or with 0 on the smallest.
func (m *Match) place(p *Player, number int) error {
	preset, sizes := m.Preset(), m.sideSizes()
	full := protocol.ErrFull.Errorf("every seat in this room is taken")
	if preset.OwnBoards {
		if len(m.Sides) == preset.MaxSides {
			return full
		}
		p.Side, m.Sides = len(m.Sides), append(m.Sides, Side{})
		if m.Word.Text != "" {
			m.Boards = append(m.Boards, m.lateBoard())
		}
		return nil
	}
	if number < 0 || number > len(m.Sides) {
		return protocol.ErrInvalid.Errorf("the teams are numbered 1 to %d", len(m.Sides))
	}
	if p.Side = number - 1; number == 0 {
		p.Side = slices.Index(sizes, slices.Min(sizes))
	}
	if sizes[p.Side] == preset.SideSize || m.seated() > MaxPlayers-1 {
		return full
	}
	return nil
}

// reseat deals the players to the sides of new settings.
func (m *Match) reseat() error {
	players := m.Players
	m.Players, m.Sides, m.Boards = nil, make([]Side, m.Settings.Teams), nil
	for _, p := range players {
		if p.Side != noSide && m.place(&p, 0) != nil {
			return protocol.ErrFull.Errorf("there are too many players for %s; remove some first", m.Settings.Preset)
		}
		m.Players = append(m.Players, p)
	}
	return nil
}

// remove frees a seat. A side on a shared board stays, with its score, for the next to join.
func (m *Match) remove(id int) error {
	p := m.player(id)
	if p == nil || id == HostID {
		return protocol.ErrInvalid.Errorf("there is no such player to remove")
	}
	side := p.Side
	m.Players = slices.DeleteFunc(m.Players, func(p Player) bool { return p.ID == id })
	if !m.Preset().OwnBoards {
		return nil
	}
	m.Sides = slices.Delete(m.Sides, side, side+1)
	if len(m.Boards) > 0 {
		m.Vacated = m.Vacated || len(m.Sides) > 0 && m.Boards[side].misses() > 0
		m.Boards = slices.Delete(m.Boards, side, side+1)
	}
	for i := range m.Players {
		if m.Players[i].Side > side {
			m.Players[i].Side--
		}
	}
	return nil
}

// Has reports whether a player is in the room.
func (m *Match) Has(id int) bool { return m.player(id) != nil }

func (m *Match) player(id int) *Player {
	if i, ok := slices.BinarySearchFunc(m.Players, id, func(p Player, id int) int { return p.ID - id }); ok {
		return &m.Players[i]
	}
	return nil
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
	manned := len(slices.DeleteFunc(m.sideSizes(), func(n int) bool { return n == 0 }))
	return m.Settings.OneScreen || manned >= m.Preset().MinSides
}

// sideNames returns each side's only player, or else its number.
func (m *Match) sideNames() []string {
	names, single := make([]string, len(m.Sides)), m.Preset().SideSize == 1
	for _, p := range m.Players {
		if single && p.Side != noSide {
			names[p.Side] = p.Name
		}
	}
	for i, name := range names {
		if name == "" && single {
			names[i] = fmt.Sprint("Player ", i+1)
		} else if name == "" {
			names[i] = fmt.Sprint("Team ", i+1)
		}
	}
	return names
}

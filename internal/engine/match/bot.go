package match

import (
	"fmt"
	"slices"

	"github.com/hangman/hangman/protocol"
)

const maxBots = 8

func (m *Match) addBot(a protocol.Action) error {
	if len(m.Bots()) == maxBots {
		return protocol.ErrFull.Errorf("a room has at most %d bots", maxBots)
	}
	name := fmt.Sprintf("Bot (%s)", a.Level)
	for n := 2; slices.ContainsFunc(m.Players, func(p Player) bool { return p.Name == name }); n++ {
		name = fmt.Sprintf("Bot %d (%s)", n, a.Level)
	}
	_, err := m.add(Player{Bot: a.Level}, protocol.Join{Name: name, Team: a.Team})
	return err
}

// Bots returns the players that are programs.
func (m *Match) Bots() (bots []Player) {
	for _, p := range m.Players {
		if p.Bot != "" {
			bots = append(bots, p)
		}
	}
	return bots
}

package match

import (
	"slices"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

const maxBots = 8

// addBot seats a bot. A second of the same level gets the number 2, and so on.
func (m *Match) addBot(level string, team int) error {
	if len(m.Bots()) == maxBots {
		return refusal.New(protocol.ErrFull, "match.too_many_bots", "most", maxBots)
	}
	bot := Player{Bot: level}
	for number := 2; slices.ContainsFunc(bot.name().wordings(), m.isCalled); number++ {
		bot.BotNumber = number
	}
	_, err := m.add(bot, team)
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

package match

import (
	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// A Turn is a guess, and the board on which it was made.
type Turn struct {
	Before hangman.Tally
	Guess  string
	Hit    bool
}

// Turns returns the guesses on a player's board, once the round has ended.
func (m *Match) Turns(id int) ([]Turn, error) {
	side := noSide
	p := m.player(id)
	if p != nil {
		side = m.sideOf(p)
	}
	if m.Phase == protocol.PhasePlaying || m.board(side) == nil {
		return nil, refusal.New(protocol.ErrNotNow, "match.nothing_to_review")
	}
	game := m.freshBoard().game
	var turns []Turn
	for _, move := range m.board(side).Moves {
		next, _ := step(game, move) // it was accepted once
		if move != bought {
			turns = append(turns, Turn{Before: game.Tally(), Guess: move, Hit: next.TurnsLeft() == game.TurnsLeft()})
		}
		game = next
	}
	return turns, nil
}

package match

import (
	"cmp"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// A Turn is a guess, and the board on which it was made.
type Turn struct {
	Before hangman.Tally
	Guess  string
	Hit    bool
	// By is the player who guessed, or their side if one screen moved for all.
	By Name
	// Side counts from 1, and is set only on a shared board.
	Side int
}

// Turns returns the guesses on a player's board, once the round has ended.
func (m *Match) Turns(id int) ([]Turn, error) {
	side := noSide
	p := m.player(id)
	if p != nil {
		side = m.sideOf(p)
	}
	b := m.board(side)
	if m.Phase == protocol.PhasePlaying || b == nil || m.IsSpelling() {
		return nil, refusal.New(protocol.ErrNotNow, "match.nothing_to_review")
	}
	game, names := m.helpedGame(b.Help), m.sideNames()
	var turns []Turn
	for i, move := range b.Moves {
		next, _ := step(game, move) // it was accepted once
		turn := Turn{Before: game.Tally(), Guess: move, Hit: next.TurnsLeft() == game.TurnsLeft()}
		mover := b.mover(i)
		if m.Preset().OwnBoards {
			turn.By = names[side]
		} else if mover != nil {
			turn.By, turn.Side = cmp.Or(mover.Name, names[mover.Side]), mover.Side+1
			if p == nil {
				turn.By = turn.By.unnamed()
			}
		}
		if move != bought {
			turns = append(turns, turn)
		}
		game = next
	}
	return turns, nil
}

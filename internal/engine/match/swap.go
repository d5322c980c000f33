package match

import (
	"reflect"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// Swappable returns the board of a word that the adversary may still change:
// one that was dealt, and whose hint nobody has seen.
func (m *Match) Swappable() (hangman.Tally, bool) {
	if !m.Settings.Evil || m.Phase != protocol.PhasePlaying || len(m.Boards) != 1 || m.Secret.Setter != 0 {
		return hangman.Tally{}, false
	}
	b := &m.Boards[0]
	hintSeen := m.Secret.hasClue() && (b.Hinted || m.Settings.Hints == protocol.HintsShown)
	return b.game.Tally(), !hintSeen
}

// Swap changes the word, if every move so far would have had the same answer.
// Nobody can tell, so the version stays.
func (m *Match) Swap(entry hangman.Entry) *Match {
	before, swappable := m.Swappable()
	if !swappable {
		return m
	}
	next := m.edit()
	next.Version = m.Version
	next.Secret.Entry = entry
	fresh, err := next.newGame(next.Secret)
	if err != nil {
		return m
	}
	next.Boards[0].replay(fresh)
	after := next.Boards[0].game.Tally()
	after.State = before.State // a repeated guess sets the state, but is not among the moves that are replayed
	if !reflect.DeepEqual(before, after) {
		return m
	}
	return next
}

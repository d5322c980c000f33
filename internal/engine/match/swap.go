package match

import (
	"reflect"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// Swappable returns the board of a word that the adversary may still change:
// one that was dealt, and whose hint nobody has seen.
func (m *Match) Swappable() (hangman.Tally, bool) {
	if !m.Settings.Evil || m.Phase != protocol.PhasePlaying || len(m.Boards) != 1 || m.Word.Setter != 0 {
		return hangman.Tally{}, false
	}
	b := &m.Boards[0]
	return b.game.Tally(), m.Word.Hint == "" || !b.Hinted && m.Settings.Hints != protocol.HintsShown
}

// Swap changes the word, if every move so far would have had the same answer. Nobody can tell.
func (m *Match) Swap(text, hint string) *Match {
	next := m.edit()
	next.Version, next.Word.Text, next.Word.Hint = m.Version, text, hint
	fresh, err := next.newGame(next.Word)
	if _, ok := m.Swappable(); !ok || err != nil {
		return m
	}
	next.Boards[0].replay(fresh)
	was, is := m.Boards[0].game.Tally(), next.Boards[0].game.Tally()
	if is.State = was.State; !reflect.DeepEqual(was, is) { // a repeat sets the state, but is not replayed
		return m
	}
	return next
}

package match

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

const maxBots = 8

func (m *Match) addBot(a protocol.Action) error {
	if len(m.Bots()) == maxBots {
		return protocol.Full.Errorf("a room has at most %d bots", maxBots)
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

// MayGuess reports whether a player has a guess to make.
func (m *Match) MayGuess(id int) bool { return m.allows(id, protocol.Guess) == nil }

// Swappable returns the board of a word that the adversary may still change:
// one that was dealt, and whose hint nobody has seen.
func (m *Match) Swappable() (hangman.Tally, bool) {
	if !m.Settings.Evil || m.Phase != protocol.Playing || len(m.Boards) != 1 || m.Word.Setter != 0 {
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

// A Turn is a guess, and the board on which it was made.
type Turn struct {
	Before hangman.Tally
	Guess  string
	Hit    bool
}

// Turns returns the guesses on a player's board, once the round has ended.
func (m *Match) Turns(id int) (turns []Turn, err error) {
	side := noSide
	if p := m.player(id); p != nil {
		side = m.sideOf(p)
	}
	if m.Phase == protocol.Playing || m.board(side) == nil {
		return nil, protocol.NotNow.Errorf("there is no finished word to review")
	}
	game, err := m.newGame(m.Word)
	for _, move := range m.board(side).Moves {
		next, _ := step(game, move) // it was accepted once
		if move != bought {
			turns = append(turns, Turn{game.Tally(), move, next.TurnsLeft() == game.TurnsLeft()})
		}
		game = next
	}
	return turns, err
}

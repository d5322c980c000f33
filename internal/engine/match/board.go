package match

import (
	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// A Board is one game on the round's word. It is stored as its moves, which
// is far smaller than a saved game for each of 200 players.
type Board struct {
	// Moves are the guesses that counted, in order.
	Moves  []string       `json:"moves,omitempty"`
	Closed bool           `json:"closed,omitempty"` // it ended unfinished
	Hinted bool           `json:"hinted,omitempty"`
	Turn   int            `json:"turn,omitempty"`
	Last   *protocol.Move `json:"last,omitempty"`

	game hangman.Game
}

// bought stands among the moves for a letter that cost a life.
const bought = "?"

func (m *Match) newGame(w Word) (hangman.Game, error) {
	options := []hangman.Option{hangman.WithName("match"), hangman.WithAlphabet(w.Alphabet), hangman.WithLives(m.Settings.Lives)}
	if !m.Settings.LettersOnly {
		options = append(options, hangman.WithWholeWords())
	}
	return hangman.New(w.Text, options...)
}

// lateBoard is for someone who joins after the word was dealt.
func (m *Match) lateBoard() Board {
	fresh, _ := m.newGame(m.Word) // it was dealt, so it is valid
	b := Board{game: fresh}
	if m.Phase != protocol.PhasePlaying || m.Vacated {
		b.close()
	}
	return b
}

func (b *Board) replay(fresh hangman.Game) {
	b.game = fresh
	for _, move := range b.Moves {
		b.game, _ = step(b.game, move) // each was accepted once
	}
	if b.Closed {
		b.game = b.game.Resign()
	}
}

func step(game hangman.Game, move string) (hangman.Game, error) {
	if move == bought {
		return game.Reveal()
	}
	return game.MakeMove(move)
}

func (b *Board) over() bool  { return b.game.State().Over() }
func (b *Board) won() bool   { return b.game.State() == hangman.Won }
func (b *Board) misses() int { return b.game.Lives() - b.game.TurnsLeft() }

func (b *Board) close() {
	b.Closed = b.Closed || !b.over()
	b.game = b.game.Resign()
}

// guess returns the guess as it is shown, and what came of it.
func (b *Board) guess(text string) (string, protocol.Result, error) {
	next, err := b.game.MakeMove(text)
	if err != nil {
		return "", "", protocol.Refusal(err)
	}
	shown, result := b.game.Alphabet().Lower(text), protocol.ResultFound
	if next.State() == hangman.AlreadyUsed {
		return shown, protocol.ResultRepeated, nil
	} else if next.TurnsLeft() < b.game.TurnsLeft() {
		result = protocol.ResultMissed
	}
	b.game, b.Moves = next, with(b.Moves, shown)
	return shown, result, nil
}

func (b *Board) buy() error {
	next, err := b.game.Reveal()
	if err == nil {
		b.game, b.Moves = next, with(b.Moves, bought)
	}
	return protocol.Refusal(err)
}

// board returns the board that a side plays on, or nil.
func (m *Match) board(side int) *Board {
	if !m.Preset().OwnBoards {
		side = 0
	}
	if side < 0 || side >= len(m.Boards) {
		return nil
	}
	return &m.Boards[side]
}

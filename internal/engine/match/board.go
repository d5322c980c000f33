package match

import (
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// A Board is one game on the round's word. It is stored as its moves, which
// is far smaller than a saved game for each of 200 players.
type Board struct {
	// Moves are the guesses that counted, in order.
	Moves  []string `json:"moves,omitempty"`
	Closed bool     `json:"closed,omitempty"` // it ended unfinished
	Hinted bool     `json:"hinted,omitempty"`
	Turn   int      `json:"turn,omitempty"`
	Last   *Move    `json:"last,omitempty"`
	// Movers say who made each move on a shared board. They line up with the end
	// of Moves, since a board that began in format 1 has none for its first moves.
	Movers []Mover       `json:"movers,omitempty"`
	Help   protocol.Help `json:"help,omitzero"`
	// Answer closes a board in spelling, which has no moves.
	Answer *Answer `json:"answer,omitempty"`

	game hangman.Game
}

// A Move is the latest thing that happened on a board.
type Move struct {
	Side int `json:"side,omitempty"` // from 1; 0 if the room itself ended the word
	// By is set on a shared board, unless one screen moves for every side.
	By     Name            `json:"by,omitzero"`
	Guess  string          `json:"guess,omitempty"`
	Result protocol.Result `json:"result"`
}

// A Mover made a guess on a shared board. ID and Name are not set if one screen moved for the side.
type Mover struct {
	Side   int  `json:"side"` // an index
	ID     int  `json:"id,omitempty"`
	Name   Name `json:"name,omitzero"`
	Missed bool `json:"missed,omitempty"`
}

// mover returns who made a move, or nil if that is not known.
func (b *Board) mover(move int) *Mover {
	i := move - (len(b.Moves) - len(b.Movers))
	if i < 0 {
		return nil
	}
	return &b.Movers[i]
}

// tried is true for a board with a move, or one that was given up or ran out of time.
// It is false for one that nobody touched before it was skipped, or while they were away.
func (b *Board) tried() bool {
	if b.Last == nil {
		return false
	}
	cutShort := b.Last.Result == protocol.ResultSkipped || b.Last.Result == protocol.ResultPassed
	return !cutShort || len(b.Moves) > 0 || b.Hinted
}

// bought stands among the moves for a letter that cost a life.
const bought = "?"

// isHelped is true for a board with a hint that was asked for, a bought letter or the host's help.
func (b *Board) isHelped() bool {
	return b.Hinted || b.Help != (protocol.Help{}) || slices.Contains(b.Moves, bought)
}

func (m *Match) newGame(secret Secret, more ...hangman.Option) (hangman.Game, error) {
	options := []hangman.Option{
		hangman.WithName("match"), hangman.WithAlphabet(secret.Alphabet), hangman.WithLives(m.Settings.Lives),
	}
	if !m.Settings.LettersOnly {
		options = append(options, hangman.WithWholeWords())
	}
	if secret.Notes {
		options = append(options, hangman.WithNotes())
	}
	return hangman.New(secret.Word, append(options, more...)...)
}

// freshBoard returns the round's word with no move made.
func (m *Match) freshBoard() Board {
	fresh, _ := m.newGame(m.Secret) // it was dealt, so it is valid
	return Board{game: fresh}
}

// lateBoard is for someone who joins after the word was dealt.
func (m *Match) lateBoard() Board {
	b := m.freshBoard()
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

func (b *Board) over() bool { return b.game.State().Over() }
func (b *Board) won() bool {
	return b.game.State() == hangman.Won || b.Answer != nil && b.Answer.IsRight
}
func (b *Board) misses() int { return b.game.Lives() - b.game.TurnsLeft() }

func (b *Board) close() {
	b.Closed = b.Closed || !b.over()
	b.game = b.game.Resign()
}

// guess returns the guess as it is shown, and what came of it.
func (b *Board) guess(text string) (string, protocol.Result, error) {
	next, err := b.game.MakeMove(text)
	if err != nil {
		return "", "", refusal.Of(err)
	}
	shown := b.game.Alphabet().Lower(text)
	if next.State() == hangman.AlreadyUsed {
		return shown, protocol.ResultRepeated, nil
	}
	result := protocol.ResultFound
	if next.TurnsLeft() < b.game.TurnsLeft() {
		result = protocol.ResultMissed
	}
	b.game = next
	b.Moves = with(b.Moves, shown)
	return shown, result, nil
}

func (b *Board) buy() error {
	next, err := b.game.Reveal()
	if err != nil {
		return refusal.Of(err)
	}
	b.game = next
	b.Moves = with(b.Moves, bought)
	return nil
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

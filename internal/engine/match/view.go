package match

import (
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// leaders is how many other sides a player's view lists.
const leaders = 10

// View returns what a player may know. It only ever adds, so a new field of
// [Match] stays private until it is named here.
func (m *Match) View(id int, now Millis) protocol.View {
	v := protocol.View{
		Version: m.Version, Settings: m.Settings, Locked: m.Locked, Phase: m.Phase, Round: m.Round, WordNumber: m.Number,
		Lang: m.Word.Alphabet.Lang(), Again: m.Word.Again, Players: m.seated(), Actions: m.offered(id),
	}
	if v.Settings.Rounds += m.Typed; m.Deadline != 0 {
		v.TimeLeftMS = max(1, m.Deadline-now)
	}
	side := noSide
	if p := m.player(id); p != nil {
		side, v.You = p.Side, protocol.You{ID: id, Name: p.Name, Side: p.Side + 1, Host: id == HostID}
	}
	if m.Word.Text != "" {
		v.Board = m.boardView(side)
	}
	if m.Phase != protocol.PhasePlaying {
		v.Word = m.Word.Text
	}
	m.addSides(&v, side)
	return v
}

// boardView shows someone with no board of their own the word's bare blanks.
func (m *Match) boardView(side int) *protocol.Board {
	b := m.board(side)
	if b == nil {
		b = new(m.lateBoard())
		if m.Phase == protocol.PhasePlaying {
			b.game, _ = m.newGame(m.Word)
		}
	}
	view := &protocol.Board{Tally: b.game.Tally(), Lives: b.game.Lives(), Misses: b.misses(), Missed: b.game.Misses(), Last: b.Last}
	for i, letter := range view.Letters {
		if letter.Missed && m.Phase == protocol.PhasePlaying {
			view.Letters[i] = hangman.Letter{Text: hangman.Blank}
		} else if m.board(side) == nil {
			view.Letters[i].Missed = false
		}
	}
	if b.Hinted || m.Settings.Hints == protocol.HintsShown || m.Settings.Hints != protocol.HintsOff && m.Phase != protocol.PhasePlaying {
		view.Hint = m.Word.Hint
	}
	if m.board(side) != nil {
		view.Keys = keys(m.Word.Alphabet, view)
	}
	return view
}

func keys(alphabet hangman.Alphabet, b *protocol.Board) []protocol.Key {
	names := alphabet.Keys()
	keys := make([]protocol.Key, len(names))
	for i, key := range names {
		keys[i] = protocol.Key{Key: key, Upper: alphabet.Upper(key)}
		if slices.Contains(b.Missed, key) {
			keys[i].State = protocol.KeyMiss
		} else if slices.Contains(b.Guesses, key) {
			keys[i].State = protocol.KeyHit
		}
	}
	return keys
}

func (m *Match) addSides(v *protocol.View, own int) {
	names, ranks := m.sideNames(), m.ranks()
	shown := make([]int, len(m.Sides))
	for side := range shown {
		if shown[side] = side; m.Phase == protocol.PhaseOver && ranks[side] == 1 && m.Sides[side].Score > 0 {
			v.Winners = append(v.Winners, names[side])
		}
	}
	if !v.You.Host && len(shown) > leaders {
		slices.SortStableFunc(shown, func(a, b int) int { return ranks[a] - ranks[b] })
		if shown = shown[:leaders]; own != noSide && !slices.Contains(shown, own) {
			shown = append(shown, own)
		}
	}
	v.Sides = make([]protocol.Side, len(shown))
	at := slices.Repeat([]int{-1}, len(m.Sides))
	for i, side := range shown {
		at[side], v.Sides[i] = i, m.sideView(side)
		v.Sides[i].Name, v.Sides[i].Rank = names[side], ranks[side]
	}
	for _, p := range m.Players {
		if p.Side != noSide && at[p.Side] >= 0 {
			s := &v.Sides[at[p.Side]]
			s.Players = append(s.Players, protocol.Player{ID: p.ID, Name: p.Name, Away: p.Away, Bot: p.Bot != ""})
		}
	}
}

func (m *Match) sideView(side int) protocol.Side {
	s, b := m.Sides[side], m.board(side)
	view := protocol.Side{Number: side + 1, Score: s.Score, Won: s.Won, Lost: s.Lost, Streak: s.Streak, Players: []protocol.Player{}}
	if b == nil {
		return view
	}
	if !m.Preset().OwnBoards {
		view.Turn = m.Phase == protocol.PhasePlaying && b.Turn == side
		return view
	}
	view.Progress = &protocol.Progress{Misses: b.misses(), Done: b.over(), Solved: b.won()}
	for _, letter := range b.game.Tally().Letters {
		if letter.Text == hangman.Blank || letter.Missed {
			view.Progress.Of++
		} else if hangman.IsLetter(letter.Text) {
			view.Progress.Of++
			view.Progress.Found++
		}
	}
	if m.Phase != protocol.PhasePlaying {
		view.Progress.Guesses = b.Moves
	}
	return view
}

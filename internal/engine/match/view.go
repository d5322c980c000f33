package match

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// leaders is how many other sides a player's view lists.
const leaders = 10

// A View is what one person may know of a match, before it is put into words.
// Its sentences and names are empty, and Names has what the names are made of.
type View struct {
	protocol.View
	Names Names
}

// Names are those of a [View].
type Names struct {
	You Name
	// Mover made the last move on a shared board.
	Mover   Name
	Winners []Name
	Setter  Name
	// Sides is in the order of the view's sides, and Players is by id.
	Sides   []Name
	Players map[int]Name
}

// View returns what a player may know. It only ever adds, so a new field of
// [Match] stays private until it is named here.
func (m *Match) View(id int, now Millis) View {
	v := View{View: protocol.View{
		Version: m.Version, Settings: m.Settings, Locked: m.Locked, Paused: m.Pause != nil,
		Phase: m.Phase, Round: m.Round, WordNumber: m.Number,
		Lang: m.Secret.Alphabet.Lang(), Again: m.Secret.Again,
		Players: m.seated(), Actions: m.offered(id),
	}}
	v.Settings.Rounds += m.Typed + m.Added
	if m.Deadline != 0 {
		v.TimeLeftMS = max(1, m.Deadline-now)
	}
	side := noSide
	p := m.player(id)
	if p != nil {
		side = p.Side
		v.You = protocol.You{ID: id, Side: side + 1, Host: id == HostID}
		v.Names.You = p.name()
		v.You.SetWord = m.Phase == protocol.PhasePlaying && side != noSide && m.isSetter(p)
	}
	if id == HostID {
		m.addPeople(&v)
	}
	if setter := m.awaitedSetter(); setter != nil && setter.ID != id && (id != HostID || !setter.Hosts) {
		v.Names.Setter = setter.name()
	}
	if m.hasWord() {
		m.addBoard(&v, side)
	}
	if m.Phase != protocol.PhasePlaying {
		v.Word, v.Reading = m.Secret.Word, m.Secret.Reading
	}
	m.addSides(&v, side)
	return v
}

func (m *Match) addBoard(v *View, side int) {
	b := m.board(side)
	onlooker := b == nil
	if onlooker {
		b = m.bareBoard()
	}
	if m.IsSpelling() {
		v.Board = m.spellingBoard(b, !onlooker)
		return
	}
	v.Board = &protocol.Board{Tally: b.game.Tally(), Lives: b.game.Lives(), Misses: b.misses(), Missed: b.game.Misses()}
	for i, letter := range v.Board.Letters {
		switch {
		case letter.Missed && m.Phase == protocol.PhasePlaying:
			v.Board.Letters[i] = hangman.Letter{Text: hangman.Blank} // others are still guessing it
		case onlooker:
			v.Board.Letters[i].Missed = false
		}
	}
	if b.Last != nil {
		v.Board.Last = &protocol.Move{Side: b.Last.Side, Guess: b.Last.Guess, Result: b.Last.Result}
		v.Names.Mover = b.Last.By
	}
	if m.showsHint(b) {
		v.Board.Hint, v.Board.Picture, v.Board.Sound = m.Secret.Clue(), m.Secret.Picture, m.Secret.Sound
		v.Board.HintLang = m.Secret.HintLang
	}
	if !onlooker {
		v.Board.Keys = m.Secret.keys(v.Board, m.keysOut(b))
		v.Board.NextHint = m.nextHint(b)
		v.Board.Capitals = !strings.ContainsFunc(m.Secret.Word, unicode.IsLower)
		v.Board.Late = b.Closed && b.Last == nil && m.Phase != protocol.PhaseOver
	}
}

func (m *Match) nextHint(b *Board) protocol.NextHint {
	switch {
	case b.over() || m.Settings.Hints == protocol.HintsOff:
		return ""
	case m.Secret.hasClue() && !m.showsHint(b):
		return protocol.NextHintClue
	case !m.Secret.hasClue() && m.Preset().BuyLetters && b.game.TurnsLeft() > 1:
		return protocol.NextHintLetter
	}
	return ""
}

// bareBoard is what someone with no board of their own sees: the blanks, and afterwards the word.
func (m *Match) bareBoard() *Board {
	b := m.freshBoard()
	if m.Phase != protocol.PhasePlaying {
		b.close()
	}
	return &b
}

func (m *Match) showsHint(b *Board) bool {
	wordIsOver := m.Phase != protocol.PhasePlaying
	return b.Hinted || m.Settings.Hints == protocol.HintsShown || wordIsOver && m.Settings.Hints != protocol.HintsOff
}

func (m *Match) addSides(v *View, own int) {
	names, ranks := m.sideNames(), m.ranks()
	for side := range m.Sides {
		if m.Phase == protocol.PhaseOver && ranks[side] == 1 && m.Sides[side].Score > 0 {
			v.Names.Winners = append(v.Names.Winners, names[side])
		}
	}
	shown := shownSides(ranks, own, v.You.Host)
	v.Sides = make([]protocol.Side, len(shown))
	v.Names.Sides = make([]Name, len(shown))
	bySide := make([]*protocol.Side, len(m.Sides))
	for i, side := range shown {
		v.Sides[i] = m.sideView(side)
		if side != own && v.Sides[i].Progress != nil {
			m.hideHelp(v.Sides[i].Progress, m.board(side))
		}
		v.Sides[i].Rank = ranks[side]
		v.Names.Sides[i] = names[side]
		bySide[side] = &v.Sides[i]
	}
	v.Names.Players = make(map[int]Name, len(shown))
	for _, p := range m.Players {
		if p.Side == noSide || bySide[p.Side] == nil {
			continue
		}
		side := bySide[p.Side]
		player := protocol.Player{ID: p.ID, Away: p.Away, Bot: p.Bot != ""}
		if v.You.Host {
			player.Help = p.Help
		}
		side.Players = append(side.Players, player)
		v.Names.Players[p.ID] = p.name()
	}
}

// shownSides returns every side to the host. In a large room the others get the leaders and their own.
func shownSides(ranks []int, own int, isHost bool) []int {
	shown := make([]int, len(ranks))
	for side := range shown {
		shown[side] = side
	}
	if isHost || len(shown) <= leaders {
		return shown
	}
	slices.SortFunc(shown, func(a, b int) int { return cmp.Or(ranks[a]-ranks[b], a-b) })
	shown = shown[:leaders]
	if own != noSide && !slices.Contains(shown, own) {
		shown = append(shown, own)
	}
	return shown
}

func (m *Match) sideView(side int) protocol.Side {
	s := m.Sides[side]
	view := protocol.Side{
		Number: side + 1, Players: []protocol.Player{},
		Score: s.Score, Won: s.Won, Lost: s.Lost, Streak: s.Streak,
	}
	b := m.board(side)
	switch {
	case b == nil:
	case m.Preset().OwnBoards:
		view.Progress = m.progress(b)
	default:
		view.Turn = m.Phase == protocol.PhasePlaying && b.Turn == side
	}
	return view
}

func (m *Match) progress(b *Board) *protocol.Progress {
	progress := &protocol.Progress{Misses: b.misses(), Done: b.over(), Solved: b.won()}
	if m.IsSpelling() { // the word is found whole or not at all, and its length is not told
		progress.Of = 1
		if b.won() {
			progress.Found = 1
		}
		return progress
	}
	for _, letter := range b.game.Tally().Letters {
		if letter.Text == hangman.Blank || letter.Missed {
			progress.Of++
		} else if hangman.IsLetter(letter.Text) {
			progress.Of++
			progress.Found++
		}
	}
	if m.Phase != protocol.PhasePlaying {
		progress.Guesses = b.Moves
	}
	return progress
}

package match

import (
	"maps"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// An Ending is the end of a word, of the match, or of both. A match keeps no history:
// it hands each ending to whoever runs it, through [Match.TakeEndings].
type Ending struct {
	// Match counts the room's matches from 1, and Words the match's finished words.
	Match, Words int
	// Outcome is nil if the match was ended between two words.
	Outcome   *Outcome
	Settings  protocol.Settings
	Began, At Millis
	Final     bool
}

// An Outcome is how one word went. Its JSON is a stored format.
type Outcome struct {
	hangman.Entry
	Tried         int  `json:"tried,omitempty"`
	Solved        int  `json:"solved,omitempty"`
	NativeLetters bool `json:"native_letters,omitempty"`
	// Unfound and Wrong count boards, by key.
	Unfound map[string]int `json:"unfound,omitempty"`
	Wrong   map[string]int `json:"wrong,omitempty"`
	// Misspelt counts the wrong answers of a spelling match, in lower case.
	Misspelt map[string]int `json:"misspelt,omitempty"`
	// Sides begins with those who left during the word. A team can so appear twice, and its last entry counts.
	Sides []SideOutcome `json:"sides,omitempty"`
}

// A SideOutcome is a side's mark for one word, and its totals so far.
type SideOutcome struct {
	// Key is the same for a side throughout a match, whoever joins or leaves.
	Key   int           `json:"key"`
	Name  Name          `json:"name"`
	Mark  protocol.Mark `json:"mark"`
	Score int           `json:"score,omitempty"`
	Time  Millis        `json:"time,omitempty"`
	Right int           `json:"right,omitempty"`
	Wrong int           `json:"wrong,omitempty"`
	// Members are set on a shared board. Elsewhere the side is its one player.
	Members []Member `json:"members,omitempty"`
	// Pooled says that each member's misses are the whole side's, which is all that format 1 knew.
	Pooled bool `json:"pooled,omitempty"`
}

// A Member is one player's own part: the misses on this word, and the guesses so far.
type Member struct {
	ID     int  `json:"id"`
	Name   Name `json:"name"`
	Misses int  `json:"misses,omitempty"`
	Right  int  `json:"right,omitempty"`
	Wrong  int  `json:"wrong,omitempty"`
}

// TakeEndings returns the endings since it was last called, and the match without them.
func (m *Match) TakeEndings() (*Match, []Ending) {
	if m.endings == nil {
		return m, nil
	}
	next := *m
	next.endings = nil
	return &next, m.endings
}

// hasResults is false for one player alone, who has no host to report to.
func (m *Match) hasResults() bool { return !m.Preset().Alone() || m.Settings.OneScreen }

// announce adds an ending, for the match as it stands.
func (m *Match) announce(outcome *Outcome, now Millis) {
	if !m.hasResults() || m.Number == 0 {
		return
	}
	m.endings = with(m.endings, Ending{
		Match: m.Earlier + 1, Words: m.Number, Outcome: outcome, Settings: m.Settings,
		Began: m.Opened, At: now, Final: m.Phase == protocol.PhaseOver,
	})
}

// outcome sums up the word that has just ended.
func (m *Match) outcome() *Outcome {
	o := m.Departed.clone()
	o.Entry, o.NativeLetters = m.Secret.Entry, m.Secret.Alphabet.IsNative()
	for i := range m.Boards {
		o.add(&m.Boards[i], m.IsSpelling())
	}
	o.Sides = m.Standing()
	return o
}

// clone returns a copy that can be added to. For nil that is an empty outcome.
func (o *Outcome) clone() *Outcome {
	next := &Outcome{Unfound: map[string]int{}, Wrong: map[string]int{}, Misspelt: map[string]int{}}
	if o != nil {
		next.Tried, next.Solved, next.Sides = o.Tried, o.Solved, slices.Clip(o.Sides)
		maps.Copy(next.Unfound, o.Unfound)
		maps.Copy(next.Wrong, o.Wrong)
		maps.Copy(next.Misspelt, o.Misspelt)
	}
	return next
}

// add counts a board that is over.
func (o *Outcome) add(b *Board, isSpelling bool) {
	if !b.tried() {
		return
	}
	o.Tried++
	if b.won() {
		o.Solved++
	}
	if isSpelling {
		o.addAnswer(b)
		return
	}
	for _, miss := range b.game.Misses() {
		if len(b.game.Alphabet().Split(miss)) == 1 { // a wrong whole word says nothing about a letter
			o.Wrong[miss]++
		}
	}
	counted := map[string]bool{}
	for _, letter := range b.game.Tally().Letters {
		key, _ := b.game.Alphabet().Key(letter.Text)
		if letter.Missed && !counted[key] {
			counted[key] = true
			o.Unfound[key]++
		}
	}
}

// Standing returns each side as it stands, after those who have left during this word.
func (m *Match) Standing() []SideOutcome {
	names := m.sideNames()
	sides := make([]SideOutcome, len(m.Sides))
	for side, s := range m.Sides {
		sides[side] = SideOutcome{
			Key: side, Name: names[side], Mark: m.mark(side), Score: s.Score, Time: s.Time, Right: s.Right, Wrong: s.Wrong,
		}
	}
	for _, p := range m.Players {
		switch {
		case p.Side == noSide:
		case m.Preset().OwnBoards:
			sides[p.Side].Key = p.ID
		default:
			misses := m.missesBy(func(by Mover) bool { return by.ID == p.ID })
			member := Member{ID: p.ID, Name: p.name(), Misses: misses, Right: p.Right, Wrong: p.Wrong}
			sides[p.Side].Members = append(sides[p.Side].Members, member)
		}
	}
	return append(m.Departed.clone().Sides, sides...)
}

func (m *Match) mark(side int) protocol.Mark {
	b := m.board(side)
	switch {
	case b == nil || !b.tried() || m.setsForOthers(side):
		return protocol.MarkNotPlayed
	case !m.solved(side):
		return protocol.MarkUnsolved
	case m.Preset().OwnBoards:
		return protocol.Mark(b.misses())
	}
	return protocol.Mark(m.missesBy(func(by Mover) bool { return by.Side == side }))
}

// missesBy counts some movers' misses on the shared board.
func (m *Match) missesBy(is func(Mover) bool) (misses int) {
	if len(m.Boards) == 0 {
		return 0
	}
	for _, by := range m.Boards[0].Movers {
		if by.Missed && is(by) {
			misses++
		}
	}
	return misses
}

// keepDeparture keeps for the word's outcome what a player has done on it, before they are removed.
func (m *Match) keepDeparture(p *Player) {
	if m.Phase != protocol.PhasePlaying {
		return
	}
	b := m.board(p.Side)
	moved := slices.ContainsFunc(b.Movers, func(by Mover) bool { return by.ID == p.ID })
	if m.Preset().OwnBoards {
		moved = b.tried()
	}
	departed := m.Departed.clone()
	if !moved || len(departed.Sides) >= MaxPlayers {
		return
	}
	if m.Preset().OwnBoards {
		b.close()
		departed.add(b, m.IsSpelling())
	}
	side := m.Standing()[len(departed.Sides)+p.Side]
	side.Members = slices.DeleteFunc(side.Members, func(other Member) bool { return other.ID != p.ID })
	departed.Sides = append(departed.Sides, side)
	m.Departed = departed
}

package match

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// maxOutcomes bounds what every move has to store.
const maxOutcomes = 200

// An Outcome is how one word went.
type Outcome struct {
	wordlist.Entry
	Tried  int `json:"tried,omitempty"`
	Solved int `json:"solved,omitempty"`
	// Unfound and Wrong count boards, by key.
	Unfound map[string]int `json:"unfound,omitempty"`
	Wrong   map[string]int `json:"wrong,omitempty"`
}

func latest[T any](items []T, item T) []T {
	return with(items[max(0, len(items)-maxOutcomes+1):], item)
}

// record adds the round that has just ended to the history. One player alone has no host to report to.
func (m *Match) record() {
	if m.Preset().Alone() && !m.Settings.OneScreen {
		return
	}
	o := Outcome{Entry: wordlist.Entry{Word: m.Word.Text, Hint: m.Word.Hint}, Unfound: map[string]int{}, Wrong: map[string]int{}}
	for i := range m.Boards {
		if m.tried(i) {
			o.add(&m.Boards[i])
		}
	}
	m.Played = latest(m.Played, o)
	for side := range m.Sides {
		mark := protocol.MarkNotPlayed
		if m.solved(side) {
			mark = protocol.Mark(m.board(side).misses())
		} else if m.tried(side) {
			mark = protocol.MarkUnsolved
		}
		m.Sides[side].Marks = latest(m.Sides[side].Marks, mark)
	}
}

func (o *Outcome) add(b *Board) {
	if o.Tried++; b.won() {
		o.Solved++
	}
	for _, miss := range b.game.Misses() {
		if len(hangman.Split(miss)) == 1 {
			o.Wrong[miss]++
		}
	}
	unfound := map[string]bool{}
	for _, letter := range b.game.Tally().Letters {
		if key, _ := b.game.Alphabet().Key(letter.Text); letter.Missed && !unfound[key] {
			unfound[key] = true
			o.Unfound[key]++
		}
	}
}

// Report sums up the finished words.
func (m *Match) Report() protocol.Report {
	r := protocol.Report{Words: []protocol.WordResult{}, Missed: []wordlist.Entry{}, Letters: m.letterResults(), Players: m.playerResults()}
	for _, o := range m.Played {
		r.Words = append(r.Words, protocol.WordResult{Word: o.Word, Tried: o.Tried, Solved: o.Solved})
		if o.Solved < o.Tried && !slices.Contains(r.Missed, o.Entry) {
			r.Missed = append(r.Missed, o.Entry)
		}
	}
	return r
}

func (m *Match) letterResults() []protocol.LetterResult {
	byKey := map[string]protocol.LetterResult{}
	for _, o := range m.Played {
		for key, n := range o.Unfound {
			byKey[key] = protocol.LetterResult{Letter: key, Unfound: byKey[key].Unfound + n, Wrong: byKey[key].Wrong}
		}
		for key, n := range o.Wrong {
			byKey[key] = protocol.LetterResult{Letter: key, Unfound: byKey[key].Unfound, Wrong: byKey[key].Wrong + n}
		}
	}
	letters := []protocol.LetterResult{}
	for _, letter := range byKey {
		letters = append(letters, letter)
	}
	slices.SortFunc(letters, func(a, b protocol.LetterResult) int {
		return cmp.Or(b.Unfound-a.Unfound, b.Wrong-a.Wrong, cmp.Compare(a.Letter, b.Letter))
	})
	return letters
}

// playerResults has a row for each player, and for each side that has none.
func (m *Match) playerResults() []protocol.PlayerResult {
	names, ranks, results := m.sideNames(), m.ranks(), []protocol.PlayerResult{}
	row := func(side int, p Player) {
		s := m.Sides[side]
		marks := append(slices.Repeat([]protocol.Mark{protocol.MarkNotPlayed}, len(m.Played)-len(s.Marks)), s.Marks...)
		result := protocol.PlayerResult{Name: cmp.Or(p.Name, names[side]), Rank: ranks[side], Score: s.Score, Right: p.Right, Wrong: p.Wrong, Marks: marks}
		if result.Name != names[side] {
			result.Team = names[side]
		}
		results = append(results, result)
	}
	for _, p := range m.Players {
		if p.Side != noSide {
			row(p.Side, p)
		}
	}
	for side, size := range m.sideSizes() {
		if size == 0 {
			row(side, Player{})
		}
	}
	slices.SortStableFunc(results, func(a, b protocol.PlayerResult) int { return a.Rank - b.Rank })
	return results
}

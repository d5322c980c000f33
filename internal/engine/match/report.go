package match

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// maxOutcomes bounds what every move has to store.
const maxOutcomes = 200

// An Outcome is how one word went.
type Outcome struct {
	hangman.Entry
	Tried  int `json:"tried,omitempty"`
	Solved int `json:"solved,omitempty"`
	// Unfound and Wrong count boards, by key.
	Unfound map[string]int `json:"unfound,omitempty"`
	Wrong   map[string]int `json:"wrong,omitempty"`
}

// record adds the round that has just ended to the history. One player alone has no host to report to.
func (m *Match) record() {
	if m.Preset().Alone() && !m.Settings.OneScreen {
		return
	}
	outcome := Outcome{Entry: m.Secret.Entry, Unfound: map[string]int{}, Wrong: map[string]int{}}
	for i := range m.Boards {
		if m.tried(i) {
			outcome.add(&m.Boards[i])
		}
	}
	m.Played = withLatest(m.Played, outcome, maxOutcomes)
	for side := range m.Sides {
		m.Sides[side].Marks = withLatest(m.Sides[side].Marks, m.mark(side), maxOutcomes)
	}
}

func (m *Match) mark(side int) protocol.Mark {
	switch {
	case m.solved(side):
		return protocol.Mark(m.board(side).misses())
	case m.tried(side):
		return protocol.MarkUnsolved
	}
	return protocol.MarkNotPlayed
}

func (o *Outcome) add(b *Board) {
	o.Tried++
	if b.won() {
		o.Solved++
	}
	for _, miss := range b.game.Misses() {
		if len(hangman.Split(miss)) == 1 { // a wrong whole word says nothing about a letter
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

// A Report is the host's report before its names are put into words. Standings takes the place of its Players.
type Report struct {
	protocol.Report
	Standings []Standing
}

// A Standing is one player's result. Side is the zero Name unless the player is in a team.
type Standing struct {
	protocol.PlayerResult
	Player, Side Name
}

// Report sums up the finished words.
func (m *Match) Report() Report {
	r := protocol.Report{Words: []protocol.WordResult{}, Missed: []hangman.Entry{}, Letters: m.letterResults()}
	for _, o := range m.Played {
		r.Words = append(r.Words, protocol.WordResult{Word: o.Word, Tried: o.Tried, Solved: o.Solved})
		if o.Solved < o.Tried && !slices.Contains(r.Missed, o.Entry) {
			r.Missed = append(r.Missed, o.Entry)
		}
	}
	return Report{r, m.standings()}
}

func (m *Match) letterResults() []protocol.LetterResult {
	unfound, wrong := map[string]int{}, map[string]int{}
	for _, o := range m.Played {
		for key, n := range o.Unfound {
			unfound[key] += n
		}
		for key, n := range o.Wrong {
			wrong[key] += n
		}
	}
	letters := []protocol.LetterResult{}
	for key := range unfound {
		letters = append(letters, protocol.LetterResult{Letter: key, Unfound: unfound[key], Wrong: wrong[key]})
	}
	for key := range wrong {
		if unfound[key] == 0 {
			letters = append(letters, protocol.LetterResult{Letter: key, Wrong: wrong[key]})
		}
	}
	slices.SortFunc(letters, func(a, b protocol.LetterResult) int {
		return cmp.Or(b.Unfound-a.Unfound, b.Wrong-a.Wrong, cmp.Compare(a.Letter, b.Letter))
	})
	return letters
}

// standings has a row for each player, and for each side that has none. The best come first.
func (m *Match) standings() (rows []Standing) {
	names, ranks := m.sideNames(), m.ranks()
	rowOf := func(side int) Standing {
		result := protocol.PlayerResult{Rank: ranks[side], Score: m.Sides[side].Score, Marks: m.marks(side)}
		return Standing{PlayerResult: result, Player: names[side]}
	}
	for _, p := range m.Players {
		if p.Side == noSide {
			continue
		}
		row := rowOf(p.Side)
		row.Right, row.Wrong = p.Right, p.Wrong
		if p.name() != names[p.Side] {
			row.Player, row.Side = p.name(), names[p.Side]
		}
		rows = append(rows, row)
	}
	for side, size := range m.sideSizes() {
		if size == 0 {
			rows = append(rows, rowOf(side))
		}
	}
	slices.SortStableFunc(rows, func(a, b Standing) int { return a.Rank - b.Rank })
	return rows
}

// marks has a mark for every finished word, also those from before the side joined.
func (m *Match) marks(side int) []protocol.Mark {
	own := m.Sides[side].Marks
	earlier := slices.Repeat([]protocol.Mark{protocol.MarkNotPlayed}, len(m.Played)-len(own))
	return append(earlier, own...)
}

package solver

import (
	"cmp"
	"math"
	"slices"

	"github.com/hangman/hangman"
)

// beamWork bounds the spellings that are followed at once, times the symbols.
const beamWork = 28 * 300

// A spelling is a way to fill the blanks so far.
type spelling struct {
	weight  float32
	context int32
	symbol  key
	before  int32 // its index at the place before
}

// likeliest returns the unused key that the word most likely has, whether or
// not the list has that word. While any candidate is left, it is one of theirs.
func (s *Solver) likeliest(p Position, v view) key {
	counts, open := v.counts(), []key{}
	for k, count := range counts {
		if !v.used[k] && (count > 0 || v.size == 0) {
			open = append(open, key(k))
		}
	}
	if len(open) < 2 {
		return append(open, noKey)[0]
	}
	board := make([]key, len(v.board))
	for place, k := range v.board {
		if board[place] = s.symbol(k); p.Board[place] == hangman.Blank {
			board[place] = noKey
		}
	}
	chances := make([]float32, len(s.keys))
	work := beamWork
	if v.size > 0 {
		work /= 20 // the candidates are the better guide
	}
	for backward, m := range s.models() {
		m.vote(facing(board, backward), v.used, work/m.symbols, chances)
	}
	worth := func(k key) float32 { return chances[k] + float32(counts[k])/float32(max(v.size, 1)) }
	return slices.MaxFunc(open, func(a, b key) int { return cmp.Compare(worth(a), worth(b)) })
}

// vote adds each key's chance of being in the blanks, from the likeliest spellings of the board.
func (m *model) vote(board []key, used []bool, width int, votes []float32) {
	chances, next := make([]float32, m.symbols), make([]int32, m.symbols)
	m.predict(0, chances, next)
	beams := [][]spelling{{{weight: 1, context: next[m.edge()]}}}
	var beam []spelling
	for _, shown := range append(board, m.edge()) {
		beam = beam[:0]
		for i, from := range beams[len(beams)-1] {
			m.predict(from.context, chances, next)
			for symbol := range key(m.symbols) {
				if symbol == shown || shown == noKey && int(symbol) < len(used) && !used[symbol] {
					beam = append(beam, spelling{from.weight * chances[symbol], next[symbol], symbol, int32(i)})
				}
			}
		}
		beams = append(beams, prune(beam, max(8, width)))
	}
	counted := make([]int, len(used))
	for n, end := range beams[len(beams)-1] {
		for place, at := len(board), end; place > 0; place-- {
			if at = beams[place][at.before]; board[place-1] == noKey && counted[at.symbol] != n+1 {
				counted[at.symbol] = n + 1
				votes[at.symbol] += end.weight
			}
		}
	}
}

// prune keeps about so many of the heaviest spellings, with weights that add up to 1 or nearly.
func prune(beam []spelling, size int) []spelling {
	// A weight's leading bits are its logarithm, which sorts well enough.
	class := func(s spelling) uint32 { return math.Float32bits(s.weight) >> 21 }
	var total float32
	var classes [1 << 11]int32
	for _, s := range beam {
		total += s.weight
		classes[class(s)]++
	}
	least := class(spelling{weight: total})
	for kept := int(classes[least]); kept < min(size, len(beam)); kept += int(classes[least]) {
		least--
	}
	kept := make([]spelling, 0, min(2*size, len(beam)))
	for _, s := range beam {
		if class(s) >= least && len(kept) < cap(kept) {
			s.weight /= total
			kept = append(kept, s)
		}
	}
	return kept
}

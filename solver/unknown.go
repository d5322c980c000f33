package solver

import (
	"cmp"
	"math"
	"slices"

	"github.com/hangman/hangman"
)

// beamWork bounds the spellings that are followed at once, times the symbols.
const beamWork = 28 * 300

// leastWords keeps the votes for a long phrase from shrinking to nothing.
const leastWords = 1e-200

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
	if ranked := s.rank(p, v); len(ranked) > 0 {
		return ranked[0]
	}
	return noKey
}

// rank returns the unused keys, or those of the candidates if there are any, the likeliest first.
// A candidate counts as one word, and a word that the list lacks as its chance of being one.
func (s *Solver) rank(p Position, v view) (open []key) {
	counts := v.counts()
	for k, count := range counts {
		if !v.used[k] && (count > 0 || v.size == 0) {
			open = append(open, key(k))
		}
	}
	if len(open) < 2 {
		return open
	}
	votes := make([]float64, len(s.keys))
	s.relatives().vote(p, votes)
	if v.size == 0 {
		// Of the words that the list lacks, about half are relatives, and the model speaks for the rest.
		s.model().vote(s.symbols(p, v), v.used, unlisted/2*float64(len(s.words)+1), votes)
	}
	slices.SortStableFunc(open, func(a, b key) int {
		return cmp.Compare(float64(counts[b])+votes[b], float64(counts[a])+votes[a])
	})
	return open
}

// symbols returns the board as the model reads it, with noKey for a blank.
func (s *Solver) symbols(p Position, v view) []key {
	board := make([]key, len(v.board))
	for place, k := range v.board {
		if board[place] = s.symbol(k); p.Board[place] == hangman.Blank {
			board[place] = noKey
		}
	}
	return board
}

// vote adds to each key how many of so many new words would fit the board and have that key in a blank.
// It follows only the likeliest spellings.
func (m *model) vote(board []key, used []bool, words float64, votes []float64) {
	steps := make([]step, m.symbols)
	beams := [][]spelling{{{weight: 1, context: m.step(0, 1, m.edge()).next}}}
	var beam []spelling
	for _, shown := range append(board, m.edge()) {
		beam = beam[:0]
		for i, from := range beams[len(beams)-1] {
			if shown != noKey {
				to := m.step(from.context, from.weight, shown)
				beam = append(beam, spelling{to.chance, to.next, shown, int32(i)})
				continue
			}
			m.predict(from.context, from.weight, steps)
			for symbol, to := range steps[:len(used)] {
				if !used[symbol] {
					beam = append(beam, spelling{to.chance, to.next, key(symbol), int32(i)})
				}
			}
		}
		kept, total := prune(beam, max(8, beamWork/m.symbols))
		beams, words = append(beams, kept), max(words*float64(total), leastWords)
	}
	counted := make([]int, len(used))
	for n, end := range beams[len(beams)-1] {
		for place, at := len(board), end; place > 0; place-- {
			if at = beams[place][at.before]; board[place-1] == noKey && counted[at.symbol] != n+1 {
				counted[at.symbol] = n + 1
				votes[at.symbol] += float64(words * float64(end.weight))
			}
		}
	}
}

// prune keeps about so many of the heaviest spellings, with weights that add up to 1 or nearly.
// It also returns what all the weights added up to before.
func prune(beam []spelling, size int) (kept []spelling, total float32) {
	// A weight's leading bits are its logarithm, which sorts well enough.
	class := func(s spelling) uint32 { return math.Float32bits(s.weight) >> 21 }
	var classes [1 << 11]int32
	for _, s := range beam {
		total += s.weight
		classes[class(s)]++
	}
	least := class(spelling{weight: total})
	for count := int(classes[least]); count < min(size, len(beam)); count += int(classes[least]) {
		least--
	}
	kept = make([]spelling, 0, min(2*size, len(beam)))
	for _, s := range beam {
		if class(s) >= least && len(kept) < cap(kept) {
			s.weight /= total
			kept = append(kept, s)
		}
	}
	return kept, total
}

package solver

import (
	"slices"
	"sync"
)

const (
	order       = 7
	maxTraining = 200_000 // words
	// maxGrams bounds a model of random letters. A language repeats itself, and stays below it.
	maxGrams = 1_000_000
)

// A model gives the chance of each next letter after up to six others, by
// interpolated Kneser-Ney smoothing. Its symbols are the keys, then any other character, then the word's edge.
type model struct {
	grams     []gram // grams[0] is the empty one
	discounts [order + 1][3]float32
	symbols   int
}

// A gram is a run of symbols.
type gram struct {
	symbol, count  int32
	child, sibling int32 // a list of the runs that go on from this one
	shorter        int32 // the run without its first symbol
	length         int32
}

// train returns a model that reads forward and one that reads backward.
func (s *Solver) train() (models [2]*model) {
	var spelled [][]key
	mostGrams := 1
	for i := 0; i < len(s.words); i += 1 + len(s.words)/maxTraining {
		var symbols []key
		for _, piece := range s.pieces(s.words[i]) {
			symbols = append(symbols, s.symbol(s.key(piece)))
		}
		spelled = append(spelled, symbols)
		mostGrams += order * (len(symbols) + 1)
	}
	var both sync.WaitGroup
	for backward := range models {
		both.Go(func() {
			// Room for all of them at once, since growing by steps would take several times the memory.
			room := min(mostGrams, maxGrams+maxGrams/100)
			m := &model{grams: make([]gram, 1, room), symbols: len(s.keys) + 2}
			for _, symbols := range spelled {
				if len(m.grams) < maxGrams {
					m.learn(facing(symbols, backward))
				}
			}
			m.pack()
			m.estimate()
			s.grown.Add(int64(gramBytes * len(m.grams)))
			models[backward] = m
		})
	}
	both.Wait()
	return models
}

func (s *Solver) symbol(k key) key {
	if k == noKey {
		return key(len(s.keys))
	}
	return k
}

func facing(symbols []key, backward int) []key {
	if symbols = slices.Clone(symbols); backward == 1 {
		slices.Reverse(symbols)
	}
	return symbols
}

func (m *model) edge() key { return key(m.symbols - 1) }

func (m *model) learn(symbols []key) {
	context := m.add(0, m.edge())
	for _, symbol := range append(symbols, m.edge()) {
		context = m.context(m.add(context, symbol))
	}
}

// add counts a symbol after a context. Only a new run counts for the shorter context too, which is Kneser and Ney's idea.
func (m *model) add(context int32, symbol key) int32 {
	for g := m.grams[context].child; g != 0; g = m.grams[g].sibling {
		if m.grams[g].symbol == symbol {
			m.grams[g].count++
			return g
		}
	}
	run := gram{symbol: symbol, count: 1, sibling: m.grams[context].child, length: m.grams[context].length + 1}
	if context != 0 {
		run.shorter = m.add(m.grams[context].shorter, symbol)
	}
	m.grams = append(m.grams, run)
	m.grams[context].child = int32(len(m.grams) - 1)
	return m.grams[context].child
}

func (m *model) context(g int32) int32 {
	if m.grams[g].length == order {
		return m.grams[g].shorter
	}
	return g
}

// pack puts siblings side by side, so that a walk over them does not miss the cache at each step.
func (m *model) pack() {
	packed, moved := make([]gram, 1, len(m.grams)), make([]int32, len(m.grams))
	packed[0] = m.grams[0]
	for i := 0; i < len(packed); i++ {
		for g := packed[i].child; g != 0; g = m.grams[g].sibling {
			moved[g], packed = int32(len(packed)), append(packed, m.grams[g])
		}
	}
	for i := range packed {
		g := &packed[i]
		g.child, g.sibling, g.shorter = moved[g.child], moved[g.sibling], moved[g.shorter]
	}
	m.grams = packed
}

// estimate sets the discounts by Chen and Goodman's rule.
func (m *model) estimate() {
	var seen [order + 1][5]float32
	for _, g := range m.grams {
		if g.count < 5 {
			seen[g.length][g.count]++
		}
	}
	for length, n := range seen {
		y := (n[1] + 1) / (n[1] + 2*n[2] + 2)
		for i := range 3 {
			count := float32(i + 1)
			m.discounts[length][i] = min(max(count-(count+1)*y*(n[i+2]+1)/(n[i+1]+1), 0.3), count-0.02)
		}
	}
}

// predict fills in each symbol's chance after a context, and the context that it leads to.
func (m *model) predict(context int32, chances []float32, next []int32) {
	if context == 0 {
		clear(next)
		for i := range chances {
			chances[i] = 1 / float32(len(chances))
		}
	} else {
		m.predict(m.grams[context].shorter, chances, next)
	}
	var total, spared float32
	discounts := &m.discounts[m.grams[context].length+1]
	for g := m.grams[context].child; g != 0; g = m.grams[g].sibling {
		total, spared = total+float32(m.grams[g].count), spared+discounts[min(m.grams[g].count, 3)-1]
	}
	if total == 0 {
		return
	}
	for i := range chances {
		chances[i] *= spared / total
	}
	for g := m.grams[context].child; g != 0; g = m.grams[g].sibling {
		run := &m.grams[g]
		chances[run.symbol] += (float32(run.count) - discounts[min(run.count, 3)-1]) / total
		next[run.symbol] = m.context(g)
	}
}

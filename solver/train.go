package solver

const (
	order       = 7
	maxTraining = 200_000 // words
	// maxGrams bounds a model of random letters. A language repeats itself, and stays below it.
	maxGrams = 1_000_000
)

// A tally counts the runs of symbols in a list, from which a [model] is made.
type tally struct {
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

// train learns how the list's words are spelled.
func (s *Solver) train() *model {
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
	// Room for all of them at once, since growing by steps would take several times the memory.
	room := min(mostGrams, maxGrams+maxGrams/100)
	t := &tally{grams: make([]gram, 1, room), symbols: len(s.keys) + 2}
	for _, symbols := range spelled {
		if len(t.grams) < maxGrams {
			t.learn(symbols)
		}
	}
	t.estimate()
	m := newModel(t)
	s.grown.Add(int64(m.memory()))
	return m
}

func (s *Solver) symbol(k key) key {
	if k == noKey {
		return key(len(s.keys))
	}
	return k
}

func (t *tally) edge() key { return key(t.symbols - 1) }

func (t *tally) learn(symbols []key) {
	context := t.add(0, t.edge())
	for _, symbol := range append(symbols, t.edge()) {
		context = t.context(t.add(context, symbol))
	}
}

// add counts a symbol after a context. Only a new run counts for the shorter context too, which is Kneser and Ney's idea.
func (t *tally) add(context int32, symbol key) int32 {
	for g := t.grams[context].child; g != 0; g = t.grams[g].sibling {
		if t.grams[g].symbol == symbol {
			t.grams[g].count++
			return g
		}
	}
	run := gram{symbol: symbol, count: 1, sibling: t.grams[context].child, length: t.grams[context].length + 1}
	if context != 0 {
		run.shorter = t.add(t.grams[context].shorter, symbol)
	}
	t.grams = append(t.grams, run)
	t.grams[context].child = int32(len(t.grams) - 1)
	return t.grams[context].child
}

func (t *tally) context(g int32) int32 {
	if t.grams[g].length == order {
		return t.grams[g].shorter
	}
	return g
}

// estimate sets the discounts by Chen and Goodman's rule.
func (t *tally) estimate() {
	var seen [order + 1][5]float32
	for _, g := range t.grams {
		if g.count < 5 {
			seen[g.length][g.count]++
		}
	}
	for length, n := range seen {
		y := (n[1] + 1) / (n[1] + 2*n[2] + 2)
		for i := range 3 {
			count := float32(i + 1)
			t.discounts[length][i] = min(max(count-(count+1)*y*(n[i+2]+1)/(n[i+1]+1), 0.3), count-0.02)
		}
	}
}

package solver

// mostReady bounds the steps that a model works out in advance.
const mostReady = 50_000

// A model gives the chance of each next letter after up to six others, by
// interpolated Kneser-Ney smoothing. Its symbols are the keys, then any other character, then the word's edge.
type model struct {
	// runs has the shorter runs first, and those that go on from the same one side by side. The last only marks the end.
	runs    []run
	symbols int
	// ready has every step from each of the first runs, in which all longer ones end.
	ready []step
}

// A step is the chance of a symbol, and the context that it leads to.
type step struct {
	chance float32
	next   int32
}

// A run is some symbols that were seen together. Its step is that of its last, without what shorter runs add.
type run struct {
	step
	symbol  key
	first   int32   // of the runs that go on from this one
	shorter int32   // the run without its first symbol
	spared  float32 // the chance that is left to the shorter run
}

func newModel(t *tally) *model {
	m := &model{runs: make([]run, 1, len(t.grams)+1), symbols: t.symbols}
	grams, moved := make([]int32, 1, len(t.grams)), make([]int32, len(t.grams))
	for i := 0; i < len(grams); i++ {
		parent := t.grams[grams[i]]
		m.runs[i].first, m.runs[i].spared = int32(len(m.runs)), 1
		if parent.child == 0 {
			continue
		}
		discounts := &t.discounts[parent.length+1]
		var total, spared float32
		for g := parent.child; g != 0; g = t.grams[g].sibling {
			total += float32(t.grams[g].count)
			spared += discounts[min(t.grams[g].count, 3)-1]
		}
		m.runs[i].spared = spared / total
		for g := parent.child; g != 0; g = t.grams[g].sibling {
			moved[g], grams = int32(len(grams)), append(grams, g)
			gram := t.grams[g]
			own := step{(float32(gram.count) - discounts[min(gram.count, 3)-1]) / total, moved[t.context(g)]}
			m.runs = append(m.runs, run{step: own, symbol: gram.symbol, shorter: moved[gram.shorter]})
		}
	}
	m.runs = append(m.runs, run{first: int32(len(m.runs))})
	m.prepare()
	return m
}

// prepare works out the steps from the shortest runs, which have the most ways to go on.
func (m *model) prepare() {
	contexts := min(len(m.runs)-1, 1+mostReady/m.symbols)
	m.ready = make([]step, 0, contexts*m.symbols)
	steps := make([]step, m.symbols)
	for i := range steps {
		steps[i].chance = m.runs[0].spared / float32(m.symbols)
	}
	m.add(0, 1, steps)
	m.ready = append(m.ready, steps...)
	for context := 1; context < contexts; context++ {
		m.predict(int32(context), 1, steps)
		m.ready = append(m.ready, steps...)
	}
}

func (m *model) edge() key { return key(m.symbols - 1) }

func (m *model) after(context int32) []run {
	return m.runs[m.runs[context].first:m.runs[context+1].first]
}

// predict fills in each symbol's step after a context, with the chances multiplied by a weight.
func (m *model) predict(context int32, weight float32, steps []step) {
	if at := int(context) * m.symbols; at < len(m.ready) {
		for i, s := range m.ready[at : at+m.symbols] {
			steps[i] = step{weight * s.chance, s.next}
		}
		return
	}
	m.predict(m.runs[context].shorter, weight*m.runs[context].spared, steps)
	m.add(context, weight, steps)
}

// add adds the chances of the symbols that were seen after a context.
func (m *model) add(context int32, weight float32, steps []step) {
	for _, r := range m.after(context) {
		// The conversion keeps a processor from fusing the two operations, which would round differently.
		steps[r.symbol] = step{steps[r.symbol].chance + float32(weight*r.chance), r.next}
	}
}

// step is [model.predict] for one symbol.
func (m *model) step(context int32, weight float32, symbol key) step {
	if at := int(context) * m.symbols; at < len(m.ready) {
		s := m.ready[at+int(symbol)]
		return step{weight * s.chance, s.next}
	}
	s := m.step(m.runs[context].shorter, weight*m.runs[context].spared, symbol)
	for _, r := range m.after(context) {
		if r.symbol == symbol {
			return step{s.chance + float32(weight*r.chance), r.next}
		}
	}
	return s
}

package wordsearch

import "slices"

// takeCheapest puts a word on the spot that costs least, and reports whether it found one. Screening is dear,
// so a spot is screened only when it is the cheapest. If that makes it dearer than the next, it goes back on the list.
func (p *placer) takeCheapest(w int, avoid spot) bool {
	list := p.cheapest(w, avoid)
	screened := make([]spot, 0, len(list))
	for list[0].taken() {
		c := list.takeFirst()
		moves, homeless := len(p.moves), len(p.homeless)
		p.displace(w, c.spot)
		extra := p.evictStrays(w)
		if extra < never && (c.cost+extra <= list[0].cost || slices.Contains(screened, c.spot)) {
			return true
		}
		p.undoFrom(moves)
		p.homeless = p.homeless[:homeless]
		if extra < never {
			screened = append(screened, c.spot)
			list.add(candidate{c.spot, c.cost + extra})
		}
	}
	return false
}

// evictStrays evicts words until nothing reads by chance through the cells of one that has just been put down.
// It returns their price, or [never] if that cannot be done.
func (p *placer) evictStrays(w int) (price int) {
	s, last := p.spots[w], p.length(w)-1
	own := p.step[s.dir.axis()]
	p.work += 40 * p.length(w)
	for i := range p.length(w) {
		at := s.low + i*own
		for _, step := range p.step {
			// A new stray runs over an end of the word, or across it through a letter that was not there before.
			if step == own && i > 0 && i < last || step != own && p.owners[at].n > 1 {
				continue
			}
			for low, n := p.strayAlong(at, step); n > 0; low, n = p.strayAlong(at, step) {
				v := p.lightestBreaking(low, step, n)
				if v < 0 {
					return never
				}
				price += p.price(v)
				p.evict(v)
			}
		}
	}
	if p.strict && !p.liesClean(w) {
		return never
	}
	return price
}

// lightestBreaking returns the lightest word whose eviction would empty one of a run of cells, or -1.
func (p *placer) lightestBreaking(low, step, n int) int {
	lightest := -1
	for i := range n {
		words := p.owners[low+i*step].list()
		if len(words) != 1 || p.settled[words[0]] == p.chain {
			continue
		}
		if lightest < 0 || p.weight[words[0]] < p.weight[lightest] {
			lightest = int(words[0])
		}
	}
	return lightest
}

// displace puts a word on a spot, in place of the words in its way.
func (p *placer) displace(w int, s spot) {
	p.work += 20 * p.length(w)
	for i, letter := range p.letters(w, s.dir) {
		at := s.low + i*p.step[s.dir.axis()]
		for p.cells[at] != empty && p.cells[at] != letter {
			p.evict(int(p.owners[at].words[0]))
		}
	}
	p.moves = append(p.moves, move{word: w})
	p.put(w, s)
	p.settled[w] = p.chain
}

// evict takes a word off the board, for the chain to find it another spot.
func (p *placer) evict(w int) {
	p.moves = append(p.moves, move{w, p.spots[w]})
	p.lift(w)
	p.homeless = append(p.homeless, w)
}

package wordsearch

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A placer lays the words on a board. It takes the longest first, and then
// makes room for those that found none by moving others.
// Its choices never depend on its budget, so more budget only finds more.
type placer struct {
	*board
	rand  *rand.Rand
	roomy bool
	work  int // in this run
	runs  int

	fresh   []int // words that have yet to look for room; the next is the last
	waiting []int // words that found none
	tooLong []int // words that fit nowhere, even alone
	fit     [len(steps)][4]bitset
	evictor
	chainer
}

// roomyPercent is the share of cells up to which words are spread, not packed.
const roomyPercent = 70

// newPlacer returns the placer for the nth try at a size.
func newPlacer(j *job, rows, columns, n int) *placer {
	p := &placer{board: newBoard(j, rows, columns), rand: rand.New(rand.NewPCG(uint64(j.Seed), 0x776f726473+uint64(n)<<40))}
	p.roomy = (j.letterCount+len(j.message))*100 <= len(p.open)*roomyPercent
	p.strict = p.roomy && n < strictTries
	for _, d := range j.directions {
		for level := range p.fit[d] {
			p.fit[d][level] = make(bitset, len(p.cells)/64+1)
		}
	}
	p.initEvictor()
	for _, w := range p.rand.Perm(len(j.words)) {
		if slices.ContainsFunc(j.directions, func(d Direction) bool { return p.hasLine(w, d) }) {
			p.fresh = append(p.fresh, w)
		} else {
			p.tooLong = append(p.tooLong, w)
		}
	}
	slices.SortStableFunc(p.fresh, func(a, b int) int { return cmp.Compare(p.length(a), p.length(b)) })
	return p
}

func (p *placer) length(w int) int { return len(p.words[w].forward) }

// run goes on until the grid is complete, or the budget is spent.
func (p *placer) run(budget int) try {
	p.work = 0
	p.runs++
	var best []spot
	fewest := len(p.words) + 1
	for p.work < budget && p.ctx.Err() == nil {
		switch {
		case len(p.fresh) > 0:
			p.settleNext()
		case len(p.waiting) > 0:
			if len(p.waiting) < fewest {
				fewest, best = len(p.waiting), append(best[:0], p.spots...)
			}
			p.improve()
		case p.finish():
			return try{p, p.spots, true}
		}
	}
	if best == nil {
		best = slices.Clone(p.spots)
	}
	return try{p, best, false}
}

func (p *placer) settleNext() {
	w := p.fresh[len(p.fresh)-1]
	p.fresh = p.fresh[:len(p.fresh)-1]
	if !p.settle(w) {
		p.waiting = append(p.waiting, w)
	}
}

// settle puts a word where there is room for it.
func (p *placer) settle(w int) bool {
	p.work += len(p.directions) * (len(p.cells)/16 + 40)
	if p.roomy {
		return p.spread(w)
	}
	return p.pack(w)
}

// spread takes the least used direction, and of a few spots the least crowded.
func (p *placer) spread(w int) bool {
	var used [len(steps)]int
	for _, s := range p.spots {
		if s.taken() {
			used[s.dir]++
		}
	}
	directions := slices.Clone(p.directions)
	p.rand.Shuffle(len(directions), func(i, j int) { directions[i], directions[j] = directions[j], directions[i] })
	slices.SortStableFunc(directions, func(a, b Direction) int { return cmp.Compare(used[a], used[b]) })
	for _, d := range directions {
		p.fits(w, d, &p.fit[d])
		if p.rand.IntN(3) == 0 && p.putOnAny(w, d, p.fit[d][1]) || p.putOnAny(w, d, p.fit[d][0]) {
			return true
		}
	}
	return false
}

func (p *placer) putOnAny(w int, d Direction, lows bitset) bool {
	const samples, tries = 4, 12
	for n, tried := lows.count(), 0; n > 0 && tried < tries; n, tried = n-1, tried+1 {
		best, least := 0, 0
		for i := range samples {
			low := lows.nth(p.rand.IntN(n))
			if crowd := p.crowd(low, p.step[d.axis()], p.length(w)); i == 0 || crowd < least {
				best, least = low, crowd
			}
		}
		if lows.clear(best); p.tryPut(w, spot{best, d}) {
			return true
		}
	}
	return false
}

// crowd scores how taken the cells around a run are. A wall counts as an
// average cell, or the words would line the edges.
func (p *placer) crowd(low, step, n int) (score int) {
	average := 8 * (len(p.open) - p.has[empty].count()) / len(p.open)
	for at := low; n > 0; at, n = at+step, n-1 {
		for _, s := range p.step {
			for _, near := range [...]int{at - 2*s, at - s, at + s, at + 2*s} {
				if near < 0 || near >= len(p.cells) || p.cells[near] == wall {
					score += average
				} else if p.cells[near] != empty {
					score += 8
				}
			}
		}
	}
	return score
}

// pack takes a spot that crosses the most letters.
func (p *placer) pack(w int) bool {
	for _, d := range p.directions {
		p.fits(w, d, &p.fit[d])
	}
	for level := len(p.fit[0]) - 1; level >= 0; level-- {
		for range 12 {
			s, ok := p.drawSpot(level)
			if !ok {
				break
			}
			if p.work += 30 * p.length(w); p.tryPut(w, s) {
				return true
			}
		}
	}
	return false
}

// drawSpot removes and returns a random one of the spots that cross so many letters.
func (p *placer) drawSpot(level int) (spot, bool) {
	var counts [len(steps)]int
	total := 0
	for _, d := range p.directions {
		counts[d] = p.fit[d][level].count()
		total += counts[d]
	}
	if total == 0 {
		return spot{}, false
	}
	n, d := p.rand.IntN(total), East
	for ; n >= counts[d]; d++ {
		n -= counts[d]
	}
	low := p.fit[d][level].nth(n)
	for _, lows := range p.fit[d] {
		lows.clear(low)
	}
	return spot{low, d}, true
}

// requeue lifts a word, for it to look for room again.
func (p *placer) requeue(w int) {
	p.lift(w)
	p.fresh = append(p.fresh, w)
}

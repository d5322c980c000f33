package wordsearch

import (
	"math/bits"
	"slices"
)

// The costs of taking a spot, found by trial on tight grids.
const (
	crossingPrice = 40  // for each crossing that an evicted word loses
	crossingBonus = 220 // for each letter that the newcomer crosses
	costNoise     = 50
	never         = 1 << 28
)

// An evictor finds the spot at which a word displaces least.
type evictor struct {
	// By word:
	weight  []int // what it costs to have it off the board
	settled []int // the last chain that moved it, which may not evict it again
	seen    []int // the stamp of the last spot that counted it

	room   [axes][]uint8     // for each cell, the length of the line from it up
	starts map[int]*lineSets // by a word's length
	across bitset            // scratch
	stamp  int
}

// lineSets have, for each axis, the cells from which a line of some length stays inside the shape.
type lineSets [axes]bitset

// A candidate is a spot and what taking it would cost.
type candidate struct {
	spot
	cost int
}

// A shortlist has the cheapest few spots for a word, cheapest first. An empty place costs [never].
type shortlist [4]candidate

// add puts a candidate in its place, and drops the dearest.
func (list *shortlist) add(c candidate) {
	for i := range list {
		if c.cost < list[i].cost {
			list[i], c = c, list[i]
		}
	}
}

// takeFirst removes and returns the cheapest.
func (list *shortlist) takeFirst() candidate {
	first := list[0]
	copy(list[:], list[1:])
	list[len(list)-1] = candidate{cost: never}
	return first
}

func (p *placer) initEvictor() {
	n := len(p.words)
	p.evictor = evictor{
		weight: make([]int, n), settled: make([]int, n), seen: make([]int, n),
		starts: map[int]*lineSets{}, across: newBitset(len(p.cells)),
	}
	for w := range p.words {
		p.weight[w] = p.baseWeight(w)
	}
	for axis, step := range p.step {
		p.room[axis] = make([]uint8, len(p.cells))
		for _, at := range slices.Backward(p.open) {
			p.room[axis][at] = p.room[axis][at+step] + 1
		}
	}
}

func (p *placer) hasLine(w int, d Direction) bool {
	return slices.ContainsFunc(p.room[d.axis()], func(room uint8) bool { return int(room) >= p.length(w) })
}

func (p *placer) startsFor(length int) *lineSets {
	sets := p.starts[length]
	if sets != nil {
		return sets
	}
	sets = new(lineSets)
	for axis := range sets {
		sets[axis] = make(bitset, len(p.cells)/64+1)
		for at, room := range p.room[axis] {
			if int(room) >= length {
				sets[axis].set(at)
			}
		}
	}
	p.starts[length] = sets
	return sets
}

// cheapest returns the best spots for a word, other than one to avoid.
func (p *placer) cheapest(w int, avoid spot) shortlist {
	best := p.cheapestAmong(w, avoid, true)
	if !best[0].taken() {
		best = p.cheapestAmong(w, avoid, false)
	}
	return best
}

func (p *placer) cheapestAmong(w int, avoid spot, onlyPromising bool) (best shortlist) {
	for i := range best {
		best[i].cost = never
	}
	starts := p.startsFor(p.length(w))
	for _, d := range p.directions {
		letters, axis := p.letters(w, d), d.axis()
		p.markAcross(axis)
		for k, lows := range starts[axis] {
			if lows != 0 && onlyPromising {
				lows &= p.promising(letters, axis, k)
			}
			for ; lows != 0; lows &= lows - 1 {
				s := spot{64*k + bits.TrailingZeros64(lows), d}
				cost := p.cost(letters, s.low, p.step[axis])
				if cost < best[len(best)-1].cost && s != avoid && !p.wouldShare(w, s) {
					best.add(candidate{s, cost + p.rand.IntN(costNoise)})
				}
			}
		}
	}
	return best
}

// markAcross notes the cells of the words that lie on the other axes.
func (p *placer) markAcross(axis int) {
	first, second, third := p.on[(axis+1)%axes], p.on[(axis+2)%axes], p.on[(axis+3)%axes]
	for k := range p.across {
		p.across[k] = first[k] | second[k] | third[k]
	}
}

// promising returns those of the 64 cells from 64*k up from which some letters would clash with nothing,
// or would cross a word and clash only with one word across their way, or only with those along it.
func (p *placer) promising(letters []symbol, axis, k int) uint64 {
	p.work += len(letters)
	across, along, step := p.across, p.on[axis], p.step[axis]
	var crosses, oneAcross, twoAcross, anyAlong uint64
	at := 64 * k
	for _, letter := range letters {
		same := p.has[letter].window(at)
		clash := across.window(at) &^ same
		crosses |= same
		twoAcross |= oneAcross & clash
		oneAcross |= clash
		anyAlong |= along.window(at) &^ same
		at += step
	}
	return ^(oneAcross | anyAlong) | crosses&^(twoAcross|oneAcross&anyAlong)
}

// cost prices the words that some letters would evict from a line, less the letters that they would cross.
func (p *placer) cost(letters []symbol, at, step int) (cost int) {
	p.stamp++
	p.work += 2 * len(letters)
	for _, letter := range letters {
		switch p.cells[at] {
		case empty:
		case letter:
			cost -= crossingBonus
		default:
			for _, v := range p.owners[at].list() {
				if p.settled[v] == p.chain {
					return never
				}
				if p.seen[v] != p.stamp {
					p.seen[v] = p.stamp
					cost += p.price(int(v))
				}
			}
		}
		at += step
	}
	return cost
}

// price is what it costs to evict a word.
func (p *placer) price(w int) int { return p.weight[w] + crossingPrice*int(p.crossings[w]) }

// wouldShare reports whether a word on a spot would do more than cross the words whose letters it fits.
func (p *placer) wouldShare(w int, s spot) bool {
	letters, step := p.letters(w, s.dir), p.step[s.dir.axis()]
	for i, letter := range letters {
		at := s.low + i*step
		if p.cells[at] == letter && p.wouldOverlap(w, at, step, i > 0 && p.cells[at-step] == letters[i-1]) {
			return true
		}
	}
	return false
}

package wordsearch

import (
	"math/bits"
	"slices"
)

// The costs of an eviction, found by trial on tight grids.
const (
	letterWeight  = 10 // a word's weight for each letter after the second
	stuckWeight   = 4  // gained each time that it has no room
	crossingPrice = 10 // for each crossing that a victim loses
	crossingBonus = 30 // for each letter that the newcomer crosses
	returnPrice   = 30 // for going back to the spot that it was evicted from
	costNoise     = 10
	safeTurns     = 3  // the longest that a newcomer is safe from eviction
	shakePercent  = 30 // of evictions also lift a random word
	never         = 1 << 28
)

// An evictor chooses whom a word with no room displaces. A word gains weight
// each time it has to do so, and so the hard words come to stay.
type evictor struct {
	// By word:
	weight []int32
	price  []int32 // of evicting it now
	last   []spot  // where it was evicted from
	safe   []int   // the turn until which it may not be evicted
	seen   []int32 // the stamp of the last candidate that counted it

	room   [axes][]uint8 // for each cell, the length of the line from it up
	across [axes]bitset  // the cells of the words on the other axes
	inside bitset
	stamp  int32
	turn   int
}

// A candidate is a spot and what taking it would cost.
type candidate struct {
	spot
	cost int32
}

func (p *placer) initEvictor() {
	n := len(p.words)
	p.evictor = evictor{
		weight: make([]int32, n), price: make([]int32, n), last: make([]spot, n), safe: make([]int, n),
		seen: make([]int32, n), inside: slices.Clone(p.has[empty]),
	}
	for w := range p.words {
		p.weight[w] = p.baseWeight(w)
	}
	for axis, step := range p.step {
		p.across[axis], p.room[axis] = newBitset(len(p.cells)), make([]uint8, len(p.cells))
		for _, at := range slices.Backward(p.open) {
			p.room[axis][at] = p.room[axis][at+step] + 1
		}
	}
}

func (p *placer) baseWeight(w int) int32 {
	return max(letterWeight/2, letterWeight*int32(p.length(w)-2))
}

func (p *placer) hasLine(w int, d Direction) bool {
	return slices.ContainsFunc(p.room[d.axis()], func(room uint8) bool { return int(room) >= p.length(w) })
}

// force puts a word on the cheapest spot that keeps the guarantees.
func (p *placer) force(w int) {
	p.turn++
	p.weight[w] += stuckWeight
	p.appraise()
	for _, c := range p.cheapest(w) {
		if c.taken() && p.displace(w, c.spot) {
			if p.rand.IntN(100) < shakePercent {
				if other := p.rand.IntN(len(p.words)); p.spots[other].taken() && other != w {
					p.lift(other)
					p.waiting = append(p.waiting, other)
				}
			}
			return
		}
	}
	p.requeue(w)
	if other := p.rand.IntN(len(p.words)); p.spots[other].taken() {
		p.requeue(other)
	}
}

// appraise brings the prices up to date, and lets old weight fade.
func (p *placer) appraise() {
	p.work += len(p.words)
	for w := range p.words {
		if p.turn%len(p.words) == 0 {
			p.weight[w] -= (p.weight[w] - p.baseWeight(w) + 3) / 4
		}
		p.price[w] = p.weight[w] + crossingPrice*p.crossings[w]
	}
	for axis, across := range p.across {
		for k := range across {
			across[k] = p.on[(axis+1)%axes][k] | p.on[(axis+2)%axes][k] | p.on[(axis+3)%axes][k]
		}
	}
}

// displace puts w on a spot in place of the words in its way, or changes nothing.
func (p *placer) displace(w int, s spot) bool {
	p.work += 60 * p.length(w)
	victims := make([]int, 0, 8)
	for i, letter := range p.letters(w, s.dir) {
		for at := s.low + i*p.step[s.dir.axis()]; p.cells[at] != empty && p.cells[at] != letter; {
			v := int(p.owners[at].words[0])
			victims, p.last[v] = append(victims, v), p.spots[v]
			p.lift(v)
		}
	}
	ok := p.tryPut(w, s)
	for _, v := range victims {
		if ok {
			p.requeue(v)
		} else {
			p.put(v, p.last[v])
		}
	}
	p.safe[w] = p.turn + 1 + p.rand.IntN(safeTurns)
	return ok
}

// cheapest returns the best few spots for a word, best first.
func (p *placer) cheapest(w int) (best [3]candidate) {
	for i := range best {
		best[i].cost = never
	}
	for _, promising := range []bool{true, false} {
		for _, d := range p.directions {
			for k := range p.fit[d][0] {
				for lows := p.shortlist(w, d, k, promising); lows != 0; lows &= lows - 1 {
					c := candidate{spot: spot{64*k + bits.TrailingZeros64(lows), d}}
					c.cost = p.cost(w, c.spot)
					for i := range best {
						if c.cost < best[i].cost {
							best[i], c = c, best[i]
						}
					}
				}
			}
		}
		if best[0].taken() {
			break
		}
	}
	return best
}

// shortlist returns those of the 64 cells from 64*k up where a word can begin.
// A promising one clashes with no more words than it crosses, and two at most.
func (p *placer) shortlist(w int, d Direction, k int, promising bool) uint64 {
	letters, step := p.letters(w, d), p.step[d.axis()]
	inside := ^uint64(0)
	var clash1, clash2, clash3, cross1, cross2 uint64
	p.work += len(letters)
	for i := 0; i < len(letters) && inside != 0; i++ {
		at := 64*k + i*step
		same := p.has[letters[i]].window(at)
		clash := p.across[d.axis()].window(at) &^ same
		inside &= p.inside.window(at)
		clash1, clash2, clash3 = clash1|clash, clash2|clash1&clash, clash3|clash2&clash
		cross1, cross2 = cross1|same, cross2|cross1&same
	}
	if !promising {
		return inside
	}
	return inside & (^clash1 | cross1&^clash2 | cross2&^clash3)
}

func (p *placer) cost(w int, s spot) (cost int32) {
	p.stamp++
	p.work += 2 * p.length(w)
	for i, letter := range p.letters(w, s.dir) {
		at := s.low + i*p.step[s.dir.axis()]
		if p.cells[at] == letter {
			cost -= crossingBonus
			continue
		}
		for _, v := range p.owners[at].list() {
			if p.safe[v] > p.turn {
				return never
			}
			if p.seen[v] != p.stamp {
				p.seen[v] = p.stamp
				cost += p.price[v]
			}
		}
	}
	if s == p.last[w] {
		cost += returnPrice
	}
	return cost + p.rand.Int32N(costNoise)
}

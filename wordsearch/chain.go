package wordsearch

import "slices"

// What makes one board better than another, found by trial on tight grids.
const (
	letterWeight  = 65   // a word's weight for each of its letters
	stuckWeight   = 6    // gained each time that it begins a chain from off the board
	crossingWorth = 80   // each crossing saves a cell
	tolerance     = 88   // how much worse a board may be kept, on average
	hopeless      = 1200 // a chain that has made the board so much worse is given up

	longestChain = 16
	stirPercent  = 80   // of chains begin by moving a word that has a spot
	fadeEvery    = 2000 // after so many moves, words lose some of the weight that they gained
)

// A chainer improves a crowded board by chains of moves: a word takes its cheapest spot, those that it evicts
// take theirs, and so on. The chain is kept as soon as the board is about as good as before, and is otherwise undone.
// A word gains weight while it has no spot, and so the hard words come to stay.
type chainer struct {
	chain     int // its number
	moves     []move
	homeless  []int // the words that it has still to place
	sinceFade int
}

// A move is a word and where it was before, which is not taken if it was off the board.
type move struct {
	word int
	from spot
}

func (p *placer) baseWeight(w int) int { return letterWeight * p.length(w) }

// improve tries one chain. Some word must be waiting.
func (p *placer) improve() {
	p.chain++
	p.moves, p.homeless = p.moves[:0], p.homeless[:0]
	p.fadeWeights()

	first := p.rand.IntN(len(p.words))
	if p.rand.IntN(100) >= stirPercent || !p.spots[first].taken() {
		first = p.waiting[p.rand.IntN(len(p.waiting))]
		p.weight[first] += stuckWeight
	}
	if p.follow(first) {
		p.updateWaiting()
		return
	}
	foundNoSpot := len(p.moves) == 0
	p.undoFrom(0)
	if foundNoSpot {
		p.settleWaiting(first) // its cheapest spots may never be clean, where another is
	}
}

// follow moves a word and those that it evicts, and reports whether the board is now good enough to keep.
func (p *placer) follow(first int) bool {
	goal := p.badness() + p.allowance()
	avoid := p.spots[first]
	if avoid.taken() {
		p.evict(first)
	} else {
		p.homeless = append(p.homeless, first)
	}
	hasInvited := false
	for range longestChain {
		if !p.takeCheapest(p.takeHeaviest(), avoid) {
			return false
		}
		avoid = spot{}
		p.sinceFade++
		badness := p.badness()
		if badness <= goal {
			return true
		}
		if len(p.homeless) == 0 && !hasInvited {
			hasInvited = true
			p.inviteWaiting()
		}
		if len(p.homeless) == 0 || badness > goal+hopeless {
			break
		}
	}
	return false
}

// allowance draws how much worse a chain may leave the board: often little, and seldom much.
// It uses whole numbers only, so that every machine draws the same.
func (p *placer) allowance() int {
	const steps = 4 // for each tolerance
	allowed := 0
	for p.rand.IntN(steps+1) > 0 {
		allowed += tolerance / steps
	}
	return allowed
}

// badness is the weight of the words that are off the board, less the worth of the crossings.
func (p *placer) badness() int {
	p.work += len(p.words)
	off, crossings := 0, 0
	for w, s := range p.spots {
		if !s.taken() {
			off += p.weight[w]
		}
		crossings += int(p.crossings[w])
	}
	return off - crossingWorth*crossings/2 // both of its words count a crossing
}

func (p *placer) takeHeaviest() int {
	heaviest := 0
	for i, w := range p.homeless {
		if p.weight[w] > p.weight[p.homeless[heaviest]] {
			heaviest = i
		}
	}
	w := p.homeless[heaviest]
	p.homeless = slices.Delete(p.homeless, heaviest, heaviest+1)
	return w
}

// inviteWaiting lets the words that had no spot try the board that the chain has changed.
func (p *placer) inviteWaiting() {
	for _, w := range p.waiting {
		if !p.spots[w].taken() {
			p.homeless = append(p.homeless, w)
		}
	}
}

// undoFrom takes back the chain's moves, from the one with an index on.
func (p *placer) undoFrom(first int) {
	for _, m := range slices.Backward(p.moves[first:]) {
		p.work += 20 * p.length(m.word)
		if m.from.taken() {
			p.put(m.word, m.from)
		} else {
			p.lift(m.word)
		}
	}
	p.moves = p.moves[:first]
}

func (p *placer) updateWaiting() {
	for _, m := range p.moves {
		if !slices.Contains(p.waiting, m.word) {
			p.waiting = append(p.waiting, m.word)
		}
	}
	p.waiting = slices.DeleteFunc(p.waiting, func(w int) bool { return p.spots[w].taken() })
}

func (p *placer) settleWaiting(w int) {
	if p.settle(w) {
		p.waiting = slices.DeleteFunc(p.waiting, func(other int) bool { return other == w })
	}
}

func (p *placer) fadeWeights() {
	if p.sinceFade < fadeEvery {
		return
	}
	p.sinceFade = 0
	for w := range p.words {
		p.weight[w] -= (p.weight[w] - p.baseWeight(w) + 7) / 8
	}
}

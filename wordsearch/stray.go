package wordsearch

import "slices"

// liesClean reports whether nothing reads by chance through the cells of a word.
func (b *board) liesClean(w int) bool {
	s := b.spots[w]
	for i := range b.words[w].forward {
		at := s.low + i*b.step[s.dir.axis()]
		if !b.isClean(at) || b.strict && b.doubles(at) {
			return false
		}
	}
	return true
}

func (b *board) isClean(at int) bool {
	_, _, n := b.stray(at)
	return n == 0
}

// stray returns a rude word or a second copy that reads through a cell: its
// lowest cell, its step and its length, which is 0 if there is none.
func (b *board) stray(at int) (low, step, n int) {
	for _, step := range b.step {
		if low, n := b.strayAlong(at, step); n > 0 {
			return low, step, n
		}
	}
	return 0, 0, 0
}

func (b *board) strayAlong(at, step int) (low, n int) {
	line := b.openingAt(at+step, step)
	for low, before := at, 0; b.cells[low] > wall; low, before = low-step, before+1 {
		line = line.after(b.looks[b.cells[low]])
		if before+1 >= openingLetters && !b.sieve.mayHold(line) {
			break // a pattern that began here or further back, and reached the cell, would hold these letters
		}
		if !b.sieve.mayStart(line) {
			continue
		}
		n := b.patternAt(low, step)
		if n > before && !b.isMeant(low, step, n) {
			return low, n
		}
	}
	return 0, 0
}

// openingAt returns the opening of the letters from a cell up.
func (b *board) openingAt(low, step int) (o opening) {
	for i := 0; i < openingLetters && b.cells[low+i*step] > wall; i++ {
		o = o.with(i, b.looks[b.cells[low+i*step]])
	}
	return o
}

// patternAt returns the length of the longest pattern that reads from a cell up, or 0.
func (b *board) patternAt(low, step int) int {
	reach := max(b.rude.longest, b.own.longest)
	b.line = b.line[:0]
	for at := low; b.cells[at] > wall && len(b.line) < reach; at += step {
		b.line = append(b.line, b.looks[b.cells[at]])
	}
	if len(b.line) < minPattern {
		return 0
	}
	return max(b.rude.longestAt(b.line), b.own.longestAt(b.line))
}

// isMeant reports whether a run of cells lies wholly in one word or reads along the message.
func (b *board) isMeant(low, step, n int) bool {
	high := low + (n-1)*step
	for _, w := range b.owners[low].list() {
		if slices.Contains(b.owners[high].list(), w) {
			return true
		}
	}
	apart := int(b.inMessage[high] - b.inMessage[low])
	return step == 1 && b.inMessage[low] > 0 && b.inMessage[high] > 0 && max(apart, -apart) == n-1
}

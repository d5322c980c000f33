package wordsearch

import "slices"

// A board is a grid under construction. Its cells are in one slice, with a
// wall around the rows, so that a direction is a constant step.
type board struct {
	*job
	rows, columns int
	step          [axes]int

	cells     []symbol
	owners    []owners
	has       []bitset     // by symbol
	on        [axes]bitset // the cells of the words on each axis
	crossings []int32      // by word
	spots     []spot       // by word
	open      []int        // the cells inside the shape, in reading order
	// inMessage numbers the cells of the message from 1.
	inMessage []int32
	line      []look // scratch
	// strict keeps words from touching so that one of two cells reads twice.
	strict bool
}

// A spot is where a word lies: its lowest cell, which is never 0, and its direction.
type spot struct {
	low int
	dir Direction
}

func (s spot) taken() bool { return s.low != 0 }

// owners are the words on a cell: on each axis, one that ends and one that begins there at most.
type owners struct {
	n     uint16
	words [2 * axes]uint16
}

func (o *owners) list() []uint16 { return o.words[:o.n] }

func newBoard(j *job, rows, columns int) *board {
	stride := columns + 1
	size := (rows+2)*stride + 1
	b := &board{
		job: j, rows: rows, columns: columns, step: [axes]int{1, stride, stride + 1, stride - 1},
		cells: slices.Repeat([]symbol{wall}, size), owners: make([]owners, size), inMessage: make([]int32, size),
		has: make([]bitset, len(j.text)), spots: make([]spot, len(j.words)),
	}
	b.crossings = make([]int32, len(j.words))
	for axis := range b.on {
		b.on[axis] = newBitset(size)
	}
	for s := range b.has {
		b.has[s] = newBitset(size)
	}
	for i, inside := range j.Shape.mask(rows, columns) {
		if at := (i/columns+1)*stride + i%columns + 1; inside {
			b.open = append(b.open, at)
			b.set(at, empty)
		}
	}
	return b
}

func (b *board) cell(at int) Cell {
	return Cell{(at - 1) / b.step[South], (at-1)%b.step[South] + 1}
}

func (b *board) set(at int, s symbol) {
	b.has[b.cells[at]].clear(at)
	b.has[s].set(at)
	b.cells[at] = s
}

// letters returns a word's symbols from its lowest cell up.
func (b *board) letters(w int, d Direction) []symbol {
	if d.backward() {
		return b.words[w].backward
	}
	return b.words[w].forward
}

func (b *board) put(w int, s spot) {
	b.spots[w] = s
	for i, letter := range b.letters(w, s.dir) {
		at := s.low + i*b.step[s.dir.axis()]
		o := &b.owners[at]
		for _, other := range o.list() {
			b.crossings[w]++
			b.crossings[other]++
		}
		b.on[s.dir.axis()].set(at)
		o.words[o.n] = uint16(w)
		o.n++
		b.set(at, letter)
	}
}

func (b *board) lift(w int) {
	s := b.spots[w]
	b.spots[w] = spot{}
	for i := range b.words[w].forward {
		at := s.low + i*b.step[s.dir.axis()]
		o := &b.owners[at]
		o.words[slices.Index(o.list(), uint16(w))] = o.words[o.n-1]
		if o.n--; o.n == 0 {
			b.set(at, empty)
		}
		b.on[s.dir.axis()].clear(at)
		for _, other := range o.list() {
			b.crossings[w]--
			b.crossings[other]--
			b.on[b.spots[other].dir.axis()].set(at)
		}
	}
}

// tryPut puts a word on a spot that its letters fit, unless that breaks a guarantee.
func (b *board) tryPut(w int, s spot) bool {
	step := b.step[s.dir.axis()]
	for i := range b.words[w].forward {
		if b.wouldOverlap(w, s.low+i*step, step, i > 0) {
			return false
		}
	}
	b.put(w, s)
	if !b.liesClean(w) {
		b.lift(w)
		return false
	}
	return true
}

// wouldOverlap reports whether a word that shared a cell would do more than cross those on it:
// one of the two has no other cell, or they would share the cell before it too.
func (b *board) wouldOverlap(w, at, step int, takesCellBefore bool) bool {
	for _, other := range b.owners[at].list() {
		if len(b.words[w].forward) == 1 || len(b.words[other].forward) == 1 {
			return true
		}
		if takesCellBefore && slices.Contains(b.owners[at-step].list(), other) {
			return true
		}
	}
	return false
}

// fits returns the lowest cells from which a word's letters fit in a
// direction, sorted into those that cross at least 0, 1, 2 and 3 letters.
func (b *board) fits(w int, d Direction, into *[4]bitset) {
	letters, step := b.letters(w, d), b.step[d.axis()]
	for k := range into[0] {
		fit, one, two, three := ^uint64(0), uint64(0), uint64(0), uint64(0)
		for i := 0; i < len(letters) && fit != 0; i++ {
			same := b.has[letters[i]].window(64*k + i*step)
			fit &= same | b.has[empty].window(64*k+i*step)
			one, two, three = one|same, two|one&same, three|two&same
		}
		into[0][k], into[1][k], into[2][k], into[3][k] = fit, fit&one, fit&two, fit&three
	}
}

package wordsearch

import (
	"cmp"
	"fmt"

	"github.com/hangman/hangman/internal/message"
)

// A FitError says that some words, or the message, do not fit.
type FitError struct {
	Rows, Columns int
	// Missing is empty if only the message does not fit.
	Missing []string
	// FitRows and FitColumns are a size that works, or 0 if none was found.
	FitRows, FitColumns int

	// cells counts the first missing word's, where that differs from its [Letters].
	cells int
}

// Error names what does not fit. The way out is left to the caller's own words.
func (e *FitError) Error() string { return e.Unwrap().Error() }

// Unwrap returns an error with the same text, which the program can translate.
func (e *FitError) Unwrap() error {
	size := fmt.Sprintf("%dx%d", e.Columns, e.Rows)
	if len(e.Missing) == 0 {
		return message.Error("search.fit.message", "size", size)
	}
	if n := cmp.Or(e.cells, len(Letters(e.Missing[0]))); len(e.Missing) == 1 && n > max(e.Rows, e.Columns) {
		return message.Error("search.fit.word", "word", message.Quote(e.Missing[0]), "n", n, "size", size)
	}
	return message.Error("search.fit.words", "words", message.QuoteAll(e.Missing), "size", size)
}

// attempt returns a puzzle with every word, or nil.
func (j *job) attempt(rows, columns int, budget int64) *Puzzle {
	p := newPlacer(j, rows, columns, 0)
	if len(p.tooLong) > 0 || len(j.message)+j.longest > len(p.open) {
		return nil
	}
	if t := j.search(p, budget); t.complete {
		return t.puzzle()
	}
	return nil
}

func (j *job) atSize(rows, columns int) (*Puzzle, error) {
	p := newPlacer(j, rows, columns, 0)
	t := j.search(p, j.budget(p))
	complete := t.complete || t.salvage(t.best)
	puzzle := t.puzzle()
	if complete && (len(puzzle.Missing) == 0 || j.AllowMissing && len(puzzle.Words) > 0) {
		return puzzle, nil
	}
	e := &FitError{Rows: rows, Columns: columns, Missing: puzzle.Missing}
	if j.alphabet.IsNative() && len(e.Missing) > 0 {
		e.cells = len(j.cells(e.Missing[0]))
	}
	if len(j.message) >= len(p.open) || !complete && len(p.tooLong) == 0 && t.placed() == len(j.words) {
		e.Missing = nil
	}
	if larger := j.grow(func(n int) (int, int) { return widen(rows, columns, n) }, 1); larger != nil {
		e.FitRows, e.FitColumns = larger.Rows, larger.Columns
	}
	return nil, e
}

// budget returns the most work that a size which was asked for may take.
func (j *job) budget(p *placer) int64 {
	switch {
	case len(p.tooLong) > 0 && !j.AllowMissing:
		return quickBudget
	case j.Brief || j.AllowMissing:
		return fairBudget
	}
	return fullBudget
}

// widen adds n to both sides, as far as they go.
func widen(rows, columns, n int) (int, int) { return min(rows+n, MaxSide), min(columns+n, MaxSide) }

// salvage finishes the board with as many of the words on spots as the guarantees allow.
func (p *placer) salvage(spots []spot) bool {
	for w := range p.words {
		if p.spots[w].taken() {
			p.lift(w)
		}
	}
	for w, s := range spots {
		if s.taken() {
			p.put(w, s)
		}
	}
	for w := range p.words {
		if !p.spots[w].taken() {
			p.settle(w)
		}
	}
	for range min(len(p.words), 200) + 10 {
		if p.finish() {
			return true
		}
	}
	return false
}

// grow tries the sizes from size(n) up, and returns the first puzzle that
// comes easily, so that another seed will fit that size too.
func (j *job) grow(size func(n int) (rows, columns int), n int) *Puzzle {
	for failures := 0; failures < 12 && j.ctx.Err() == nil; n++ {
		rows, columns := size(n)
		last := n >= MaxSide
		if (j.letterCount+len(j.message))*100 > j.Shape.area(rows, columns)*105 && !last {
			continue
		}
		if max(rows, columns) >= j.longest {
			if p := j.attempt(rows, columns, quickBudget); p != nil {
				return p
			}
			failures++
			n += failures / 2 * (1 + n/20)
		}
		if last {
			break
		}
	}
	return nil
}

// comfortable fills about half the cells with words, and more in a long list,
// whose letters would otherwise print too small.
func (j *job) comfortable() (*Puzzle, error) {
	if own := j.Shape.drawn; own.Row > 0 {
		if p := j.attempt(own.Row, own.Column, quickBudget*4); p != nil {
			return p, nil
		}
	}
	percent := 48 + min(j.letterCount/50, 14)
	side := min(max(j.longest+2, j.Shape.leastSide(), j.Shape.drawn.Row, j.Shape.drawn.Column), MaxSide)
	for side < MaxSide && j.Shape.area(j.Shape.fit(side)) < j.letterCount*100/percent+len(j.message) {
		side++
	}
	if p := j.grow(j.Shape.fit, side); p != nil {
		return p, nil
	}
	return j.atSize(j.Shape.fit(MaxSide))
}

func (j *job) smallest() (*Puzzle, error) {
	best := j.grow(j.Shape.fit, 1)
	if best == nil {
		return j.atSize(j.Shape.fit(MaxSide))
	}
	for side := max(best.Rows, best.Columns) - 1; side > 0; side-- {
		rows, columns := j.Shape.fit(side)
		p := j.attempt(rows, columns, fairBudget)
		if p == nil {
			break
		}
		best = p
	}
	return best, nil
}

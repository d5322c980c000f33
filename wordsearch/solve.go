package wordsearch

import (
	"context"
	"slices"
)

// Solve finds words in a grid, in all eight directions, and lists the others as
// missing. Case does not matter, and a grid may leave out accents. Of the
// options it uses only Lang and Secrets.
func Solve(g Grid, words []string, o Options) (*Puzzle, error) {
	return SolveContext(context.Background(), g, words, o)
}

// SolveContext is [Solve], but it gives up with ctx's error once ctx has ended.
func SolveContext(ctx context.Context, g Grid, words []string, o Options) (*Puzzle, error) {
	o.Lowercase, o.NoAccents, o.NativeLetters = false, false, false
	s, err := newSpelling(slices.Concat(words, o.Secrets), o)
	if err != nil {
		return nil, err
	}
	p := &Puzzle{Rows: len(g), Grid: g, Lang: s.alphabet.Lang(), Words: []Placement{}, Missing: []string{}}
	if len(g) > 0 {
		p.Columns = len(g[0])
	}
	exact := newFinder(g.mapped(s.cell))
	exact.stopped = ctx.Err
	for i, word := range slices.Concat(words, o.Secrets) {
		places := exact.findAll(s.cells(word))
		if len(places) == 0 {
			places = exact.findAll(mapEach(s.cells(word), func(c string) string { return s.cell(unaccented(c)) }))
		}
		if len(places) == 0 {
			p.Missing = append(p.Missing, word)
			continue
		}
		place := places[max(0, slices.IndexFunc(places, func(at Placement) bool { return !exact.insideAnother(at, words, s) }))]
		place.Word, place.Secret = word, i >= len(words)
		p.Words = append(p.Words, place)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return p, nil
}

// A finder is a grid with an index of its letters.
type finder struct {
	Grid
	cells map[string][]Cell
	// longest has, for each cell and axis, the length of the longest listed word there.
	longest map[Cell][axes]int
	// stopped, if set, returns an error once nothing more need be found.
	stopped func() error
}

func newFinder(g Grid) *finder {
	f := &finder{Grid: g, cells: map[string][]Cell{}}
	for i, row := range g {
		for j, letter := range row {
			f.cells[letter] = append(f.cells[letter], Cell{i + 1, j + 1})
		}
	}
	return f
}

// findAll returns the first few places of a word, in reading order.
func (f *finder) findAll(letters []string) (places []Placement) {
	const enough = 16
	if len(letters) == 0 || f.stopped != nil && f.stopped() != nil {
		return nil
	}
	for _, start := range f.cells[letters[0]] {
		for d := range Direction(len(steps)) {
			if f.reads(start, d, letters, func(a, b string) bool { return a == b }) {
				places = append(places, Placement{Start: start, End: start.move(d, len(letters)-1)})
			}
		}
		if len(places) >= enough {
			break
		}
	}
	return places
}

// insideAnother lets "tin" be found on its own cells and not in "platinum".
func (f *finder) insideAnother(at Placement, words []string, s *spelling) bool {
	if f.longest == nil {
		f.longest = map[Cell][axes]int{}
		for _, word := range words {
			for _, p := range f.findAll(s.cells(word)) {
				for _, c := range p.Cells() {
					lengths := f.longest[c]
					lengths[p.Direction().axis()] = max(lengths[p.Direction().axis()], len(p.Cells()))
					f.longest[c] = lengths
				}
			}
		}
	}
	cells := at.Cells()
	return !slices.ContainsFunc(cells, func(c Cell) bool { return f.longest[c][at.Direction().axis()] <= len(cells) })
}

package wordsearch

import (
	"strings"
)

// FindInRow returns the first place where a word reads left to right in a
// row, counted from 1. Case does not matter.
func (g Grid) FindInRow(row int, word string) (Placement, bool) {
	return g.findAlong(Cell{row, 1}, East, word)
}

// FindInColumn returns the first place where a word reads downward in a
// column, counted from 1. Case does not matter.
func (g Grid) FindInColumn(column int, word string) (Placement, bool) {
	return g.findAlong(Cell{1, column}, South, word)
}

// Find searches every row, and only then every column.
func (g Grid) Find(word string) (Placement, bool) {
	for row := range g {
		if p, ok := g.FindInRow(row+1, word); ok {
			return p, true
		}
	}
	for column := 1; len(g) > 0 && column <= len(g[0]); column++ {
		if p, ok := g.FindInColumn(column, word); ok {
			return p, true
		}
	}
	return Placement{}, false
}

func (g Grid) findAlong(from Cell, d Direction, word string) (Placement, bool) {
	letters := Letters(word)
	for i := 0; len(letters) > 0 && len(g) > 0 && i < max(len(g), len(g[0])); i++ {
		if start := from.move(d, i); g.reads(start, d, letters, strings.EqualFold) {
			return Placement{Word: word, Start: start, End: start.move(d, len(letters)-1)}, true
		}
	}
	return Placement{}, false
}

func (g Grid) reads(start Cell, d Direction, letters []string, same func(a, b string) bool) bool {
	for i, letter := range letters {
		if !same(g.At(start.move(d, i)), letter) {
			return false
		}
	}
	return true
}

func mapEach[T, U any](items []T, f func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

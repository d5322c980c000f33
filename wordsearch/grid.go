// Package wordsearch finds words in grids of letters, and makes word search
// puzzles that need no proofreading: see [Make].
package wordsearch

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
)

// MaxSide is the most rows or columns of a puzzle.
const MaxSide = 100

// Struck is what [Grid.StrikeOut] leaves in a cell. It matches no letter.
const Struck = "."

// A Grid is a rectangle of letters, row by row. A cell outside a puzzle's shape is "".
type Grid [][]string

// A Cell is a place in a grid, counted from 1.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// A Placement says where a word lies.
type Placement struct {
	Word  string `json:"word"`
	Start Cell   `json:"start"`
	End   Cell   `json:"end"`
	// Secret marks a word that is left off the puzzle's word list.
	Secret bool `json:"secret,omitempty"`
}

// Direction returns the way that the word reads.
func (p Placement) Direction() Direction {
	step := Cell{sign(p.End.Row - p.Start.Row), sign(p.End.Column - p.Start.Column)}
	return Direction(max(0, slices.Index(steps[:], step)))
}

// Cells returns the word's cells, from its first letter to its last.
func (p Placement) Cells() []Cell {
	rows, columns := p.End.Row-p.Start.Row, p.End.Column-p.Start.Column
	cells := make([]Cell, max(rows, -rows, columns, -columns)+1)
	for i := range cells {
		cells[i] = p.Start.move(p.Direction(), i)
	}
	return cells
}

func sign(n int) int { return max(-1, min(1, n)) }

func (c Cell) move(d Direction, n int) Cell {
	return Cell{c.Row + n*steps[d].Row, c.Column + n*steps[d].Column}
}

// ParseGrid reads one row a line, with or without spaces or commas between the letters.
func ParseGrid(text string) (Grid, error) {
	var g Grid
	for i, line := range strings.Split(text, "\n") {
		if len(line) > 64*MaxSide {
			return nil, message.Error("search.grid.long_line", "line", i+1, "most", MaxSide)
		}
		row := slices.DeleteFunc(hangman.Split(line), isGap)
		switch {
		case len(row) == 0:
			continue
		case len(row) > MaxSide || len(g) == MaxSide:
			return nil, message.Error("search.grid.too_large", "most", MaxSide)
		case len(g) > 0 && len(row) != len(g[0]):
			return nil, message.Error("search.grid.ragged", "line", i+1, "n", len(row), "first", len(g[0]))
		}
		if at := slices.IndexFunc(row, func(c string) bool { return !hangman.IsLetter(c) && c != Struck }); at >= 0 {
			return nil, message.Error("search.grid.no_letter", "line", i+1, "cell", message.Quote(row[at]))
		}
		g = append(g, row)
	}
	if g == nil {
		return nil, message.Error("search.grid.empty")
	}
	return g, nil
}

func isGap(piece string) bool {
	return strings.TrimFunc(piece, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`,;|"`, r)
	}) == ""
}

// String returns one row a line, with no spaces.
func (g Grid) String() string {
	rows := make([]string, len(g))
	for i, row := range g {
		rows[i] = strings.Join(row, "")
	}
	return strings.Join(rows, "\n")
}

// At returns the letter in a cell, or "" if the grid has no such cell.
func (g Grid) At(c Cell) string {
	if c.Row < 1 || c.Row > len(g) || c.Column < 1 || c.Column > len(g[c.Row-1]) {
		return ""
	}
	return g[c.Row-1][c.Column-1]
}

// StrikeOut returns a copy of the grid with dots in a word's place.
func (g Grid) StrikeOut(p Placement) Grid {
	struck := g.mapped(func(letter string) string { return letter })
	for _, c := range p.Cells() {
		if g.At(c) != "" {
			struck[c.Row-1][c.Column-1] = Struck
		}
	}
	return struck
}

func (g Grid) mapped(f func(string) string) Grid {
	out := make(Grid, len(g))
	for i, row := range g {
		out[i] = make([]string, len(row))
		for j, letter := range row {
			out[i][j] = f(letter)
		}
	}
	return out
}

package print

import (
	"slices"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/wordsearch"
)

func (l *layout) addGrid(s side, cell float64) {
	width, height := cell*float64(s.Columns), cell*float64(s.Rows)
	corner := raster.Point{X: (l.width - width) / 2, Y: l.y + padding}
	l.y += height + 2*padding + gap
	for _, line := range gridLines(s, padding/cell) {
		l.strokes = append(l.strokes, stroke{line.path.Moved(cell, corner), line.width * min(1, cell/20), line.grey})
	}
	answers := s.answerCells()
	for i, row := range s.Grid {
		for j, letter := range row {
			if letter == "" {
				continue
			}
			st := style{size: cell * l.letter, bold: l.LargePrint, align: 0.5}
			if s.IsKey && !answers[wordsearch.Cell{Row: i + 1, Column: j + 1}] {
				st.grey = faint
			}
			st.size = min(st.size, 0.92*cell/l.set(letter, st.bold).Width)
			l.write(letter, corner.X+(float64(j)+0.5)*cell, corner.Y+(float64(i)+0.5)*cell+st.size*typeset.CapHeight/2, st)
		}
	}
}

// gridLines returns the frame and a key's rings, measured in cells.
func gridLines(s side, pad float64) []stroke {
	lines := outline(s.Grid)
	if !slices.ContainsFunc(s.Grid, func(row []string) bool { return slices.Contains(row, "") }) {
		box := raster.RoundedBox(-pad, -pad, float64(s.Columns)+2*pad, float64(s.Rows)+2*pad, min(2*pad, 0.5))
		lines = []stroke{{box.Closed(), 1.5, black}}
	}
	if !s.IsKey {
		return lines
	}
	middle := func(c wordsearch.Cell) raster.Point {
		return raster.Point{X: float64(c.Column) - 0.5, Y: float64(c.Row) - 0.5}
	}
	for _, w := range s.Words {
		lines = append(lines, stroke{raster.Capsule(middle(w.Start), middle(w.End), 0.39).Closed(), 1, black})
	}
	for _, c := range s.MessageCells {
		lines = append(lines, stroke{raster.Path{{X: -0.25, Y: 0.34}, {X: 0.25, Y: 0.34}}.Moved(1, middle(c)), 1, black})
	}
	return lines
}

// outline returns the edges between a shape's cells and the outside.
func outline(g wordsearch.Grid) (edges []stroke) {
	inside := func(row, column int) bool { return g.At(wordsearch.Cell{Row: row, Column: column}) != "" }
	for row := 0; row <= len(g); row++ {
		for column := 0; column <= len(g[0]); column++ {
			x, y := float64(column), float64(row)
			if inside(row+1, column+1) != inside(row, column+1) {
				edges = append(edges, stroke{raster.Path{{X: x, Y: y}, {X: x + 1, Y: y}}, 1.2, muted})
			}
			if inside(row+1, column+1) != inside(row+1, column) {
				edges = append(edges, stroke{raster.Path{{X: x, Y: y}, {X: x, Y: y + 1}}, 1.2, muted})
			}
		}
	}
	return edges
}

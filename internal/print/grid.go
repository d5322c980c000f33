package print

import (
	"slices"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/wordsearch"
)

// addGrid draws the grid in the middle of the page, with cells of a size in points, and moves below it.
func (l *layout) addGrid(sec section, cell float64) {
	const (
		fullLineCell = 20   // lines thin in step with cells that are smaller than this
		widestLetter = 0.92 // as a part of the cell
	)
	width := cell * float64(sec.Columns)
	corner := raster.Point{X: (l.width - width) / 2, Y: l.y + padding}
	l.y += gridHeight(sec, cell)

	for _, line := range gridLines(sec, padding/cell) {
		l.draw(line.path.Moved(cell, corner), line.width*min(1, cell/fullLineCell), line.grey)
	}
	answers := sec.answerCells()
	for i, row := range sec.Grid {
		for j, letter := range row {
			if letter == "" {
				continue
			}
			st := style{size: cell * l.letterShare, bold: l.boldLetters, align: centred}
			st.size = min(st.size, widestLetter*cell/l.set(letter, st.bold).Width)
			if sec.IsKey && !answers[wordsearch.Cell{Row: i + 1, Column: j + 1}] {
				st.grey = faint
			}
			x := corner.X + (float64(j)+0.5)*cell
			y := corner.Y + (float64(i)+0.5)*cell
			l.write(letter, x, y+st.size*typeset.CapHeight/2, st)
		}
	}
}

// gridHeight returns the room that a grid takes, with the gap below it.
func gridHeight(sec section, cell float64) float64 { return cell*float64(sec.Rows) + 2*padding + gap }

// gridLines returns the grid's frame, which stands off from the cells by pad. For a key it adds
// a loop around each word and a line under each letter of the message. Places are measured in cells.
func gridLines(sec section, pad float64) []stroke {
	const loopRadius = 0.39
	lines := frame(sec, pad)
	if !sec.IsKey {
		return lines
	}
	for _, w := range sec.Words {
		loop := raster.Capsule(middle(w.Start), middle(w.End), loopRadius)
		lines = append(lines, stroke{loop.Closed(), 1, black})
	}
	underline := raster.Path{{X: -0.25, Y: 0.34}, {X: 0.25, Y: 0.34}}
	for _, c := range sec.MessageCells {
		lines = append(lines, stroke{underline.Moved(1, middle(c)), 1, black})
	}
	return lines
}

func middle(c wordsearch.Cell) raster.Point {
	return raster.Point{X: float64(c.Column) - 0.5, Y: float64(c.Row) - 0.5}
}

// frame returns a box around a full grid, or the outline of a shape.
func frame(sec section, pad float64) []stroke {
	hasHole := func(row []string) bool { return slices.Contains(row, "") }
	if slices.ContainsFunc(sec.Grid, hasHole) {
		return outline(sec.Grid)
	}
	box := raster.RoundedBox(-pad, -pad, float64(sec.Columns)+2*pad, float64(sec.Rows)+2*pad, min(2*pad, 0.5))
	return []stroke{{box.Closed(), 1.5, black}}
}

// outline returns the edges between a shape's cells and the outside.
func outline(g wordsearch.Grid) (edges []stroke) {
	inside := func(row, column int) bool { return g.At(wordsearch.Cell{Row: row, Column: column}) != "" }
	// Each cell answers for its top and left edges, so the loops run one past the grid.
	for row := 1; row <= len(g)+1; row++ {
		for column := 1; column <= len(g[0])+1; column++ {
			x, y := float64(column-1), float64(row-1)
			if inside(row, column) != inside(row-1, column) {
				edges = append(edges, stroke{raster.Path{{X: x, Y: y}, {X: x + 1, Y: y}}, 1.2, muted})
			}
			if inside(row, column) != inside(row, column-1) {
				edges = append(edges, stroke{raster.Path{{X: x, Y: y}, {X: x, Y: y + 1}}, 1.2, muted})
			}
		}
	}
	return edges
}

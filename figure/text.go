package figure

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"
)

// A picture in text has 12 rows, unless its lengths make it much taller.
const (
	textRows    = 12
	usualHeight = 2.8
	mostRows    = 40
	mostColumns = 78
)

// The height and the width of a character, in a theme with no gallows.
const (
	textRow    = usualHeight / (textRows - 1)
	textColumn = textRow / 2
)

// letter adds lines that show only in text, centred on x. The last is so many rows above the ground.
func (p *Picture) letter(c paint, x float64, row int, lines string) {
	p.add(shape{path: path{at(x, -float64(row)*textRow)}, fill: c, glyph: lines, rise: strings.Count(lines, "\n")})
}

// A Cell is one character of a picture in text.
type Cell struct {
	Rune rune
	// Color is transparent where the text's own colour is best.
	Color color.RGBA
	joins int
}

// The ways in which a line leaves a cell.
const (
	up = 1 << iota
	right
	down
	left
)

var joints = []rune(" │─╰││╭├─╯─┴╮┤┬┼")

// A sheet is a grid of characters, each twice as high as it is wide.
type sheet struct {
	cells [][]Cell
	frame box
	axis  float64
	scale float64 // rows for each unit
}

// Cells returns the picture in characters of single width. The size is the same at every stage.
func (p *Picture) Cells() [][]Cell {
	f := p.frame
	f.top, f.bottom = p.top, 0
	s := sheet{frame: f, axis: p.axis, scale: min((textRows-1)/min(f.height(), usualHeight), mostRows/f.height(), mostColumns/f.width()/2)}
	rows, columns := s.place(at(f.right, f.bottom))
	for range rows + 1 {
		s.cells = append(s.cells, slices.Repeat([]Cell{{Rune: ' '}}, columns+1))
	}
	for _, shape := range p.all() {
		if shape.traced {
			s.trace(shape)
		}
	}
	for _, shape := range p.all() {
		if shape.round {
			s.bracket(shape)
		} else if shape.glyph != "" {
			s.stamp(shape)
		}
	}
	return s.cells
}

// Text returns the picture as lines for a terminal.
func (p *Picture) Text() string {
	var lines []string
	for _, row := range p.Cells() {
		var b strings.Builder
		for _, cell := range row {
			b.WriteRune(cell.Rune)
		}
		lines = append(lines, strings.TrimRight(b.String(), " "))
	}
	return strings.Join(lines, "\n")
}

func (s *sheet) place(on point) (row, column int) {
	across := math.Round((s.axis-s.frame.left)*s.scale*2) + math.Round((on.X-s.axis)*s.scale*2)
	return int(math.Round((on.Y - s.frame.top) * s.scale)), int(across)
}

// put writes a character, or with 0 adds to the lines that meet in the cell.
func (s *sheet) put(row, column int, r rune, joins int, sh shape) {
	if column < 0 || column >= len(s.cells[0]) {
		return
	}
	cell := &s.cells[min(max(row, 0), len(s.cells)-1)][column]
	if cell.joins |= joins; r == 0 {
		r = joints[cell.joins]
	}
	cell.Rune, cell.Color = r, color.RGBA{}
	if c := cmp.Or(sh.fill, sh.line); c != none && c != ink && c&0xe0e0e0 != 0xe0e0e0 { // those vanish on some backgrounds
		cell.Color = c.rgba()
	}
}

func (s *sheet) trace(sh shape) {
	for i := 1; i < len(sh.path); i++ {
		row, column := s.place(sh.path[i-1])
		endRow, endColumn := s.place(sh.path[i])
		rows, columns := endRow-row, endColumn-column
		switch {
		case rows == 0:
			for c := min(column, endColumn); c < max(column, endColumn); c++ {
				s.put(row, c, 0, right, sh)
				s.put(row, c+1, 0, left, sh)
			}
		case columns == 0:
			for r := min(row, endRow); r < max(row, endRow); r++ {
				s.put(r, column, 0, down, sh)
				s.put(r+1, column, 0, up, sh)
			}
		default:
			s.slant(row, column, rows, columns, sh)
		}
	}
}

// slant draws in the empty cells along a line, one in each row.
func (s *sheet) slant(row, column, rows, columns int, sh shape) {
	n, mark := max(rows, -rows), '╲'
	if rows*columns < 0 {
		mark = '╱'
	}
	for i := range n + 1 {
		r, c := row+rows*i/n, column+int(math.Round(float64(columns*i)/float64(n)))
		if r >= 0 && r < len(s.cells) && c >= 0 && c < len(s.cells[r]) && s.cells[r][c].Rune == ' ' {
			s.put(r, c, mark, 0, sh)
		}
	}
}

func bounds(p path) box {
	b := box{p[0].X, p[0].Y, p[0].X, p[0].Y}
	for _, on := range p {
		b = box{min(b.left, on.X), min(b.top, on.Y), max(b.right, on.X), max(b.bottom, on.Y)}
	}
	return b
}

func (b box) middle() point { return at((b.left+b.right)/2, (b.top+b.bottom)/2) }

// bracket draws an oval as a pair of brackets on each of its rows.
func (s *sheet) bracket(sh shape) {
	b := bounds(sh.path)
	first, column := s.place(at(b.middle().X, b.top+0.3*b.height()))
	last, _ := s.place(at(0, b.top+0.75*b.height()))
	last = min(last, len(s.cells)-2) // the ground stays in sight
	half := max(2, int(b.width()*s.scale))
	for row := first; row <= last; row++ {
		for c := column - half; c <= column+half; c++ {
			s.put(row, c, ' ', 0, sh)
		}
		s.put(row, column-half, '(', 0, shape{})
		s.put(row, column+half, ')', 0, shape{})
	}
}

func (s *sheet) stamp(sh shape) {
	row, column := s.place(bounds(sh.path).middle())
	for n, line := range strings.Split(sh.glyph, "\n") {
		glyph := []rune(line)
		for i, r := range glyph {
			s.put(row-sh.rise+n, column-len(glyph)/2+i, r, 0, sh)
		}
	}
}

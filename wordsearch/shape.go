package wordsearch

// A Shape says which cells of a grid hold letters. The zero Shape is all of them.
type Shape struct {
	// inside takes x and y from 0 to 1, from the top left.
	inside func(x, y float64) bool
	// aspect is the height and width of a mask; drawn is its size if it was drawn cell by cell.
	aspect, drawn Cell
}

func countTrue(flags []bool) (n int) {
	for _, flag := range flags {
		if flag {
			n++
		}
	}
	return n
}

// mask returns, row by row, whether each cell is inside.
func (s Shape) mask(rows, columns int) []bool {
	mask := make([]bool, rows*columns)
	for i := range mask {
		mask[i] = s.inside == nil || s.inside((float64(i%columns)+0.5)/float64(columns), (float64(i/columns)+0.5)/float64(rows))
	}
	return mask
}

func (s Shape) area(rows, columns int) int {
	if s.inside == nil {
		return rows * columns
	}
	return countTrue(s.mask(rows, columns))
}

// fit returns the size in the shape's proportions whose longer side is side.
func (s Shape) fit(side int) (rows, columns int) {
	side = min(side, MaxSide)
	longer := max(s.aspect.Row, s.aspect.Column)
	if longer == 0 {
		return side, side
	}
	scale := func(n int) int { return max(1, (n*side+longer/2)/longer) }
	return scale(s.aspect.Row), scale(s.aspect.Column)
}

// leastSide is the least default size: enough for a shape to be recognised.
func (s Shape) leastSide() int {
	if s.inside == nil {
		return 8
	}
	return 17
}

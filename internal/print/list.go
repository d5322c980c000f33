package print

import (
	"math"

	"github.com/hangman/hangman/internal/print/raster"
)

// A list is the words or clues, broken into lines for columns of one width.
type list struct {
	items         []listItem
	columns       int
	size          float64 // of the text
	width, height float64 // of a column
	rightToLeft   bool
	tickBoxes     bool
}

// A listItem is the lines of one word or clue.
type listItem []string

// The lengths of a list, in ems.
const (
	boxSize   = 0.72
	boxIndent = 1.3 // from the start of an item's box to its text
	gutter    = 1.2 // between columns
)

// arrange returns a section's list at a size of text, as low as the page's width allows.
func (l *layout) arrange(sec section, size float64) list {
	widestItem := 0.0
	for _, item := range sec.Items {
		widestItem = max(widestItem, l.set(item, false).Width)
	}
	wanted := (widestItem + boxIndent + gutter) * size
	available := l.innerWidth() + gutter*size // the last column's gutter lies in the margin

	words := list{size: size, rightToLeft: sec.isRightToLeft(), tickBoxes: !sec.IsKey}
	words.columns = max(2, int(available/wanted))
	words.columns = min(words.columns, max(1, len(sec.Items)))
	words.width = min(wanted+2*size, available/float64(words.columns))

	textWidth := words.width - (boxIndent+gutter)*size + 0.01 // so that rounding cannot wrap the widest item
	for _, item := range sec.Items {
		words.items = append(words.items, l.wrap(item, style{size: size}, textWidth))
	}

	// An item that is taller than any page need not make every column as tall.
	const tallestUseful = 200
	rows := min(words.tallestItem(), tallestUseful)
	rows = max(rows, words.leastRows(tallestUseful))
	for len(words.fillColumns(rows)) > words.columns {
		rows++
	}
	words.columns = max(1, len(words.fillColumns(rows)))
	words.height = float64(rows) * size * lineSpacing
	return words
}

// tallestItem returns the most lines that an item has, and at least 1.
func (w list) tallestItem() int {
	lines := 1
	for _, item := range w.items {
		lines = max(lines, len(item))
	}
	return lines
}

// leastRows returns the rows that the lines would fill if they could be shared out evenly.
// An item counts as at most so many lines.
func (w list) leastRows(tallest int) int {
	lines := 0
	for _, item := range w.items {
		lines += min(len(item), tallest)
	}
	return lines / w.columns
}

// fillColumns puts the items in columns of at most so many lines, keeping each item whole.
func (w list) fillColumns(rows int) (columns [][]listItem) {
	free := 0
	for _, item := range w.items {
		if len(item) > free {
			columns = append(columns, nil)
			free = rows
		}
		last := len(columns) - 1
		columns[last] = append(columns[last], item)
		free -= len(item)
	}
	return columns
}

// addList writes the list and moves below it. It goes on to further pages if it must.
func (l *layout) addList(w list) {
	lineHeight := w.size * lineSpacing
	rows := int(math.Round(w.height / lineHeight))
	rowsLeft := int((l.heightLeft() + 1) / lineHeight)
	if rowsLeft < rows {
		rows = max(rowsLeft, w.tallestItem())
	}
	left := (l.width - float64(w.columns)*w.width + gutter*w.size) / 2
	for i, column := range w.fillColumns(rows) {
		place := i % w.columns
		if i > 0 && place == 0 {
			l.addPage()
		}
		l.addColumn(w, column, left+float64(place)*w.width)
	}
	l.y += float64(rows) * lineHeight
}

// addColumn writes items downward from x. A right-to-left list is the mirror image.
func (l *layout) addColumn(w list, items []listItem, x float64) {
	box := boxSize * w.size
	boxX := x
	textX := x + boxIndent*w.size
	st := style{size: w.size}
	if w.rightToLeft {
		boxX = l.width - boxX - box
		textX = l.width - textX
		st.align = flushRight
	}
	y := l.y + w.size
	for _, item := range items {
		if w.tickBoxes {
			l.draw(raster.RoundedBox(boxX, y-box, box, box, 0.14*w.size).Closed(), 0.6, muted)
		}
		for _, line := range item {
			l.write(line, textX, y, st)
			y += w.size * lineSpacing
		}
	}
}

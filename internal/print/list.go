package print

import (
	"math"
	"slices"

	"github.com/hangman/hangman/internal/print/raster"
)

// A list is the words or clues, broken into lines for columns of one width.
type list struct {
	items         [][]string
	columns       int
	size          float64
	width, height float64 // of a column
	rightToLeft   bool
	boxes         bool // to tick
}

// In ems: the room for a box before an item, and the space between columns.
const boxRoom, gutter = 1.3, 1.2

func (l *layout) arrange(s side, size float64) list {
	words := list{size: size, rightToLeft: s.isRightToLeft(), boxes: !s.IsKey}
	widest := 0.0
	for _, item := range s.Items {
		widest = max(widest, l.set(item, false).Width)
	}
	words.width = (widest + boxRoom + gutter) * size
	words.columns = min(max(2, int((l.inner()+gutter*size)/words.width)), max(1, len(s.Items)))
	words.width = min(words.width+2*size, (l.inner()+gutter*size)/float64(words.columns))
	for _, item := range s.Items {
		words.items = append(words.items, l.wrap(item, style{size: size}, words.width-(boxRoom+gutter)*size+0.01))
	}
	// The least height at which the columns hold everything.
	for rows := 1; ; rows++ {
		if n := len(words.deal(rows)); n <= words.columns {
			words.columns, words.height = max(n, 1), float64(rows)*size*leading
			return words
		}
	}
}

// deal fills columns of at most so many lines, keeping each item whole.
func (w list) deal(rows int) (columns [][][]string) {
	used := rows
	for _, item := range w.items {
		if len(item) > rows && rows < 200 {
			return make([][][]string, w.columns+1)
		}
		if used+len(item) > rows {
			columns, used = append(columns, nil), 0
		}
		columns[len(columns)-1], used = append(columns[len(columns)-1], item), used+len(item)
	}
	return columns
}

// addList goes on to further pages if it must.
func (l *layout) addList(w list) {
	pitch := w.size * leading
	rows := int(math.Round(w.height / pitch))
	if room := int((l.left() + 1) / pitch); room < rows {
		rows = max(room, len(slices.MaxFunc(w.items, func(a, b []string) int { return len(a) - len(b) })))
	}
	for i, column := range w.deal(rows) {
		if i > 0 && i%w.columns == 0 {
			l.addPage()
		}
		l.addColumn(w, column, (l.width-float64(w.columns)*w.width+gutter*w.size)/2+float64(i%w.columns)*w.width)
	}
	l.y += float64(rows) * pitch
}

func (l *layout) addColumn(w list, items [][]string, x float64) {
	boxX, textX, st := x, x+boxRoom*w.size, style{size: w.size}
	if w.rightToLeft {
		boxX, textX, st.align = l.width-boxX-0.72*w.size, l.width-textX, 1
	}
	y := l.y + w.size
	for _, item := range items {
		if w.boxes {
			box := raster.RoundedBox(boxX, y-0.72*w.size, 0.72*w.size, 0.72*w.size, 0.14*w.size)
			l.strokes = append(l.strokes, stroke{box.Closed(), 0.6, muted})
		}
		for _, line := range item {
			l.write(line, textX, y, st)
			y += w.size * leading
		}
	}
}

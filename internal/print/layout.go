package print

import (
	"slices"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
)

// measures are the sizes of one kind of print, in points.
type measures struct {
	margin, title, maxCell float64
	letter                 float64 // as a part of the cell
	maxList, minList       float64
}

var (
	normalPrint = measures{margin: 42, title: 26, maxCell: 54, letter: 0.58, maxList: 16, minList: 7}
	largePrint  = measures{margin: 28, title: 32, maxCell: 60, letter: 0.74, maxList: 20, minList: 16}
)

const (
	gap     = 20  // between the parts of a page
	padding = 6   // between the letters and their frame
	leading = 1.4 // of the list
)

// A layout sets sides on pages, from the top down.
type layout struct {
	measures
	*Sheet
	regular, bold typeset.Fonts
	lines         map[lineKey]typeset.Line
	pages         []*page
	*page
	y float64
}

type lineKey struct {
	text string
	bold bool
}

func (s *Sheet) layOut() []*page {
	regular := typeset.Regular()
	l := &layout{measures: normalPrint, Sheet: s, lines: map[lineKey]typeset.Line{}}
	l.regular, l.bold = s.fonts(regular), s.fonts(typeset.Bold(), regular)
	if s.LargePrint {
		l.measures = largePrint
	}
	for _, side := range s.sides() {
		l.addSide(side)
	}
	return l.pages
}

func (l *layout) addPage() {
	l.page = &page{width: 595.28, height: 841.89}
	if l.Paper == Letter {
		l.page = &page{width: 612, height: 792}
	}
	l.pages, l.y = append(l.pages, l.page), l.margin
}

func (l *layout) inner() float64 { return l.width - 2*l.margin }
func (l *layout) left() float64  { return l.height - l.margin - l.y }

func (l *layout) set(text string, bold bool) typeset.Line {
	line, ok := l.lines[lineKey{text, bold}]
	if !ok {
		line = l.fontsFor(bold).Set(text)
		l.lines[lineKey{text, bold}] = line
	}
	return line
}

func (l *layout) fontsFor(bold bool) typeset.Fonts {
	if bold {
		return l.bold
	}
	return l.regular
}

func (l *layout) wrap(text string, s style, width float64) []string {
	if l.set(text, s.bold).Width*s.size <= width {
		return []string{text}
	}
	return l.fontsFor(s.bold).Wrap(text, width/s.size)
}

func (l *layout) write(text string, x, y float64, s style) {
	l.labels = append(l.labels, label{s, text, l.set(text, s.bold), raster.Point{X: x, Y: y}})
}

func (l *layout) rule(x1, y1, x2, y2, width float64) {
	l.strokes = append(l.strokes, stroke{raster.Path{{X: x1, Y: y1}, {X: x2, Y: y2}}, width, black})
}

// centre writes a paragraph and moves below it.
func (l *layout) centre(text string, s style) {
	s.align = 0.5
	for _, line := range l.wrap(text, s, l.inner()) {
		if l.left() < s.size {
			l.addPage()
		}
		l.write(line, l.width/2, l.y+s.size, s)
		l.y += s.size * leading
	}
}

func (l *layout) addSide(s side) {
	l.addPage()
	l.addHead(s)
	words, cell := l.fit(s)
	l.addGrid(s, cell)
	if words.height > l.left()+1 {
		l.addPage()
	}
	l.addList(words)
	l.y += gap / 2
	for _, note := range s.Notes {
		l.centre(note, noteStyle(note, words.size))
	}
}

// noteStyle makes the blanks large enough to write on.
func noteStyle(note string, size float64) style {
	if slices.Contains([]rune(note), '_') {
		return style{size: size * 1.9}
	}
	return style{size: size, grey: muted}
}

func (l *layout) addHead(s side) {
	small := style{size: l.maxList * 0.75}
	l.y += small.size
	if !s.IsKey {
		name := l.Locale.Text("sheet.name")
		room := max(3.4, l.set(name, false).Width+0.4) * small.size
		l.write(name, l.margin, l.y, small)
		l.rule(l.margin+room, l.y+2, l.width*0.62, l.y+2, 0.6)
	}
	if small.align = 1; s.Label != "" {
		l.write(s.Label, l.width-l.margin, l.y, small)
	}
	if s.Seed != 0 {
		l.write(l.Locale.Text("sheet.seed", "seed", s.Seed), l.width/2, l.height-l.margin/2, style{size: 6.5, grey: faint, align: 0.5})
	}
	l.y += gap * 0.7
	l.centre(s.Title, style{size: max(l.title/2, min(l.title, l.inner()/l.set(s.Title, true).Width-0.1)), bold: true})
	l.y += gap * 0.4
}

// fit returns the largest list that leaves the grid's letters as large as its
// own. If there is none, the grid fills the page and the list follows.
func (l *layout) fit(s side) (words list, cell float64) {
	cellFor := func(height float64) float64 {
		return min(l.maxCell, (l.inner()-2*padding)/float64(s.Columns), (height-2*padding)/float64(s.Rows))
	}
	whole := cellFor(l.left() - gap)
	for size := l.maxList; size >= l.minList; size -= 0.5 {
		words = l.arrange(s, size)
		notes := gap / 2.0
		for _, note := range s.Notes {
			style := noteStyle(note, size)
			notes += float64(len(l.wrap(note, style, l.inner()))) * style.size * leading
		}
		cell = cellFor(l.left() - gap - words.height - notes)
		if cell >= min(size*1.9, whole*0.97) && size <= max(cell*0.72, 9) || size == l.minList && cell > whole*0.75 {
			return words, cell
		}
	}
	return l.arrange(s, max(l.minList, l.maxList-4)), whole
}

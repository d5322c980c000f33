package print

import (
	"context"
	"iter"
	"strings"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
)

// measures are the sizes of one kind of print, in points.
type measures struct {
	margin, titleSize, maxCell float64
	minListSize, maxListSize   float64
	letterShare                float64 // the size of a grid's letter, as a part of its cell
	boldLetters                bool
}

var (
	normalPrint = measures{
		margin: 42, titleSize: 26, maxCell: 54, minListSize: 7, maxListSize: 16, letterShare: 0.58,
	}
	largePrint = measures{
		margin: 28, titleSize: 32, maxCell: 60, minListSize: 16, maxListSize: 20, letterShare: 0.74, boldLetters: true,
	}
)

const (
	gap         = 20  // points between the parts of a page
	padding     = 6   // points between the grid's cells and their frame
	lineSpacing = 1.4 // from one baseline to the next, as a multiple of the text's size
)

// A layout sets sections on pages, from the top down.
type layout struct {
	measures
	ctx           context.Context // once it has ended, the pages are of no use
	paper         Paper
	regular, bold typeset.Fonts
	lines         map[lineKey]typeset.Line // every text that has been set, since each is measured many times
	wrapped       map[wrapKey][]string     // since every copy has the same clues
	pages         []*page                  // of the section in hand
	*page                                  // the one being filled
	label         string                   // of the section, which each of its pages repeats
	y             float64                  // how far down it is filled
}

type lineKey struct {
	text string
	bold bool
}

type wrapKey struct {
	lineKey
	ems float64
}

// layOut yields the pages of each section in turn, so that only those are in memory. It stops once ctx has ended.
func layOut(ctx context.Context, sections []section, look Look) iter.Seq[[]*page] {
	return func(yield func([]*page) bool) {
		l := newLayout(ctx, look, sections[0].Lang)
		for _, sec := range sections {
			l.pages = nil
			l.addSection(sec)
			if ctx.Err() != nil || !yield(l.pages) {
				return
			}
		}
	}
}

// allPages returns the pages of every section at once.
func allPages(ctx context.Context, sections []section, look Look) (all []*page, _ error) {
	for pages := range layOut(ctx, sections, look) {
		all = append(all, pages...)
	}
	return all, ctx.Err()
}

func newLayout(ctx context.Context, look Look, lang string) *layout {
	regular, spare := typeset.Regular(), typeset.Spare(lang)
	l := &layout{
		measures: normalPrint,
		ctx:      ctx,
		paper:    look.Paper,
		regular:  look.fonts(regular, spare),
		bold:     look.fonts(typeset.Bold(), regular, spare),
		lines:    map[lineKey]typeset.Line{},
		wrapped:  map[wrapKey][]string{},
	}
	if look.LargePrint {
		l.measures = largePrint
	}
	return l
}

func (l *layout) addPage() {
	l.page = l.paper.blankPage()
	l.pages = append(l.pages, l.page)
	l.y = l.margin
}

// turnPage goes on with the section on a new page, which says whose it is.
func (l *layout) turnPage() {
	l.addPage()
	if l.label != "" {
		size := l.maxListSize * 0.6
		l.write(l.label, l.width-l.margin, l.margin-size*0.6, style{size: size, align: flushRight})
	}
}

func (l *layout) innerWidth() float64 { return l.width - 2*l.margin }
func (l *layout) heightLeft() float64 { return l.height - l.margin - l.y }

// set returns a text as one line, with its lengths in ems.
func (l *layout) set(text string, bold bool) typeset.Line {
	key := lineKey{text, bold}
	line, ok := l.lines[key]
	if !ok {
		line = l.fontsFor(bold).Set(text)
		l.lines[key] = line
	}
	return line
}

func (l *layout) fontsFor(bold bool) typeset.Fonts {
	if bold {
		return l.bold
	}
	return l.regular
}

// wrap breaks a text into lines of at most a width in points.
func (l *layout) wrap(text string, st style, width float64) []string {
	if l.ctx.Err() != nil || l.set(text, st.bold).Width*st.size <= width {
		return []string{text}
	}
	key := wrapKey{lineKey{text, st.bold}, width / st.size}
	if l.wrapped[key] == nil {
		l.wrapped[key] = l.fontsFor(st.bold).Wrap(text, key.ems)
	}
	return l.wrapped[key]
}

// write puts a line of text on the page, with its baseline at y.
func (l *layout) write(text string, x, y float64, st style) {
	l.labels = append(l.labels, label{st, text, l.set(text, st.bold), raster.Point{X: x, Y: y}})
}

func (l *layout) draw(path raster.Path, width float64, grey uint8) {
	l.strokes = append(l.strokes, stroke{path, width, grey})
}

// addParagraph writes centred lines and moves below them, to a new page if it must.
func (l *layout) addParagraph(text string, st style) {
	st.align = centred
	for _, line := range l.wrap(text, st, l.innerWidth()) {
		if l.heightLeft() < st.size {
			l.turnPage()
		}
		l.write(line, l.width/2, l.y+st.size, st)
		l.y += st.size * lineSpacing
	}
}

// addHead starts a section's page, down to where its grid goes.
func (l *layout) addHead(sec section) {
	l.addPage()
	l.addTopLine(sec)
	l.label = sec.Label
	if sec.Footer != "" {
		l.write(sec.Footer, l.width/2, l.height-l.margin/2, style{size: 6.5, grey: faint, align: centred})
	}
	l.addTitle(sec.Title)
	if sec.Instruction != "" {
		l.y -= gap * 0.5
		l.addParagraph(sec.Instruction, style{size: l.maxListSize * 0.7})
		l.y += gap * 0.3
	}
}

func (l *layout) addSection(sec section) {
	l.addHead(sec)
	if sec.Tasks != nil {
		l.addTasks(sec)
		return
	}
	words, cell := l.fit(sec)
	l.addGrid(sec, cell)
	if words.height > l.heightLeft()+1 {
		l.turnPage()
	}
	l.addList(words)
	l.y += gap / 2
	for _, note := range sec.Notes {
		l.addParagraph(note, noteStyle(note, words.size))
	}
}

// noteStyle makes the blanks large enough to write on.
func noteStyle(note string, size float64) style {
	if strings.Contains(note, "_") {
		return style{size: size * 1.9}
	}
	return style{size: size, grey: muted}
}

// addTopLine writes the place for the pupil's name where the reader's lines begin, and the label where they end.
func (l *layout) addTopLine(sec section) {
	const (
		usualIndent, afterPrompt = 3.4, 0.4 // ems
		nameLineEnd              = 0.62     // as a part of the page's width
	)
	size := l.maxListSize * 0.75
	l.y += size
	across := func(x float64) float64 { return x }
	var atStart, atEnd float64 = 0, flushRight
	if sec.IsMirrored {
		across = func(x float64) float64 { return l.width - x }
		atStart, atEnd = atEnd, atStart
	}
	if sec.IsNamed {
		fitting := min(l.maxListSize, l.innerWidth()/l.set(sec.NamePrompt, true).Width)
		l.write(sec.NamePrompt, across(l.margin), l.y, style{size: fitting, bold: true, align: atStart})
		l.y += gap * 0.7
		return
	}
	if !sec.IsKey {
		l.write(sec.NamePrompt, across(l.margin), l.y, style{size: size, align: atStart})
		indent := usualIndent
		if prompt := l.set(sec.NamePrompt, false); prompt.Width > usualIndent {
			indent = prompt.Width + afterPrompt
		}
		from, to := across(l.margin+indent*size), across(l.width*nameLineEnd)
		nameLine := raster.Path{{X: from, Y: l.y + 2}, {X: to, Y: l.y + 2}}
		l.draw(nameLine, 0.6, black)
	}
	if sec.Label != "" {
		l.write(sec.Label, across(l.width-l.margin), l.y, style{size: size, align: atEnd})
	}
	l.y += gap * 0.7
}

// sizeOfTitle shrinks a long title to keep it on one line, but lets it wrap rather than go below half its size.
func (l *layout) sizeOfTitle(title string) float64 {
	oneLine := l.innerWidth()/l.set(title, true).Width - 0.1
	return max(l.titleSize/2, min(l.titleSize, oneLine))
}

func (l *layout) addTitle(title string) {
	l.addParagraph(title, style{size: l.sizeOfTitle(title), bold: true})
	l.y += gap * 0.4
}

// fit shares the rest of the page between the grid and the list. It returns the list, and the size of a cell.
// It takes the largest list that leaves the grid's letters about as large as its own.
// If there is none, the grid fills the page and the list follows.
func (l *layout) fit(sec section) (words list, cell float64) {
	cellAlone := l.cellFor(sec, l.heightLeft()-gap)
	for size := l.maxListSize; size >= l.minListSize; size -= 0.5 {
		words = l.arrange(sec, size)
		cell = l.cellFor(sec, l.heightLeft()-gap-words.height-l.notesHeight(sec, size))
		gridHasRoom := cell >= min(size*1.9, cellAlone*0.97)
		listInProportion := size <= max(cell*0.72, 9)
		if gridHasRoom && listInProportion {
			return words, cell
		}
		if size == l.minListSize && cell > cellAlone*0.75 {
			return words, cell // a somewhat smaller grid is better than a second page
		}
	}
	return l.arrange(sec, max(l.minListSize, l.maxListSize-4)), cellAlone
}

// cellFor returns the largest cell with which the grid keeps to the margins and to a height.
func (l *layout) cellFor(sec section, height float64) float64 {
	byWidth := (l.innerWidth() - 2*padding) / float64(sec.Columns)
	byHeight := (height - 2*padding) / float64(sec.Rows)
	return min(l.maxCell, byWidth, byHeight)
}

// notesHeight returns the room that the notes take below a list of a size.
func (l *layout) notesHeight(sec section, size float64) float64 {
	height := gap / 2.0
	for _, note := range sec.Notes {
		st := noteStyle(note, size)
		lines := l.wrap(note, st, l.innerWidth())
		height += float64(len(lines)) * st.size * lineSpacing
	}
	return height
}

package print

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/media"
)

//go:embed sheet.html
var sheetHTML string

// An htmlPage is what sheet.html is filled in with.
type htmlPage struct {
	*Sheet
	Sections []htmlSection
	Margin   float64
	// Symbols defines the uploaded pictures.
	Symbols template.HTML
}

// An htmlSection has the sizes of the PDF's layout, in points, so that a browser prints it on as many sheets.
type htmlSection struct {
	section
	sizes
	Lines       []string // the points of each line that is drawn over the grid
	Entries     []htmlItem
	RightToLeft bool
	// TaskPages has the tasks of each page.
	TaskPages [][]task
}

type htmlItem struct{ Text, Picture string }

// writeHTML writes a page that needs no other file, with the grid as a table.
func writeHTML(ctx context.Context, b *bytes.Buffer, s *Sheet) error {
	const framePad = 0.15 // cells
	helpers := template.FuncMap{"isUpload": media.IsPicture, "symbolID": symbolID, "width": widthOfLetter}
	t, err := template.New("").Funcs(helpers).Parse(sheetHTML)
	if err != nil {
		return err
	}
	sections := s.sections()
	l := newLayout(ctx, s.Look, sections[0].Lang)
	content := htmlPage{Sheet: s, Margin: l.margin}
	content.Symbols = template.HTML(s.svgSymbols())
	for _, sec := range sections {
		h := htmlSection{section: sec, sizes: l.sizesOf(sec), RightToLeft: sec.isRightToLeft()}
		if sec.Tasks != nil {
			h.TaskPages = l.taskPages(sec, h.Box)
			content.Sections = append(content.Sections, h)
			continue
		}
		for _, line := range gridLines(sec, framePad) {
			h.Lines = append(h.Lines, svgPoints(line.path))
		}
		for _, item := range sec.Items {
			text, picture := sec.cutPicture(item)
			h.Entries = append(h.Entries, htmlItem{text, picture})
		}
		content.Sections = append(content.Sections, h)
	}
	return t.Execute(whileWanted{ctx, b}, content)
}

// widthOfLetter counts the characters of a Latin letter such as "ij", which must shrink to fit its place.
// For any other it returns 0.
func widthOfLetter(letter string) int {
	characters := hangman.Split(letter)
	if len(characters) < 2 {
		return 0
	}
	return len(characters)
}

// sizes are what the layout chose for a section, in points.
type sizes struct {
	TitleSize, Cell, ListSize float64
	ListColumns               int
	// ListOverleaf says that the list begins on the next page.
	ListOverleaf bool
	Box          taskBox
}

func (l *layout) sizesOf(sec section) sizes {
	// A browser's font and rounding are not quite ours.
	const slack = 0.96
	l.pages = nil
	l.addHead(sec)
	if sec.Tasks != nil {
		return sizes{TitleSize: slack * l.sizeOfTitle(sec.Title), Box: l.boxFor(sec)}
	}
	words, cell := l.fit(sec)
	l.y += gridHeight(sec, cell)
	return sizes{
		TitleSize: slack * l.sizeOfTitle(sec.Title), Cell: slack * cell, ListSize: slack * words.size,
		ListColumns: words.columns, ListOverleaf: words.height > l.heightLeft()+1,
	}
}

// taskPages shares out the tasks as the PDF does, from where the head of their section ends.
func (l *layout) taskPages(sec section, box taskBox) [][]task {
	first := min(len(sec.Tasks), int(l.heightLeft()/box.Height)*box.Columns)
	later := max(1, int((l.height-2*l.margin)/box.Height)) * box.Columns
	return slices.AppendSeq([][]task{sec.Tasks[:first]}, slices.Chunk(sec.Tasks[first:], later))
}

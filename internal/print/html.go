package print

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
)

//go:embed sheet.html
var sheetHTML string

// An htmlPage is what sheet.html is filled in with.
type htmlPage struct {
	*Sheet
	Sections []htmlSection
	HasClues bool
}

type htmlSection struct {
	section
	Lines       []string // the points of each line that is drawn over the grid
	Cell        float64  // in millimetres
	RightToLeft bool
}

// writeHTML writes a page that needs no other file, with the grid as a table.
func writeHTML(ctx context.Context, b *bytes.Buffer, s *Sheet) error {
	const (
		maxCell, maxGrid = 14, 172 // millimetres
		framePad         = 0.15    // cells
	)
	t, err := template.New("").Parse(sheetHTML)
	if err != nil {
		return err
	}
	content := htmlPage{Sheet: s, HasClues: len(s.shownClues) > 0}
	for _, sec := range s.sections() {
		h := htmlSection{
			section:     sec,
			Cell:        min(maxCell, maxGrid/float64(max(sec.Rows, sec.Columns))),
			RightToLeft: sec.isRightToLeft(),
		}
		for _, line := range gridLines(sec, framePad) {
			h.Lines = append(h.Lines, svgPoints(line.path))
		}
		content.Sections = append(content.Sections, h)
	}
	return t.Execute(whileWanted{ctx, b}, content)
}

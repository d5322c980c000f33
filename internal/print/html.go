package print

import (
	"bytes"
	_ "embed"
	"html/template"
)

//go:embed sheet.html
var sheetHTML string

type htmlSide struct {
	side
	Lines       []string // the points of each
	Cell        float64  // in millimetres
	RightToLeft bool
}

// writeHTML writes a page that needs no other file, with the grid as a table.
func writeHTML(b *bytes.Buffer, s *Sheet) error {
	t, err := template.New("").Parse(sheetHTML)
	if err != nil {
		return err
	}
	var sides []htmlSide
	for _, side := range s.sides() {
		h := htmlSide{side: side, Cell: min(14, 172/float64(max(side.Rows, side.Columns))), RightToLeft: side.isRightToLeft()}
		for _, line := range gridLines(side, 0.15) {
			h.Lines = append(h.Lines, svgPoints(line.path))
		}
		sides = append(sides, h)
	}
	return t.Execute(b, struct {
		*Sheet
		Sides    []htmlSide
		HasClues bool
	}{s, sides, len(s.shownClues) > 0})
}

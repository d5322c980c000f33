package print

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/text/usertext"
)

const (
	svgHead = `<svg xmlns="http://www.w3.org/2000/svg" width="%.0fpt" height="%.0fpt" viewBox="0 0 %.0[1]f %.0[2]f" ` +
		`font-family="DejaVu Sans, Verdana, sans-serif">
<title>%[3]s</title>
<rect width="100%%" height="100%%" fill="#fff"/>
`
	svgLine = `<polyline points="%s" fill="none" stroke="%s" stroke-width="%.2f" stroke-linecap="round"/>
`
	svgPhoto = `<use href="#%s" x="%.1f" y="%.1f" width="%.1f" height="%.1[4]f"/>
`
	svgText = `<text x="%.1f" y="%.1f" font-size="%.1f" font-weight="%s" fill="%s" text-anchor="%s"%s>%s</text>
`
)

var svgAnchors = map[float64]string{flushLeft: "start", centred: "middle", flushRight: "end"}

// writeSVG leaves the choice of glyphs, and the order of right-to-left text, to the viewer.
func writeSVG(ctx context.Context, b *bytes.Buffer, s *Sheet) error {
	pages, err := allPages(ctx, s.sections(), s.Look)
	if err != nil {
		return err
	}
	p := tile(pages)
	fmt.Fprintf(b, svgHead, p.width, p.height, escapeXML(s.Title))
	b.WriteString(s.svgSymbols())
	for _, picture := range p.photos {
		fmt.Fprintf(b, svgPhoto, symbolID(picture.address), picture.corner.X, picture.corner.Y, picture.side)
	}
	for _, line := range p.strokes {
		fmt.Fprintf(b, svgLine, svgPoints(line.path), svgColour(line.grey), line.width)
	}
	for _, l := range p.labels {
		weight := "normal"
		if l.bold {
			weight = "bold"
		}
		// A viewer takes a line for left-to-right unless it is told, and would put a Hebrew clue's number at its end.
		anchor, direction := svgAnchors[l.align], ""
		if usertext.IsRightToLeft(l.text) {
			anchor, direction = svgAnchors[1-l.align], ` direction="rtl"`
		}
		fmt.Fprintf(b, svgText, l.at.X, l.at.Y, l.size, weight, svgColour(l.grey), anchor, direction, escapeXML(l.text))
	}
	b.WriteString("</svg>\n")
	return nil
}

func svgPoints(path raster.Path) string {
	points := make([]string, len(path))
	for i, p := range path {
		points[i] = fmt.Sprintf("%.2f,%.2f", p.X, p.Y)
	}
	return strings.Join(points, " ")
}

func svgColour(grey uint8) string { return fmt.Sprintf("#%02x%02[1]x%02[1]x", grey) }

func escapeXML(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // writing to a builder cannot fail
	return b.String()
}

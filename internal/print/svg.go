package print

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/hangman/hangman/internal/print/raster"
)

// writeSVG leaves the choice of glyphs, and the order of right-to-left text, to the viewer.
func writeSVG(b *bytes.Buffer, s *Sheet) error {
	p := tile(s.layOut())
	fmt.Fprintf(b, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0fpt" height="%.0fpt" viewBox="0 0 %.0[1]f %.0[2]f" `+
		`font-family="DejaVu Sans, Verdana, sans-serif">`+"\n<title>%[3]s</title>\n", p.width, p.height, escapeXML(s.Title))
	b.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n")
	for _, line := range p.strokes {
		fmt.Fprintf(b, `<polyline points="%s" fill="none" stroke="%s" stroke-width="%.2f" stroke-linecap="round"/>`+"\n",
			svgPoints(line.path), hex(line.grey), line.width)
	}
	for _, l := range p.labels {
		weight := "normal"
		if l.bold {
			weight = "bold"
		}
		fmt.Fprintf(b, `<text x="%.1f" y="%.1f" font-size="%.1f" font-weight="%s" fill="%s" text-anchor="%s">%s</text>`+"\n",
			l.at.X, l.at.Y, l.size, weight, hex(l.grey), []string{"start", "middle", "end"}[int(2*l.align)], escapeXML(l.text))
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

func hex(grey uint8) string { return fmt.Sprintf("#%02x%02[1]x%02[1]x", grey) }

func escapeXML(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a builder takes all
	return b.String()
}

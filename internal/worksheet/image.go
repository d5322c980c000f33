package worksheet

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strings"

	"github.com/hangman/hangman/internal/raster"
)

// tile puts pages side by side in one, since an image has no pages.
func tile(pages []*page) *page {
	across := int(math.Ceil(math.Sqrt(float64(len(pages)))))
	width, height := pages[0].width, pages[0].height
	all := &page{width: float64(across) * width, height: float64((len(pages)+across-1)/across) * height}
	for i, p := range pages {
		corner := raster.Point{X: float64(i%across) * width, Y: float64(i/across) * height}
		for _, s := range p.strokes {
			all.strokes = append(all.strokes, stroke{s.path.Moved(1, corner), s.width, s.grey})
		}
		for _, l := range p.labels {
			l.at.X, l.at.Y = l.at.X+corner.X, l.at.Y+corner.Y
			all.labels = append(all.labels, l)
		}
	}
	return all
}

func writePNG(b *bytes.Buffer, s *Sheet) error {
	const dotsPerPoint, maxPixels = 200.0 / 72, 60e6
	pages := s.layOut()
	if err := checkGlyphs(pages); err != nil {
		return err
	}
	p := tile(pages)
	scale := min(dotsPerPoint, math.Sqrt(maxPixels/p.width/p.height))
	img := image.NewRGBA(image.Rect(0, 0, int(p.width*scale), int(p.height*scale)))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for _, line := range p.strokes {
		raster.Stroke(img, color.Gray{Y: line.grey}, line.width*scale, line.path.Moved(scale, raster.Point{}))
	}
	for _, l := range p.labels {
		l.line.Draw(img, color.Gray{Y: l.grey}, raster.Point{X: l.origin().X * scale, Y: l.at.Y * scale}, l.size*scale)
	}
	grey := image.NewGray(img.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = img.Pix[4*i]
	}
	return png.Encode(b, grey)
}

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

package print

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"github.com/hangman/hangman/internal/print/raster"
)

// writePNG writes all the pages as one picture, at 200 dots an inch unless that would be too large.
func writePNG(b *bytes.Buffer, s *Sheet) error {
	const dotsPerPoint, maxPixels = 200.0 / 72, 60e6
	pages := layOut(s.sections(), s.Look)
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
		origin := l.origin()
		l.line.Draw(img, color.Gray{Y: l.grey}, raster.Point{X: origin.X * scale, Y: origin.Y * scale}, l.size*scale)
	}
	// Drawing is fastest in colour, but the file is smaller in grey.
	grey := image.NewGray(img.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = img.Pix[4*i]
	}
	return png.Encode(b, grey)
}

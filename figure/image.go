package figure

import (
	"image"

	"github.com/hangman/hangman/internal/print/raster"
)

// Image returns the largest anti-aliased image of the picture that fits a size in pixels.
func (p *Picture) Image(width, height int) *image.RGBA {
	scale := min(float64(width)/p.frame.width(), float64(height)/p.frame.height())
	img := image.NewRGBA(image.Rect(0, 0, max(1, int(p.frame.width()*scale)), max(1, int(p.frame.height()*scale))))
	origin := at(-p.frame.left*scale, -p.frame.top*scale)
	for _, s := range p.visible() {
		outline := s.path.Moved(scale, origin)
		if s.fill != none {
			raster.Fill(img, s.fill.rgba(), outline)
		}
		if s.line != none {
			raster.Stroke(img, s.line.rgba(), s.width*scale, outline)
		}
	}
	return img
}

package figure

import (
	"fmt"
	"image"
	"strings"

	"github.com/hangman/hangman/internal/raster"
)

// Aspect returns the picture's width over its height. It is the same at every stage.
func (p *Picture) Aspect() float64 { return p.frame.width() / p.frame.height() }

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

func (p *Picture) visible() (shapes []shape) {
	for _, s := range p.all() {
		if !s.hidden && len(s.path) > 1 {
			shapes = append(shapes, s)
		}
	}
	return shapes
}

// SVG returns the picture with one path for each shape, in the order of drawing.
func (p *Picture) SVG() []byte {
	const scale = 200
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" `+
		`fill="none" stroke-linecap="round" stroke-linejoin="round">`+"\n", p.frame.width()*scale, p.frame.height()*scale)
	for _, s := range p.visible() {
		b.WriteString(`<path d="M`)
		for _, on := range s.path.Moved(scale, at(-p.frame.left*scale, -p.frame.top*scale)) {
			fmt.Fprintf(&b, " %.1f %.1f", on.X, on.Y)
		}
		if b.WriteString(`"`); s.fill != none {
			fmt.Fprintf(&b, ` fill="#%06x"`, s.fill)
		}
		if s.line != none {
			fmt.Fprintf(&b, ` stroke="#%06x" stroke-width="%.1f"`, s.line, s.width*scale)
		}
		b.WriteString("/>\n")
	}
	return []byte(b.String() + "</svg>\n")
}

package figure

import (
	"image/color"

	"github.com/hangman/hangman/internal/print/raster"
)

// Points have y growing downward, from 0 at the ground.
type (
	point = raster.Point
	path  = raster.Path
)

func at(x, y float64) point { return point{X: x, Y: y} }

// A box is a rectangle, by its edges.
type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }

// sceneFrame is the frame of a theme with no gallows.
var sceneFrame = box{0, -3, 2.5, 0.5}

// A Picture is a figure at one stage.
type Picture struct {
	figure Figure
	frame  box
	shapes []shape
	// In text, what is symmetric about axis stays so, and the sky above top is left out.
	axis, top float64
	// On a gallows:
	pose  pose
	drawn [Parts]bool
}

// A paint is 0xRRGGBB, or none.
type paint uint32

const (
	none  paint = 0
	ink   paint = 0x33304a
	white paint = 0xffffff
	sky   paint = 0xdff1fb
	grass paint = 0x9bd37f
	sun   paint = 0xffd45e
	red   paint = 0xef6a5b
	blush paint = 0xf7a79b
	wood  paint = 0xb98252
	water paint = 0x7cc4ee
)

func (c paint) rgba() color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

// pen is the width of an outline.
const pen = 0.024

// A shape is a filled area, a line, or both. In text it is left out unless it says how it shows.
type shape struct {
	path       path
	fill, line paint
	width      float64

	hidden bool   // it shows only in text
	traced bool   // as lines
	round  bool   // as brackets around its middle
	glyph  string // as these lines, at its middle
	rise   int    // how many of them are above that
}

func (p *Picture) add(s shape) *shape {
	p.shapes = append(p.shapes, s)
	return &p.shapes[len(p.shapes)-1]
}

// stroke draws a line.
func (p *Picture) stroke(c paint, width float64, points ...point) *shape {
	return p.add(shape{path: points, line: c, width: width})
}

// limb draws a thick line with an outline.
func (p *Picture) limb(c paint, width float64, points ...point) *shape {
	p.stroke(ink, width+2*pen, points...)
	return p.stroke(c, width, points...)
}

// flat draws an area with no outline.
func (p *Picture) flat(c paint, outline path) *shape { return p.add(shape{path: outline, fill: c}) }

// solid draws an area with an outline.
func (p *Picture) solid(c paint, outline path) *shape {
	return p.add(shape{path: outline.Closed(), fill: c, line: ink, width: pen})
}

func oval(centre point, rx, ry float64) path { return raster.Arc(centre, rx, ry, 0, 360) }
func disc(centre point, r float64) path      { return oval(centre, r, r) }

// landscape fills the frame with sky and ground.
func (p *Picture) landscape(ground paint) {
	f := p.frame
	p.flat(sky, path{at(f.left, f.top), at(f.right, f.top), at(f.right, 0), at(f.left, 0)})
	p.flat(ground, path{at(f.left, 0), at(f.right, 0), at(f.right, f.bottom), at(f.left, f.bottom)})
	p.stroke(ground, pen, at(f.left, 0), at(f.right, 0)).traced = true
}

func (p *Picture) cloud(centre point, size float64) {
	for _, puff := range [][3]float64{{-1, 0.2, 0.6}, {-0.2, -0.2, 0.9}, {0.8, 0.15, 0.65}, {0, 0.3, 0.5}} {
		p.flat(white, disc(at(centre.X+puff[0]*size, centre.Y+puff[1]*size), puff[2]*size))
	}
}

// all returns the shapes, with the face last: its mood depends on the parts that are there.
func (p *Picture) all() []shape {
	if !p.drawn[head] {
		return p.shapes
	}
	parts := 0
	for _, drawn := range p.drawn {
		if drawn {
			parts++
		}
	}
	whole := &Picture{shapes: p.shapes[:len(p.shapes):len(p.shapes)]}
	p.figure.look().body.face(whole, p.pose.head, p.pose.HeadRadius, mood{float64(parts-1) / (Parts - 1), p.pose.free})
	return whole.shapes
}

// Aspect returns the picture's width over its height. It is the same at every stage.
func (p *Picture) Aspect() float64 { return p.frame.width() / p.frame.height() }

func (p *Picture) visible() (shapes []shape) {
	for _, s := range p.all() {
		if !s.hidden && len(s.path) > 1 {
			shapes = append(shapes, s)
		}
	}
	return shapes
}

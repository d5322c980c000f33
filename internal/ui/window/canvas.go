package window

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
)

func rgb(c uint32) color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

var (
	paper  = rgb(0xfbf7ef)
	white  = rgb(0xffffff)
	ink    = rgb(0x33304a)
	muted  = rgb(0x6d6a80)
	faint  = rgb(0xe6e1d6)
	green  = rgb(0x1d7a4c)
	red    = rgb(0xc23b2e)
	violet = rgb(0x5747c9)
	gold   = rgb(0xffd45e)
)

// A Canvas is a frame being drawn. Its measures are the scene's points.
type Canvas struct {
	img     *image.RGBA
	scale   float64
	origin  raster.Point
	buttons []button
	texts   []string // what was written, in order
	focused bool
	pens
}

type pens struct{ regular, bold typeset.Fonts }

func newPens(own *typeset.Font) pens {
	var first typeset.Fonts
	if own != nil {
		first = typeset.Fonts{own}
	}
	rest := typeset.Fonts{typeset.Regular(), typeset.Spare("")}
	return pens{slices.Concat(first, rest), slices.Concat(first, typeset.Fonts{typeset.Bold()}, rest)}
}

// Undrawable returns the first letter of a text that no font has, or "".
func Undrawable(text string, own *typeset.Font) string { return newPens(own).regular.Set(text).Missing }

func newCanvas(pixels, design image.Point, p pens) *Canvas {
	c := &Canvas{img: image.NewRGBA(image.Rectangle{Max: pixels}), pens: p}
	c.scale = min(float64(pixels.X)/float64(design.X), float64(pixels.Y)/float64(design.Y))
	c.origin = raster.Point{X: (float64(pixels.X) - c.scale*float64(design.X)) / 2, Y: (float64(pixels.Y) - c.scale*float64(design.Y)) / 2}
	draw.Draw(c.img, c.img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	return c
}

// An area is a rectangle in points.
type area struct{ x, y, w, h float64 }

func (a area) inset(by float64) area { return area{a.x + by, a.y + by, a.w - 2*by, a.h - 2*by} }

func (c *Canvas) pixels(a area) image.Rectangle {
	x, y := c.origin.X+a.x*c.scale, c.origin.Y+a.y*c.scale
	return image.Rect(int(x), int(y), int(x+a.w*c.scale), int(y+a.h*c.scale))
}

func (c *Canvas) box(a area, radius float64, fill color.Color) {
	raster.Fill(c.img, fill, raster.RoundedBox(a.x, a.y, a.w, a.h, min(radius, a.w/2, a.h/2)).Moved(c.scale, c.origin))
}

func (c *Canvas) line(x1, y1, x2, y2, width float64, stroke color.Color) {
	raster.Stroke(c.img, stroke, width*c.scale, raster.Path{{X: x1, Y: y1}, {X: x2, Y: y2}}.Moved(c.scale, c.origin))
}

type style struct {
	size       float64
	color      color.Color
	bold, left bool
}

// text writes one line in the middle of an area, smaller if it must be.
func (c *Canvas) text(text string, a area, s style) {
	fonts := c.regular
	if s.bold {
		fonts = c.bold
	}
	c.texts = append(c.texts, text)
	line := fonts.Set(text)
	size, x := min(s.size, a.w/max(line.Width, 0.01)), a.x
	if !s.left {
		x += (a.w - line.Width*size) / 2
	}
	baseline := raster.Path{{X: x, Y: a.y + (a.h+size*typeset.CapHeight)/2}}.Moved(c.scale, c.origin)
	line.Draw(c.img, s.color, baseline[0], size*c.scale)
}

func (c *Canvas) button(a area, value string) {
	c.buttons = append(c.buttons, button{c.pixels(a), value})
}

func (c *Canvas) picture(p *figure.Picture, a area) {
	room := c.pixels(a)
	img := p.Image(room.Dx(), room.Dy())
	draw.Draw(c.img, img.Rect.Add(room.Min).Add(room.Size().Sub(img.Rect.Size()).Div(2)), img, image.Point{}, draw.Over)
}

// A Drawing is a scene of one picture.
type Drawing struct{ *figure.Picture }

// Size is part of [Scene].
func (d Drawing) Size() image.Point { return image.Pt(int(min(max(600*d.Aspect(), 240), 1000)), 600) }

// Draw is part of [Scene].
func (d Drawing) Draw(c *Canvas) { c.picture(d.Picture, area{0, 0, float64(d.Size().X), 600}) }

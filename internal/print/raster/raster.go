// Package raster fills and strokes polygons, anti-aliased.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// A Point has y growing downward.
type Point struct{ X, Y float64 }

// A Path is a run of points joined by straight lines.
type Path []Point

// Moved returns the path scaled about the origin and then shifted.
func (p Path) Moved(scale float64, by Point) Path {
	moved := make(Path, len(p))
	for i, at := range p {
		moved[i] = Point{at.X*scale + by.X, at.Y*scale + by.Y}
	}
	return moved
}

// Arc returns part of an ellipse. Angles are in degrees, clockwise from the right.
func Arc(centre Point, rx, ry, from, to float64) Path {
	const longestStep = 7.5 // degrees
	n := int(math.Abs(to-from)/longestStep) + 1
	arc := make(Path, n+1)
	for i := range arc {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/float64(n)) * math.Pi / 180)
		arc[i] = Point{centre.X + rx*cos, centre.Y + ry*sin}
	}
	return arc
}

// Capsule returns the outline of all that is within radius of a line, clockwise.
func Capsule(a, b Point, radius float64) Path {
	angle := degrees(a, b)
	return append(Arc(b, radius, radius, angle-90, angle+90), Arc(a, radius, radius, angle+90, angle+270)...)
}

// RoundedBox returns the outline of a rectangle with round corners.
func RoundedBox(x, y, width, height, radius float64) Path {
	left, right := x+radius, x+width-radius
	top, bottom := y+radius, y+height-radius
	var box Path
	for i, centre := range []Point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		box = append(box, Arc(centre, radius, radius, float64(90*i), float64(90*i+90))...)
	}
	return box
}

// Closed returns the path with a line back to its start.
func (p Path) Closed() Path { return append(slices.Clip(p), p[0]) }

// Fill paints what the paths enclose. A path that runs the other way round is a hole.
func Fill(dst draw.Image, ink color.Color, paths ...Path) {
	box := pixelsUnder(paths).Intersect(dst.Bounds())
	if box.Empty() {
		return
	}
	r := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, path := range paths {
		for i, p := range path {
			x := float32(p.X) - float32(box.Min.X)
			y := float32(p.Y) - float32(box.Min.Y)
			if i == 0 {
				r.MoveTo(x, y)
			} else {
				r.LineTo(x, y)
			}
		}
		r.ClosePath()
	}
	r.Draw(dst, box, image.NewUniform(ink), image.Point{})
}

// pixelsUnder returns the least rectangle that holds every point of the paths.
func pixelsUnder(paths []Path) image.Rectangle {
	var box image.Rectangle
	for _, path := range paths {
		for _, p := range path {
			x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

// Stroke paints a line along a path, with round ends and corners.
func Stroke(dst draw.Image, ink color.Color, width float64, path Path) {
	if len(path) == 0 {
		return
	}
	radius := width / 2
	parts := []Path{Arc(path[0], radius, radius, 0, 360)}
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		heading := degrees(a, b)
		turn := 180.0 // the line ends as if it turned back
		if i+1 < len(path) {
			turn = math.Remainder(degrees(b, path[i+1])-heading, 360)
		}
		parts = append(parts, band(a, b, radius), wedge(b, radius, heading, turn))
	}
	Fill(dst, ink, parts...)
}

// degrees returns the direction from a to b, clockwise from the right.
func degrees(a, b Point) float64 { return math.Atan2(b.Y-a.Y, b.X-a.X) * 180 / math.Pi }

// band returns the rectangle that reaches radius to the left and right of a line.
func band(a, b Point, radius float64) Path {
	angle := math.Atan2(b.Y-a.Y, b.X-a.X)
	dx := radius * math.Sin(angle)
	dy := -radius * math.Cos(angle)
	return Path{{a.X + dx, a.Y + dy}, {b.X + dx, b.Y + dy}, {b.X - dx, b.Y - dy}, {a.X - dx, a.Y - dy}}
}

// wedge returns the gap that opens between two bands on the outside of a turn.
// A whole disc would overlap the bands, and darken their soft edge.
func wedge(corner Point, radius, heading, turn float64) Path {
	if turn >= 0 {
		return append(Arc(corner, radius, radius, heading-90, heading-90+turn), corner)
	}
	return append(Arc(corner, radius, radius, heading+90+turn, heading+90), corner)
}

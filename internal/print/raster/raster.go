// Package raster fills and strokes polygons, anti-aliased.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"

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
	n := int(math.Abs(to-from)/7.5) + 1
	arc := make(Path, n+1)
	for i := range arc {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/float64(n)) * math.Pi / 180)
		arc[i] = Point{centre.X + rx*cos, centre.Y + ry*sin}
	}
	return arc
}

// Capsule returns the outline of all that is within radius of a line, clockwise.
func Capsule(a, b Point, radius float64) Path {
	angle := math.Atan2(b.Y-a.Y, b.X-a.X) * 180 / math.Pi
	return append(Arc(b, radius, radius, angle-90, angle+90), Arc(a, radius, radius, angle+90, angle+270)...)
}

// RoundedBox returns the outline of a rectangle with round corners.
func RoundedBox(x, y, width, height, radius float64) Path {
	left, top, right, bottom := x+radius, y+radius, x+width-radius, y+height-radius
	var box Path
	for i, centre := range []Point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		box = append(box, Arc(centre, radius, radius, float64(90*i), float64(90*i+90))...)
	}
	return box
}

// Closed returns the path with a line back to its start.
func (p Path) Closed() Path { return append(p[:len(p):len(p)], p[0]) }

// Fill paints what the paths enclose. One that runs the other way is a hole.
func Fill(dst draw.Image, ink color.Color, paths ...Path) {
	var box image.Rectangle
	for _, path := range paths {
		for _, p := range path {
			x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if box = box.Intersect(dst.Bounds()); box.Empty() {
		return
	}
	r := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, path := range paths {
		for i, p := range path {
			if x, y := float32(p.X)-float32(box.Min.X), float32(p.Y)-float32(box.Min.Y); i == 0 {
				r.MoveTo(x, y)
			} else {
				r.LineTo(x, y)
			}
		}
		r.ClosePath()
	}
	r.Draw(dst, box, image.NewUniform(ink), image.Point{})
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
		angle := math.Atan2(b.Y-a.Y, b.X-a.X)
		dx, dy := radius*math.Sin(angle), -radius*math.Cos(angle)
		parts = append(parts, Path{{a.X + dx, a.Y + dy}, {b.X + dx, b.Y + dy}, {b.X - dx, b.Y - dy}, {a.X - dx, a.Y - dy}})
		// Only the wedge that a turn opens is added: overlaps would darken the soft edge.
		from, turn := angle*180/math.Pi, 180.0
		if i+1 < len(path) {
			turn = math.Remainder(math.Atan2(path[i+1].Y-b.Y, path[i+1].X-b.X)*180/math.Pi-from, 360)
		}
		if turn >= 0 {
			parts = append(parts, append(Arc(b, radius, radius, from-90, from-90+turn), b))
		} else {
			parts = append(parts, append(Arc(b, radius, radius, from+90+turn, from+90), b))
		}
	}
	Fill(dst, ink, parts...)
}

package testkit

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os/exec"
)

// A Picture is what a file looks like on white paper.
type Picture struct{ *image.RGBA }

// The program's PNGs have these scales, so the other formats are drawn to match.
const (
	pdfDotsPerInch = "200"
	svgZoom        = "2"
)

// ReadPicture decodes a PNG, or has another program draw an SVG or the first two pages of a PDF, side by side.
// The kind is the file's extension. A damaged file is an error, and so is a blank page.
func ReadPicture(kind string, data []byte) (Picture, error) {
	switch kind {
	case ".png":
		return decodePages(data)
	case ".svg":
		return drawWith(data, "rsvg-convert", "--zoom", svgZoom)
	case ".pdf":
		return drawWith(data, "pdftoppm", "-png", "-r", pdfDotsPerInch, "-l", "2", "-")
	}
	return Picture{}, fmt.Errorf("cannot read a %q file as a picture", kind)
}

func drawWith(data []byte, program string, args ...string) (Picture, error) {
	var complaints bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stdin = bytes.NewReader(data)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return Picture{}, fmt.Errorf("%s: %w\n%.300s", program, err, &complaints)
	}
	if complaints.Len() > 0 { // it mends what it can of a damaged file
		return Picture{}, fmt.Errorf("%s: %.300s", program, &complaints)
	}
	return decodePages(out)
}

// decodePages reads PNGs that follow one another, and lays them out from left to right.
func decodePages(data []byte) (Picture, error) {
	var pages []image.Image
	var size image.Point
	for rest := bytes.NewReader(data); pages == nil || rest.Len() > 0; {
		page, err := png.Decode(rest)
		if err != nil {
			return Picture{}, err
		}
		pages = append(pages, page)
		size.X += page.Bounds().Dx()
		size.Y = max(size.Y, page.Bounds().Dy())
	}

	all := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(all, all.Rect, image.White, image.Point{}, draw.Src)
	var corner image.Point
	for _, page := range pages {
		place := page.Bounds().Add(corner)
		draw.Draw(all, place, page, image.Point{}, draw.Over)
		if (Picture{all.SubImage(place).(*image.RGBA)}).Ink() == 0 {
			return Picture{}, errors.New("a page is blank")
		}
		corner.X = place.Max.X
	}
	return Picture{all}, nil
}

// Ink counts the pixels that stand out from the top left corner.
func (p Picture) Ink() int {
	paper := p.RGBAAt(p.Rect.Min.X, p.Rect.Min.Y)
	count := 0
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if distance(p.RGBAAt(x, y), paper) > tolerance {
				count++
			}
		}
	}
	return count
}

// Two programs never draw quite alike: they round places differently, and smooth edges differently.
const (
	slack     = 2  // pixels
	tolerance = 64 // of a colour's 255 levels
)

// Compare returns an error that says where two pictures differ, if they do by more than rounding and smoothing.
func (p Picture) Compare(want Picture) error {
	excess := p.Rect.Size().Sub(want.Rect.Size())
	if max(excess.X, -excess.X, excess.Y, -excess.Y) > slack {
		return fmt.Errorf("the size is %v, want %v", p.Rect.Size(), want.Rect.Size())
	}
	both := p.Rect.Intersect(want.Rect)
	for y := range both.Dy() {
		for x := range both.Dx() {
			got, wanted := p.RGBAAt(x, y), want.RGBAAt(x, y)
			if distance(got, wanted) <= tolerance {
				continue
			}
			if !want.hasNear(x, y, got) || !p.hasNear(x, y, wanted) {
				return fmt.Errorf("the colour at %d,%d is %v, want %v", x, y, got, wanted)
			}
		}
	}
	return nil
}

// hasNear reports whether a colour is among those around a point, or between them, as on a smoothed edge.
func (p Picture) hasNear(x, y int, c color.RGBA) bool {
	around := image.Rect(x-slack, y-slack, x+slack+1, y+slack+1).Intersect(p.Rect)
	for channel, level := range []uint8{c.R, c.G, c.B} {
		low, high := 255, 0
		for y := around.Min.Y; y < around.Max.Y; y++ {
			for x := around.Min.X; x < around.Max.X; x++ {
				near := int(p.Pix[p.PixOffset(x, y)+channel])
				low, high = min(low, near), max(high, near)
			}
		}
		if int(level) < low-tolerance || int(level) > high+tolerance {
			return false
		}
	}
	return true
}

func distance(a, b color.RGBA) uint8 {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

package terminal

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
)

const (
	// fineness is how many pixels across a dot is drawn in, before it is judged to be inked or not.
	fineness = 6
	// enoughInk is the share of a dot that must be covered. It is under a half, so that thin strokes do not break.
	enoughInk = 0.4
)

var largeFont = sync.OnceValue(typeset.Regular)

// dots has the share of each dot that a letter covers, row by row.
type dots [][]float64

// blocks returns the letter's rows of half blocks. Of several widths and places it takes the one
// whose strokes best fall on whole dots, since otherwise one stem is twice as thick as the next.
func (l largeLetter) blocks() []string {
	line := typeset.Fonts{largeFont()}.Set(l.text)
	em := float64(l.size.capital*fineness) / typeset.CapHeight
	width := l.size.pitch - 2
	narrowest := max(fineness-1, int(line.Width*em)/width) // pixels in a dot, if the letter is to fit its place
	var best dots
	for across := narrowest; across < narrowest+2; across++ {
		img := image.NewRGBA(image.Rect(0, 0, (width+1)*across, 2*(l.size.rows()-1)*fineness))
		origin := raster.Point{X: (float64(img.Rect.Dx()) - line.Width*em) / 2}
		origin.Y = float64((l.size.above + l.size.capital) * fineness)
		line.Draw(img, color.Black, origin, em)
		for shift := range across {
			tried := sample(img, image.Rect(shift, 0, shift+across, fineness), width)
			if best == nil || tried.blur() < best.blur() {
				best = tried
			}
		}
	}
	return best.blocks()
}

// sample divides an image into dots like the first.
func sample(img *image.RGBA, first image.Rectangle, width int) dots {
	all := make(dots, img.Rect.Dy()/first.Dy())
	for row := range all {
		for column := range width {
			all[row] = append(all[row], cover(img, first.Add(image.Pt(column*first.Dx(), row*first.Dy()))))
		}
	}
	return all
}

func cover(img *image.RGBA, dot image.Rectangle) float64 {
	ink := 0
	for y := dot.Min.Y; y < dot.Max.Y; y++ {
		for x := dot.Min.X; x < dot.Max.X; x++ {
			ink += int(img.RGBAAt(x, y).A)
		}
	}
	return float64(ink) / float64(0xff*dot.Dx()*dot.Dy())
}

// blur is the share of the ink that is lost or added when each dot is made all or nothing.
func (d dots) blur() float64 {
	var wrong, ink float64
	for _, row := range d {
		for _, share := range row {
			wrong += math.Abs(share - float64(inked(share)))
			ink += share
		}
	}
	return wrong / max(ink, 1)
}

func inked(share float64) int {
	if share < enoughInk {
		return 0
	}
	return 1
}

func (d dots) blocks() []string {
	halves := []rune(" ▀▄█")
	rows := make([]string, len(d)/2)
	for row := range rows {
		for column, upper := range d[2*row] {
			lower := d[2*row+1][column]
			rows[row] += string(halves[inked(upper)+2*inked(lower)])
		}
	}
	return rows
}

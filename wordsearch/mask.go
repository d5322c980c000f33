package wordsearch

import (
	"image"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

var errBlankMask = message.Error("search.mask.blank")

// ParseShape reads a mask drawn in text, or saved from a spreadsheet. A space,
// dot, 0, -, _ or white square is outside the shape and any other character is
// inside. By default the puzzle has the mask's own size, or is scaled up if the
// words need that.
func ParseShape(text string) (Shape, error) {
	var rows [][]rune
	width, spaced := 0, true
	for line := range strings.Lines(text) {
		row := maskRow(line)
		for i := 1; i < len(row); i += 2 {
			spaced = spaced && row[i] == ' '
		}
		if rows, width = append(rows, row), max(width, len(row)); len(rows) > 10*MaxSide || width > 10*MaxSide {
			return Shape{}, message.Error("search.mask.too_large", "most", 10*MaxSide)
		}
	}
	for len(rows) > 0 && len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1]
	}
	pitch := 1
	if spaced {
		pitch, width = 2, (width+1)/2
	}
	at := func(x, y int) bool {
		return x*pitch < len(rows[y]) && !strings.ContainsRune(" .0-_·⬜□◻▫⚪", rows[y][x*pitch])
	}
	whole := image.Rect(0, 0, width, len(rows))
	if bounds(whole, at).Empty() {
		return Shape{}, errBlankMask
	}
	s := maskShape(whole, at)
	if max(len(rows), width) <= MaxSide {
		s.drawn = s.aspect
	}
	return s, nil
}

// maskRow returns a character for each cell of a line.
func maskRow(line string) []rune {
	line = strings.ReplaceAll(strings.TrimRight(line, " \t\r\n"), "\uFE0F", "")
	at := strings.IndexAny(line, ",;\t")
	if at < 0 {
		return []rune(line)
	}
	return mapEach(strings.Split(line, line[at:at+1]), func(cell string) rune { return []rune(strings.Trim(cell, ` "`) + ".")[0] })
}

// ImageShape takes the dark pixels of a picture for the shape, or, if it has
// transparent ones and few dark ones, all that are opaque. An outline is filled.
func ImageShape(img image.Image) (Shape, error) {
	const samples = 4 * MaxSide
	b := img.Bounds()
	pitch := max(b.Dx(), b.Dy())/samples + 1
	whole := image.Rect(0, 0, b.Dx()/pitch, b.Dy()/pitch)
	var dark, opaque []bool
	for i := range whole.Dx() * whole.Dy() {
		r, g, bl, a := img.At(b.Min.X+i%whole.Dx()*pitch, b.Min.Y+i/whole.Dx()*pitch).RGBA()
		opaque, dark = append(opaque, a >= 0x8000), append(dark, a >= 0x8000 && min(r, g, bl) < a*85/100)
	}
	if countTrue(opaque) < len(opaque) && countTrue(dark)*2 < countTrue(opaque) {
		dark = opaque
	}
	at := func(x, y int) bool { return dark[y*whole.Dx()+x] }
	if !slices.Contains(dark, true) {
		return Shape{}, errBlankMask
	}
	dark = fillOutline(dark, whole)
	return maskShape(bounds(whole, at), at), nil
}

// fillOutline adds what the ink encloses, if that is much more than the ink itself.
func fillOutline(ink []bool, whole image.Rectangle) []bool {
	filled := slices.Repeat([]bool{true}, len(ink))
	var queue []image.Point
	for i := range max(whole.Dx(), whole.Dy()) {
		queue = append(queue, image.Pt(i, 0), image.Pt(0, i), image.Pt(i, whole.Dy()-1), image.Pt(whole.Dx()-1, i))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if i := p.Y*whole.Dx() + p.X; p.In(whole) && filled[i] && !ink[i] {
			filled[i] = false
			queue = append(queue, image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y), image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1))
		}
	}
	if countTrue(filled) > 3*countTrue(ink) {
		return filled
	}
	return ink
}

func bounds(whole image.Rectangle, at func(x, y int) bool) (box image.Rectangle) {
	for y := range whole.Dy() {
		for x := range whole.Dx() {
			if at(x, y) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func maskShape(box image.Rectangle, at func(x, y int) bool) Shape {
	return Shape{aspect: Cell{box.Dy(), box.Dx()}, inside: func(x, y float64) bool {
		return at(box.Min.X+int(x*float64(box.Dx())), box.Min.Y+int(y*float64(box.Dy())))
	}}
}

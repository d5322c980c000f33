package print

import (
	"math"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
)

// A page is marks in points from the top left. PDF, SVG and PNG all draw these.
type page struct {
	width, height float64
	strokes       []stroke
	labels        []label
	photos        []photo
}

func (p Paper) blankPage() *page {
	if p == Letter {
		return &page{width: 612, height: 792}
	}
	return &page{width: 595.28, height: 841.89}
}

// The inks, as levels of grey.
const (
	black = 0
	muted = 95
	faint = 150
)

type stroke struct {
	path  raster.Path
	width float64
	grey  uint8
}

// The alignments. Each is the part of a text that lies to the left of its place.
const (
	flushLeft  = 0
	centred    = 0.5
	flushRight = 1
)

type style struct {
	size  float64
	bold  bool
	grey  uint8
	align float64
}

// A label is one line of text on a page.
type label struct {
	style
	text string
	line typeset.Line
	at   raster.Point // on the baseline
}

// origin returns the left end of the baseline.
func (l label) origin() raster.Point {
	return raster.Point{X: l.at.X - l.align*l.line.Width*l.size, Y: l.at.Y}
}

// checkGlyphs returns a [*GlyphError] for the first letter that would print blank.
func checkGlyphs(pages []*page) error {
	var found *GlyphError
	for _, p := range pages {
		for _, l := range p.labels {
			if l.line.Missing == "" {
				continue
			}
			// A whole word says more than a cell of the grid.
			saysMore := found != nil && found.In == found.Letter && l.text != l.line.Missing
			if found == nil || saysMore {
				found = &GlyphError{Letter: l.line.Missing, In: l.text}
			}
		}
	}
	if found == nil {
		return nil
	}
	return found
}

// tile puts pages in rows and columns on one, since an image has no pages.
func tile(pages []*page) *page {
	size, corners := tiling(pages)
	all := &page{width: size.X, height: size.Y}
	for i, p := range pages {
		corner := corners[i]
		for _, s := range p.strokes {
			all.strokes = append(all.strokes, stroke{s.path.Moved(1, corner), s.width, s.grey})
		}
		for _, picture := range p.photos {
			picture.corner.X += corner.X
			picture.corner.Y += corner.Y
			all.photos = append(all.photos, picture)
		}
		for _, l := range p.labels {
			l.at.X += corner.X
			l.at.Y += corner.Y
			all.labels = append(all.labels, l)
		}
	}
	return all
}

// tiling returns the size of pages in rows and columns, and the corner of each.
func tiling(pages []*page) (size raster.Point, corners []raster.Point) {
	across := int(math.Ceil(math.Sqrt(float64(len(pages)))))
	down := (len(pages) + across - 1) / across
	width, height := pages[0].width, pages[0].height
	for i := range pages {
		corners = append(corners, raster.Point{X: float64(i%across) * width, Y: float64(i/across) * height})
	}
	return raster.Point{X: float64(across) * width, Y: float64(down) * height}, corners
}

// Package typeset sets a line of text in any script: it picks fonts, orders
// right-to-left runs and joins the letters that join. Lengths are in ems.
package typeset

import (
	"bytes"
	"unicode"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print/raster"
)

// CapHeight is the height of a capital.
const CapHeight = 0.73

// A Font is one typeface. It is not safe for concurrent use.
type Font struct {
	Data     []byte
	sfnt     *sfnt.Font
	buffer   sfnt.Buffer
	shaper   *gotext.Face // parsed only if a script needs it, which takes milliseconds
	harfbuzz shaping.HarfbuzzShaper
	outlines map[sfnt.GlyphIndex][]raster.Path
	latin    *Font // a part of this font, if there is one
}

// Parse reads a TrueType or OpenType font, or the first of a collection.
func Parse(data []byte) (*Font, error) {
	fonts, err := sfnt.ParseCollection(data)
	if err == nil {
		var first *sfnt.Font
		if first, err = fonts.Font(0); err == nil {
			return &Font{Data: data, sfnt: first, outlines: map[sfnt.GlyphIndex][]raster.Path{}}, nil
		}
	}
	return nil, message.Error("font.unreadable")
}

// IsTrueType reports whether the font is a single one with TrueType outlines.
func (f *Font) IsTrueType() bool { return bytes.HasPrefix(f.Data, []byte{0, 1, 0, 0}) }

func (f *Font) glyph(r rune) sfnt.GlyphIndex {
	id, _ := f.sfnt.GlyphIndex(&f.buffer, r)
	return id
}

// has is false of a glyph that is only a colour picture.
func (f *Font) has(text string) bool {
	for _, r := range text {
		if id := f.glyph(r); !isIgnorable(r) && (id == 0 || r >= '←' && !unicode.IsSpace(r) && f.outline(id) == nil) {
			return false
		}
	}
	return true
}

func isIgnorable(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// unit is the size at which glyphs are loaded.
const unit = fixed.Int26_6(256 << 6)

func ems(v fixed.Int26_6) float64 { return float64(v) / float64(unit) }

func (f *Font) advance(id sfnt.GlyphIndex) float64 {
	width, _ := f.sfnt.GlyphAdvance(&f.buffer, id, unit, 0)
	return ems(width)
}

func (f *Font) outline(id sfnt.GlyphIndex) []raster.Path {
	paths, ok := f.outlines[id]
	if ok {
		return paths
	}
	segments, _ := f.sfnt.LoadGlyph(&f.buffer, id, unit, nil)
	for _, s := range segments {
		var points raster.Path
		for _, p := range s.Args[:max(1, int(s.Op))] {
			points = append(points, raster.Point{X: ems(p.X), Y: ems(p.Y)})
		}
		if last := len(paths) - 1; s.Op == sfnt.SegmentOpMoveTo || last < 0 {
			paths = append(paths, points)
		} else {
			paths[last] = appendCurve(paths[last], points)
		}
	}
	f.outlines[id] = paths
	return paths
}

// appendCurve adds a Bézier curve of any degree, as short lines.
func appendCurve(path, controls raster.Path) raster.Path {
	from, pieces := path[len(path)-1], 1+5*(len(controls)-1)
	for i := 1; i <= pieces; i++ {
		t := float64(i) / float64(pieces)
		points := append(raster.Path{from}, controls...)
		for n := len(controls); n > 0; n-- {
			for j := range n {
				points[j].X += t * (points[j+1].X - points[j].X)
				points[j].Y += t * (points[j+1].Y - points[j].Y)
			}
		}
		path = append(path, points[0])
	}
	return path
}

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
	index    int   // in its collection
	isEmoji  bool
	// spares is set in a stand-in from [Spare], which has nothing else.
	spares *spares
	// file keeps a system font's bytes in the cache.
	file *[]byte
}

var errNoFont = message.Error("font.unreadable")

// Parse reads a TrueType or OpenType font, or the first of a collection.
func Parse(data []byte) (*Font, error) { return parseAt(data, 0) }

func parseAt(data []byte, index int) (*Font, error) {
	if len(data) == 0 {
		return nil, errNoFont // sfnt panics on nil
	}
	fonts, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, errNoFont
	}
	chosen, err := fonts.Font(index)
	if err != nil {
		return nil, errNoFont
	}
	return &Font{Data: data, sfnt: chosen, index: index, outlines: map[sfnt.GlyphIndex][]raster.Path{}}, nil
}

// IsTrueType reports whether the font is a single one with TrueType outlines.
func (f *Font) IsTrueType() bool { return bytes.HasPrefix(f.Data, []byte{0, 1, 0, 0}) }

// glyph returns 0 for a character that the font lacks.
func (f *Font) glyph(r rune) sfnt.GlyphIndex {
	id, _ := f.sfnt.GlyphIndex(&f.buffer, r)
	return id
}

// has reports whether the font can draw all of a text.
func (f *Font) has(text string) bool {
	for _, r := range text {
		if isIgnorable(r) {
			continue
		}
		id := f.glyph(r)
		if id == 0 {
			return false
		}
		// From the arrows up, a glyph may be only a colour picture, with no outline to draw.
		if r >= '←' && !f.isEmoji && !unicode.IsSpace(r) && f.outline(id) == nil {
			return false
		}
	}
	return true
}

// isIgnorable is true of joiners and other characters that show nothing themselves.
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

// outline returns a glyph as polygons, or nil if it has none.
func (f *Font) outline(id sfnt.GlyphIndex) []raster.Path {
	paths, ok := f.outlines[id]
	if ok {
		return paths
	}
	segments, _ := f.sfnt.LoadGlyph(&f.buffer, id, unit, nil)
	for _, s := range segments {
		// A move or a line has one point, a quadratic curve two and a cubic one three.
		count := max(1, int(s.Op))
		var points raster.Path
		for _, p := range s.Args[:count] {
			points = append(points, raster.Point{X: ems(p.X), Y: ems(p.Y)})
		}
		last := len(paths) - 1
		if s.Op == sfnt.SegmentOpMoveTo || last < 0 {
			paths = append(paths, points)
		} else {
			paths[last] = appendCurve(paths[last], points)
		}
	}
	f.outlines[id] = paths
	return paths
}

// appendCurve adds a Bézier curve of any degree, as short lines. It finds their ends by De Casteljau's method.
func appendCurve(path, controls raster.Path) raster.Path {
	from := path[len(path)-1]
	pieces := 1 + 5*(len(controls)-1)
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

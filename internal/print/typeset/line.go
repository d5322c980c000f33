package typeset

import (
	"bytes"
	"cmp"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"github.com/go-text/typesetting/di"
	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/bidi"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/text/usertext"
)

// Fonts are tried in order for each letter.
type Fonts []*Font

// A Line is text set from left to right, with its origin on the baseline.
type Line struct {
	Runs  []Run
	Width float64
	// Missing is the first letter that no font has, if any. It takes one em.
	Missing string
}

// A Run is a part of a line in one font and direction.
type Run struct {
	// Text is in the order in which it shows, from the left.
	Text     string
	Font     *Font
	X, Width float64
	// Shaped says that the glyphs are not simply those of the characters.
	Shaped bool
	glyphs []glyph
}

type glyph struct {
	id sfnt.GlyphIndex
	at raster.Point
}

// Set lays out one line.
func (fonts Fonts) Set(text string) Line {
	var line Line
	for _, part := range directedParts(text) {
		runs, missing := fonts.split(part.text)
		line.Missing = cmp.Or(line.Missing, missing)
		if part.rightToLeft {
			slices.Reverse(runs)
		}
		for _, run := range runs {
			run.place(part.rightToLeft)
			run.X = line.Width
			line.Runs = append(line.Runs, run)
			line.Width += run.Width
		}
	}
	return line
}

type part struct {
	text        string
	rightToLeft bool
}

// directedParts returns the stretches of one direction, from the left.
func directedParts(text string) []part {
	if !strings.ContainsFunc(text, usertext.ReadsLeftward) {
		return []part{{text: text}}
	}
	var p bidi.Paragraph
	_, _ = p.SetString(text)
	order, err := p.Order()
	if err != nil {
		return []part{{text, true}}
	}
	parts := make([]part, order.NumRuns())
	for i := range parts {
		run := order.Run(i)
		parts[i] = part{run.String(), run.Direction() == bidi.RightToLeft}
	}
	if usertext.IsRightToLeft(text) {
		slices.Reverse(parts)
	}
	return parts
}

// split cuts a text wherever the font changes. The first font stands in for a letter
// that none has, and the first such letter is returned.
func (fonts Fonts) split(text string) (runs []Run, missing string) {
	for it := graphemes.FromString(text); it.Next(); {
		letter := it.Value()
		font := fonts.withLetter(letter)
		if font == nil {
			font, missing = fonts[0], cmp.Or(missing, letter)
		}
		last := len(runs) - 1
		if last >= 0 && runs[last].Font == font {
			runs[last].Text += letter
		} else {
			runs = append(runs, Run{Text: letter, Font: font})
		}
	}
	return runs, missing
}

// withLetter returns the first font that has a letter, or nil. A picture is taken
// from the spares if it can be, so that the few in the text font do not look unlike the rest.
func (fonts Fonts) withLetter(letter string) *Font {
	last := fonts[len(fonts)-1]
	isPicture := strings.ContainsFunc(letter, func(r rune) bool { return r >= 0x1f300 && r < 0x1fb00 || r == '\ufe0f' })
	if last.spares != nil && isPicture && last.spares.find(letter) != nil {
		return last.spares.find(letter)
	}
	for _, f := range fonts {
		if f.spares != nil {
			return f.spares.find(letter)
		}
		if f.has(letter) {
			return f
		}
	}
	return nil
}

// needsShaping is true of marks, and of the scripts whose letters join or change places.
func needsShaping(r rune) bool {
	const firstMark = 0x300
	if r < firstMark || isIgnorable(r) {
		return false
	}
	arabicToMyanmar := r >= 0x600 && r < 0x10a0
	khmer := r >= 0x1780 && r < 0x1800
	return unicode.IsMark(r) || arabicToMyanmar || khmer
}

// place chooses the run's glyphs, measures it, and puts its text in the order in which it shows.
func (r *Run) place(rightToLeft bool) {
	if r.Font.isEmoji || strings.ContainsFunc(r.Text, needsShaping) { // one picture may be several characters
		r.Shaped = r.shape(rightToLeft)
	}
	r.Text = strings.Map(func(c rune) rune {
		if isIgnorable(c) {
			return -1
		}
		return c
	}, r.Text)
	if rightToLeft {
		r.Text = bidi.ReverseString(r.Text)
	}
	if r.Shaped {
		return
	}
	for _, c := range r.Text {
		id := r.Font.glyph(c)
		r.glyphs = append(r.glyphs, glyph{id, raster.Point{X: r.Width}})
		if id == 0 {
			r.Width++
		} else {
			r.Width += r.Font.advance(id)
		}
	}
}

// shape places the glyphs by the font's own rules, and reports whether it could read those.
func (r *Run) shape(rightToLeft bool) bool {
	if r.Font.shaper == nil {
		faces, err := gotext.ParseTTC(bytes.NewReader(r.Font.Data))
		if err != nil {
			return false
		}
		r.Font.shaper = faces[r.Font.index]
	}
	text := []rune(r.Text)
	in := shaping.Input{Text: text, RunEnd: len(text), Face: r.Font.shaper, Size: unit}
	firstLetter := max(0, slices.IndexFunc(text, unicode.IsLetter))
	in.Script = language.LookupScript(text[firstLetter])
	if rightToLeft {
		in.Direction = di.DirectionRTL
	}
	for _, g := range r.Font.harfbuzz.Shape(in).Glyphs {
		at := raster.Point{X: r.Width + ems(g.XOffset), Y: -ems(g.YOffset)}
		r.glyphs = append(r.glyphs, glyph{sfnt.GlyphIndex(g.GlyphID), at})
		r.Width += ems(g.Advance)
	}
	return true
}

// Draw paints the run at a size in pixels, given where its line starts.
func (r Run) Draw(dst draw.Image, ink color.Color, origin raster.Point, size float64) {
	var paths []raster.Path
	for _, g := range r.glyphs {
		at := raster.Point{X: origin.X + (r.X+g.at.X)*size, Y: origin.Y + g.at.Y*size}
		for _, path := range r.Font.outline(g.id) {
			paths = append(paths, path.Moved(size, at))
		}
	}
	raster.Fill(dst, ink, paths...)
}

// Draw paints the line at a size in pixels.
func (l Line) Draw(dst draw.Image, ink color.Color, origin raster.Point, size float64) {
	for _, run := range l.Runs {
		run.Draw(dst, ink, origin, size)
	}
}

// Wrap breaks text into lines of at most a width: at spaces, or else between letters.
func (fonts Fonts) Wrap(text string, width float64) []string {
	var (
		lines     []string
		lineStart int     // in bytes
		wordStart int     // in bytes, just after the last space
		lineWidth float64 // so far
		wordWidth float64 // so far
	)
	for it := graphemes.FromString(text); it.Next(); {
		letter := it.Value()
		letterWidth := fonts.Set(letter).Width
		isSpace := letter == " " || letter == "\u2003"
		if lineWidth+letterWidth > width && it.Start() > lineStart && !isSpace {
			if wordStart <= lineStart {
				// The word fills the line by itself, so it breaks here.
				wordStart = it.Start()
				wordWidth = 0
			}
			lines = append(lines, strings.TrimSpace(text[lineStart:wordStart]))
			lineStart = wordStart
			lineWidth = wordWidth
		}
		lineWidth += letterWidth
		wordWidth += letterWidth
		if isSpace {
			wordStart = it.End()
			wordWidth = 0
		}
	}
	return append(lines, text[lineStart:])
}

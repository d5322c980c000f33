package typeset

import (
	"bytes"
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
		runs := fonts.split(part.text, &line)
		if part.rightToLeft {
			slices.Reverse(runs)
		}
		for _, run := range runs {
			run.place(part.rightToLeft)
			run.X = line.Width
			line.Runs, line.Width = append(line.Runs, run), line.Width+run.Width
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

func (fonts Fonts) split(text string, line *Line) (runs []Run) {
	for it := graphemes.FromString(text); it.Next(); {
		letter := it.Value()
		i := slices.IndexFunc(fonts, func(f *Font) bool { return f.has(letter) })
		if i < 0 && line.Missing == "" {
			line.Missing = letter
		}
		if font, last := fonts[max(i, 0)], len(runs)-1; last >= 0 && runs[last].Font == font {
			runs[last].Text += letter
		} else {
			runs = append(runs, Run{Text: letter, Font: font})
		}
	}
	return runs
}

// needsShaping is true of marks, and of the scripts from Arabic to Khmer.
func needsShaping(r rune) bool {
	return r >= 0x300 && !isIgnorable(r) && (unicode.IsMark(r) || r >= 0x600 && r < 0x10a0 || r >= 0x1780 && r < 0x1800)
}

func (r *Run) place(rightToLeft bool) {
	r.Shaped = strings.ContainsFunc(r.Text, needsShaping) && r.shape(rightToLeft)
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

func (r *Run) shape(rightToLeft bool) bool {
	if r.Font.shaper == nil {
		faces, err := gotext.ParseTTC(bytes.NewReader(r.Font.Data))
		if err != nil {
			return false
		}
		r.Font.shaper = faces[0]
	}
	text := []rune(r.Text)
	in := shaping.Input{Text: text, RunEnd: len(text), Face: r.Font.shaper, Size: unit}
	in.Script = language.LookupScript(text[max(0, slices.IndexFunc(text, unicode.IsLetter))])
	if rightToLeft {
		in.Direction = di.DirectionRTL
	}
	for _, g := range r.Font.harfbuzz.Shape(in).Glyphs {
		r.glyphs = append(r.glyphs, glyph{sfnt.GlyphIndex(g.GlyphID), raster.Point{X: r.Width + ems(g.XOffset), Y: -ems(g.YOffset)}})
		r.Width += ems(g.Advance)
	}
	return true
}

// Draw paints the run at a size in pixels, given where its line starts.
func (r Run) Draw(dst draw.Image, ink color.Color, origin raster.Point, size float64) {
	var paths []raster.Path
	for _, g := range r.glyphs {
		for _, path := range r.Font.outline(g.id) {
			paths = append(paths, path.Moved(size, raster.Point{X: origin.X + (r.X+g.at.X)*size, Y: origin.Y + g.at.Y*size}))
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
	var lines []string
	start, space, used, sinceSpace := 0, 0, 0.0, 0.0
	for it := graphemes.FromString(text); it.Next(); {
		w := fonts.Set(it.Value()).Width
		isSpace := it.Value() == " " || it.Value() == "\u2003"
		if used+w > width && it.Start() > start && !isSpace {
			if space <= start {
				space, sinceSpace = it.Start(), 0
			}
			lines, start, used = append(lines, strings.TrimSpace(text[start:space])), space, sinceSpace
		}
		if used, sinceSpace = used+w, sinceSpace+w; isSpace {
			space, sinceSpace = it.End(), 0
		}
	}
	return append(lines, text[start:])
}

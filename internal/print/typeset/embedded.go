package typeset

import (
	_ "embed"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
)

// The Latin letters of each font, as scripts/rebuild-data cuts them out.
var (
	//go:embed latin/DejaVuSans.ttf
	regularLatin []byte
	//go:embed latin/DejaVuSans-Bold.ttf
	boldLatin []byte
)

// emoji is Noto Emoji, whose line art survives a photocopier.
//
//go:embed emoji/NotoEmoji.ttf
var emoji []byte

// Emoji returns the embedded font of pictures.
func Emoji() *Font {
	f, _ := Parse(emoji) // the tests parse it
	f.isEmoji = true
	return f
}

// Regular returns the embedded font, DejaVu Sans.
func Regular() *Font { return embedded(dejavusans.TTF, regularLatin) }

// Bold returns the embedded bold font.
func Bold() *Font { return embedded(dejavusansbold.TTF, boldLatin) }

func embedded(whole, latin []byte) *Font {
	// Neither can fail: the tests parse every embedded font.
	f, _ := Parse(whole)
	f.latin, _ = Parse(latin)
	return f
}

// Least returns a small part of the font that has all of text, or else the font
// itself. The time to embed a font in a PDF grows with its size.
func (f *Font) Least(text string) *Font {
	if f.latin != nil && f.latin.has(text) {
		return f.latin
	}
	return f
}

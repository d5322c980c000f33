// Package lookalike knows which characters a reader cannot see, and which a reader takes for one another.
package lookalike

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// blanks are letters and symbols to Unicode, but fonts draw nothing for them.
const blanks = "\u2800\ufffc\U00013441\U00013442\U0001d159"

// IsInvisible reports whether a character other than white space leaves no ink.
func IsInvisible(r rune) bool {
	if r < utf8.RuneSelf {
		return false
	}
	ignorable := unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	return ignorable || strings.ContainsRune(blanks, r)
}

// A Name is a text as it is seen.
type Name struct {
	glyphs  []rune
	spaces  []int // how many glyphs come before each space
	doubted bool  // it has invisible characters, which may show as spaces or as nothing
}

// See returns what a reader sees of a text whose spaces are tidy.
func See(text string) Name {
	name := Name{glyphs: make([]rune, 0, len(text))}
	for _, r := range norm.NFKD.String(text) {
		switch {
		case IsInvisible(r):
			name.doubted = true
		case unicode.IsSpace(r):
			name.spaces = append(name.spaces, len(name.glyphs))
		default:
			name.glyphs = append(name.glyphs, r)
		}
	}
	return name
}

// Like reports whether two names differ only in case, in what is invisible, or in characters of the same shape.
// It is not transitive: "lan" is like both "Ian" and "Lan", which are not like each other.
func (n Name) Like(other Name) bool {
	sameSpaces := n.doubted || other.doubted || slices.Equal(n.spaces, other.spaces)
	return sameSpaces && slices.EqualFunc(n.glyphs, other.glyphs, alike)
}

func alike(a, b rune) bool {
	if sameLetter(a, b) {
		return true
	}
	a, b = Twin(a), Twin(b)
	bothIn := func(shapes string) bool { return strings.ContainsRune(shapes, a) && strings.ContainsRune(shapes, b) }
	return sameLetter(a, b) || bothIn("Il1|") || bothIn("O0") || bothIn("Iı")
}

func sameLetter(a, b rune) bool { return a == b || strings.EqualFold(string(a), string(b)) }

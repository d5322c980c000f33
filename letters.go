package hangman

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"
)

// Split cuts text into what readers take for single characters: a letter with
// its accents, a Devanagari cluster, a space. The pieces are in Unicode form NFC.
func Split(text string) []string {
	pieces := make([]string, 0, len(text))
	for it := graphemes.FromString(compose(text)); it.Next(); {
		pieces = append(pieces, it.Value())
	}
	return pieces
}

// IsLetter reports whether a piece from [Split] is a letter of any language,
// as opposed to a space, digit, symbol or punctuation mark.
func IsLetter(piece string) bool {
	return isLetter(firstRune(piece))
}

// isLetter leaves out modifier letters, which readers take for punctuation.
func isLetter(r rune) bool {
	return unicode.IsLetter(r) && (r < utf8.RuneSelf || !unicode.Is(unicode.Lm, r))
}

func compose(text string) string { return norm.NFC.String(text) }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// takesAccents reports whether marks on r are accents. In other scripts they
// are vowels or part of the letter.
func takesAccents(r rune) bool {
	return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
}

// baseLetter returns the plain letter on which a lower-case letter is built.
func baseLetter(r rune) rune {
	const syllablesPerConsonant = 588
	if r >= firstSyllable && r <= lastSyllable {
		return firstRune(hangulFirsts[(r-firstSyllable)/syllablesPerConsonant])
	}
	if base := firstRune(norm.NFKD.String(string(r))); isLetter(base) {
		r = unicode.ToLower(base)
	}
	return paired(r, "ßs æa œo øo łl đd ðd ħh ıi ŧt ςσ")
}

// lookalike returns the letter that keyboards commonly put in r's place.
func lookalike(r rune) rune {
	return paired(r, "şș ţț șş يی كک")
}

// paired returns r's partner in a list of two-letter pairs, or else r.
func paired(r rune, pairs string) rune {
	for pair := range strings.FieldsSeq(pairs) {
		if partner, ok := strings.CutPrefix(pair, string(r)); ok {
			return firstRune(partner)
		}
	}
	return r
}

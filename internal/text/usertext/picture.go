package usertext

import (
	"strings"
	"unicode"
)

// IsPicture reports whether a text is only emoji, and no more than a few.
func IsPicture(text string) bool {
	const mostBytes, keycap = 60, '\u20e3'
	isSign := func(r rune) bool {
		return r >= '←' && unicode.In(r, unicode.So, unicode.Sk, unicode.Sm) || r == keycap
	}
	isOther := func(r rune) bool {
		isOnKey := strings.ContainsRune("0123456789#*", r) && strings.ContainsRune(text, keycap)
		isRecent := r >= 0x1f300 && r < 0x1fb00 // Go may not know it yet
		return !isSign(r) && !isOnKey && !isRecent && !unicode.In(r, unicode.Cf, unicode.Variation_Selector)
	}
	shows := func(r rune) bool { return isSign(r) || r >= 0x1f300 && r < 0x1fb00 }
	return len(text) <= mostBytes && strings.ContainsFunc(text, shows) && !strings.ContainsFunc(text, isOther)
}

// PictureAndText returns the two parts of an entry's clue. A hint that is only emoji stands in for a missing picture.
func PictureAndText(picture, hint string) (string, string) {
	if picture == "" && IsPicture(hint) {
		return hint, ""
	}
	return picture, hint
}

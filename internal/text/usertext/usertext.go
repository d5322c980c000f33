// Package usertext keeps what people type fit to show: on a terminal, in a
// message or in a spreadsheet.
package usertext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// Tidy trims text, and makes each run of white space in it one space.
func Tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// HasControl reports whether text is not UTF-8, or has a control character other than white space.
func HasControl(text string) bool {
	isControl := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	return !utf8.ValidString(text) || strings.ContainsFunc(text, isControl)
}

// HasDirectionMark reports whether text has a character that reorders what is around it.
func HasDirectionMark(text string) bool { return strings.ContainsFunc(text, isDirectionMark) }

// WithoutDirectionMarks returns a text that cannot turn around what stands after it.
func WithoutDirectionMarks(text string) string {
	return strings.Join(strings.FieldsFunc(text, isDirectionMark), "")
}

func isDirectionMark(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) }

// Printable replaces whatever in text could steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' || isDirectionMark(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Shorten cuts text to so many characters and an ellipsis.
func Shorten(text string, most int) string {
	kept := 0
	for i := range text {
		if kept >= most {
			return text[:i] + "…"
		}
		kept++
	}
	return text
}

// IsRightToLeft reports whether the first letter of text is of a right-to-left script.
func IsRightToLeft(text string) bool {
	for _, r := range text {
		if unicode.IsLetter(r) {
			return ReadsLeftward(r)
		}
	}
	return false
}

// ReadsLeftward reports whether a character belongs to a right-to-left script.
func ReadsLeftward(r rune) bool {
	p, _ := bidi.LookupRune(r)
	return p.Class() == bidi.R || p.Class() == bidi.AL
}

// UntieDutch writes the Dutch ĳ as two characters. It copies only a text that has the ligature,
// since a whole list may pass through it for one guess.
func UntieDutch(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "ĳ", "ij"), "Ĳ", "IJ")
}

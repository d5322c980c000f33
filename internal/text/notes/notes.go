// Package notes finds the parts in brackets of an entry such as "(the) cinema".
package notes

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// leastRepeated is the fewest letters of a word that is looked for in its own note. A shorter one may be there by chance.
const leastRepeated = 3

// Bracketed reports, for each piece of a word or of a board, whether it is a bracket or
// lies between two. If that would leave no letter or blank, none is.
func Bracketed(pieces []string) []bool {
	const openers, closers = "(（[", ")）]"
	marks := make([]bool, len(pieces))
	open := -1
	for i, piece := range pieces {
		r, _ := utf8.DecodeRuneInString(piece)
		switch {
		case open < 0 && strings.ContainsRune(openers, r):
			open = i
		case open >= 0 && strings.ContainsRune(closers, r):
			copy(marks[open:], slices.Repeat([]bool{true}, i+1-open))
			open = -1
		}
	}
	for i, piece := range pieces {
		if !marks[i] && isGuessed(piece) {
			return marks
		}
	}
	return make([]bool, len(pieces))
}

// Shown is [Bracketed], but not for the word itself inside the brackets, as in "sheep (pl. sheep)".
func Shown(pieces []string) []bool {
	shown := Bracketed(pieces)
	var word []string
	for i, piece := range pieces {
		if !shown[i] && (piece != " " || len(word) > 0 && word[len(word)-1] != " ") {
			word = append(word, piece)
		}
	}
	if len(word) > 0 && word[len(word)-1] == " " {
		word = word[:len(word)-1]
	}
	for i := 0; len(word) >= leastRepeated && i+len(word) <= len(pieces); i++ {
		if slices.EqualFunc(pieces[i:i+len(word)], word, strings.EqualFold) {
			clear(shown[i : i+len(word)])
		}
	}
	return shown
}

// isGuessed reports whether a piece is a blank or a letter. Readers take a modifier letter for punctuation.
func isGuessed(piece string) bool {
	r, _ := utf8.DecodeRuneInString(piece)
	return r == '_' || unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r)
}

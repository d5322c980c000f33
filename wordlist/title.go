package wordlist

import (
	"slices"
	"strings"
	"unicode"
)

// countTitles returns how many of the first rows are titles.
func (t *table) countTitles() int {
	const most = 3
	rows := t.sample()
	for n := min(most, len(rows)-1); n > 0; n-- {
		alone := !slices.ContainsFunc(rows[:n], func(r row) bool { return len(r.filled()) > 1 })
		if alone && !slices.ContainsFunc(rows[:n], func(r row) bool { return !isTitle(r, rows[n:], n > 1) }) {
			return n
		}
	}
	return 0
}

// isTitle reports whether a row of one cell has a form unlike the rows below.
// Any one mild difference, such as a capital, is not enough: that is "Wednesday".
func isTitle(r row, below []row, inBlock bool) bool {
	text := r.filled()[0]
	words := make([]string, len(below))
	for i, b := range below {
		cells := b.filled()
		words[i] = cells[max(0, slices.IndexFunc(cells, hasLetter))]
	}
	only := func(is func(string) bool) bool { return is(text) && share(words, is) == 0 }
	lacks := func(is func(string) bool) bool { return !is(text) && len(words) > 1 && share(words, is) >= 0.9 }
	isPhrase := func(s string) bool { return countWords(s) > 1 }
	switch {
	case !hasLetter(text):
		return inBlock
	case endsInColon(text) && share(words, endsInColon) < 0.5,
		r.ruled && share(below, func(r row) bool { return r.ruled }) < 0.5,
		lacks(isMarked), areCounted(words) && !strings.HasPrefix(text, "1 ") && strings.HasPrefix(words[0], "1 "),
		len(words) > 2 && lacks(isUpper) && strings.ContainsFunc(text, unicode.IsLower),
		isPhrase(text) && only(hasTitleWord) && (startsUpper(text) || hasDigit(text) || r.gap),
		share(below, func(b row) bool { return isNumber(b.cell(0)) && len(b.filled()) > 1 }) == 1:
		return true
	}
	signs := 0
	for _, sign := range []bool{
		only(isPhrase),
		only(startsUpper),
		only(hasDigit) && isPhrase(text),
		only(isUpper) && len(text) > 5,
		only(func(s string) bool { return countWords(s) > 3 }),
		r.gap && !slices.ContainsFunc(below[:len(below)-1], func(b row) bool { return b.gap }),
		share(below, func(b row) bool { return len(b.filled()) > 1 }) == 1,
	} {
		if sign {
			signs++
		}
	}
	return signs >= 2 && len(below) > 1
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func hasTitleWord(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return isAmong(titleWords, word) })
}

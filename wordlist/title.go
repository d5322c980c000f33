package wordlist

import (
	"slices"
	"strings"
	"unicode"
)

// countTitles returns how many of the first rows are titles.
func (t *table) countTitles() int {
	const most = 6
	rows := t.sample()
	for n := min(most, len(rows)-1); n > 0; n-- {
		alone := !slices.ContainsFunc(rows[:n], func(r row) bool { return len(r.filled()) > 1 })
		if !alone {
			continue
		}
		below := withoutHeadings(rows[n:])
		if !slices.ContainsFunc(rows[:n], func(r row) bool { return !isTitle(r, below, n > 1 && rows[n-1].gap) }) {
			return n
		}
	}
	return 0
}

// isHeading is true of "Week 2" and "Challenge Words".
func isHeading(text string) bool {
	return strings.Contains(text, " ") && (startsUpper(text) || hasDigit(text)) && !isMarked(text) && hasTitleWord(text)
}

// headingTest returns a test for the lines that divide a list like sample into sections.
func headingTest(sample []string) func(string) bool {
	colons := share(sample, endsInColon) < 0.5
	others := slices.DeleteFunc(slices.Clone(sample), isHeading)
	marked := share(others, isMarked) > 0.6 && !areWordsThatLookMarked(others)
	single := len(others)*2 > len(sample) && share(others, func(s string) bool { return countWords(s) == 1 }) >= 0.9
	return func(text string) bool {
		return colons && endsInColon(text) || (marked || single) && isHeading(text) ||
			marked && countWords(text) > 2 && startsUpper(text) && !isMarked(text)
	}
}

func withoutHeadings(rows []row) []row {
	isSubheading := headingTest(column(rows, 0))
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) == 1 && isSubheading(r.cells[0]) })
}

// isTitle reports whether a row of one cell has a form unlike the rows below.
// Any one mild difference, such as a capital, is not enough: that is "Wednesday".
func isTitle(r row, below []row, inBlock bool) bool {
	text := r.filled()[0]
	if len(below) == 0 {
		return false
	}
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
	allPaired := share(below, func(b row) bool { return len(b.filled()) > 1 }) == 1
	signs := 0
	for _, sign := range []bool{
		only(isPhrase),
		only(startsUpper) && (inBlock || r.gap || allPaired || !isPhrase(text) || isTitleCase(text) || strings.HasSuffix(text, "s")),
		only(hasDigit) && isPhrase(text),
		only(isUpper) && len(text) > 5,
		only(func(s string) bool { return countWords(s) > 3 }),
		r.gap && !slices.ContainsFunc(below[:len(below)-1], func(b row) bool { return b.gap }),
		allPaired,
	} {
		if sign {
			signs++
		}
	}
	return signs >= 2 && len(below) > 1
}

func isTitleCase(text string) bool { return startsUpper(text[strings.LastIndexByte(text, ' ')+1:]) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func hasTitleWord(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return isAmong(titleWords, word) })
}

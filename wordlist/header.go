package wordlist

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// maxTitleRows is how far down a header may stand.
const maxTitleRows = 10

// takeHeader moves the titles and the header out of the rows.
func (t *table) takeHeader(o Options) {
	if o.Header == HeaderNo {
		return
	}
	if t.takeForm() && o.Header == HeaderYes {
		o.Header = HeaderAuto // the form was that first line
	}
	if at := t.findHeader(o); at >= 0 {
		for range at {
			t.takeTitle()
		}
		t.takeNames()
		return
	}
	if o.Header == HeaderYes {
		if len(t.rows[0].filled()) > 1 {
			t.takeNames()
		} else {
			t.takeTitle()
		}
		return
	}
	for n := t.countTitles(); n > 0; n-- {
		t.takeTitle()
	}
}

var formField = pattern(`(?i)^(name|nom|nombre|nome|naam|date|datum|fecha|data|class|klasse|classe) ?:[ _.…]*$|^\pL+ ?: ?___`)

// takeForm drops a line for the pupil to fill in, such as "Name: ____", with the titles above it.
func (t *table) takeForm() bool {
	for i, r := range t.rows[:min(len(t.rows)-1, 4)] {
		cells := r.filled()
		if strings.Contains(cells[0], ":") && formField().MatchString(cells[0]) && (len(cells) > 1 || strings.Contains(cells[0], "_")) &&
			!slices.ContainsFunc(cells, func(cell string) bool { return isNamed(hintNames, cell) }) {
			for range i {
				t.takeTitle()
			}
			t.notify("header", "notice.form", "text", quote(strings.Join(cells, " ")))
			t.rows = t.rows[1:]
			return true
		} else if len(cells) > 1 {
			break
		}
	}
	return false
}

func (t *table) takeTitle() {
	text := strings.Join(t.rows[0].filled(), " ")
	t.lastTitle = strings.TrimRight(text, ":： ")
	t.title = cmp.Or(t.title, t.lastTitle)
	t.notify("header", "notice.title", "text", quote(text))
	t.rows = t.rows[1:]
}

func (t *table) takeNames() {
	t.names = t.rows[0].cells
	t.notify("header", "notice.header", "text", quote(strings.Join(t.rows[0].filled(), ", ")))
	t.rows = t.rows[1:]
}

// findHeader returns the row that names the columns, or -1. Only sparser rows
// or a gap may lie above it, so that "word, Wort" in a vocabulary is no header.
func (t *table) findHeader(o Options) int {
	rows, widest := t.sample(), 0
	for i, r := range rows[:min(len(rows), maxTitleRows)] {
		n := len(r.filled())
		setOff := i == 0 || n > widest || rows[i-1].gap && !r.gap && n > 1 && share(r.filled(), isColumnName) > 0.5
		if setOff && (namesOption(r, o) || isHeader(r, rows[i+1:])) {
			return i
		}
		widest = max(widest, n)
	}
	return -1
}

func namesOption(r row, o Options) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool {
		_, isPosition := columnAt(cell, len(r.cells))
		return cell != "" && !isPosition && (strings.EqualFold(cell, o.Column) || strings.EqualFold(cell, o.HintColumn))
	})
}

func isHeader(r row, below []row) bool {
	cells := r.filled()
	if len(cells) == 1 {
		return len(below) > 0 && isAmong(wordNames, strings.ToLower(cells[0])) && !r.gap &&
			share(below, func(r row) bool { return len(r.filled()) == 1 }) > 0.9 && !isAmong(everydayNames, cells[0])
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return isNumber(cell) || countWords(cell) > 5 }) {
		return false
	}
	known := share(cells, isColumnName)
	return known > 0.5 || share(cells, isHeading) == 1 && share(below, func(r row) bool { return isHeading(r.cell(0)) }) == 0 ||
		r.ruled && share(below, func(r row) bool { return r.ruled }) < 0.5 ||
		slices.ContainsFunc(cells[1:], func(cell string) bool { return isNamed(hintNames, cell) }) ||
		known > 0 && isNamed(wordNames, cells[0]) && countWords(cells[1]) < 3 ||
		standsOut(r, below)
}

// standsOut reports whether a row is text over numbers, or capitals over lower case.
func standsOut(r row, below []row) bool {
	capitals := 0
	for c, name := range r.cells[:min(len(r.cells), maxColumns)] {
		cells := column(below, c)
		if name == "" || len(cells) == 0 {
			continue
		}
		if share(cells, isNumber) > 0.9 {
			return true
		}
		if len(cells) >= 2 && (startsUpper(name) && share(cells, startsLower) == 1 || isUpper(name) && share(cells, isUpper) == 0) {
			capitals++
		}
	}
	return capitals >= 2
}

func isNumber(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && !hasLetter(cell)
}

func countWords(text string) int { return strings.Count(text, " ") + 1 }

func firstLetter(text string) rune {
	for _, r := range text {
		if unicode.IsLetter(r) {
			return r
		}
	}
	return 0
}

func startsUpper(text string) bool { return unicode.IsUpper(firstLetter(text)) }
func startsLower(text string) bool { return unicode.IsLower(firstLetter(text)) }

// isUpper allows ß, which has no everyday capital.
func isUpper(text string) bool {
	return startsUpper(text) && !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLower(r) && r != 'ß' })
}

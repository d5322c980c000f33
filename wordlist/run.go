package wordlist

import (
	"slices"
	"strings"
)

// isRunOfWords reports whether every cell is a word, as in "cat, dog, fox",
// and how many title lines come first. Spaced says that a space follows the
// separators, which programs that write tables do not do.
func (t *table) isRunOfWords(separator string, spaced bool, o Options) (titles int, ok bool) {
	rows := t.sample()
	for titles < 3 && titles < len(rows)-1 && len(rows[titles].cells) == 1 {
		titles++
	}
	if len(rows) == 0 || o.Header == HeaderYes && titles == 0 && len(rows) > 1 {
		return 0, false
	}
	if o.Header != HeaderNo && (len(rows) > 1 || share(rows[0].filled(), isColumnName) == 1 && isNamed(wordNames, rows[0].cells[0])) &&
		t.findHeader(o) >= 0 && !isWrapped(rows[titles:], true) {
		return 0, false
	}
	rows = rows[titles:]
	if len(rows) == 1 {
		cells := rows[0].filled()
		if share(cells, isMarked) == 1 {
			return titles, true
		}
		return titles, len(cells) > 2 || separator != "\t" && titles == 0 && countWords(cells[len(cells)-1]) < 3
	}
	var cells []string
	widest := 0
	for _, r := range rows {
		cells = append(cells, r.filled()...)
		widest = max(widest, len(r.filled()))
	}
	short := share(cells, func(s string) bool { return hasLetter(s) && countWords(s) <= 2 })
	if separator == "\t" || separator == "|" || short < 0.8 {
		return 0, separator == "," && isWrapped(rows, true)
	}
	if isWrapped(rows, false) {
		return titles, true
	}
	if ok = widest > 2 && (spaced || separator == "," && t.isRagged()); ok {
		t.notify("column", "notice.every_item")
	}
	return titles, ok
}

// isWrapped reports whether each row but the last ends in one separator. To
// be sure of it, the last must not: a table's last column may be empty.
func isWrapped(rows []row, sure bool) bool {
	endsOpen := func(r row) bool {
		n := len(r.cells)
		return n > 1 && r.cells[n-1] == "" && r.cells[n-2] != ""
	}
	last := rows[len(rows)-1]
	if sure && (endsOpen(last) || len(last.cells) == len(rows[0].cells)) {
		return false
	}
	return share(rows[:len(rows)-1], endsOpen) == 1
}

// unfold makes a row of every cell. The first rows, each a line with no
// separator, are titles unless they look like the words.
func (t *table) unfold(titles int) error {
	rows := t.rows
	t.rows = make([]row, 0, min(t.cells, MaxEntries))
	if last := rows[len(rows)-1].cells; len(last) > 2 && strings.HasPrefix(last[len(last)-1], "and ") {
		last[len(last)-1] = strings.TrimSuffix(last[len(last)-1][len("and "):], ".")
	}
	for i, r := range rows {
		for _, cell := range r.filled() {
			if label, word, ok := strings.Cut(cell, ": "); ok && len(t.rows) == 0 && len(r.cells) > 2 &&
				!slices.ContainsFunc(r.cells[1:], func(s string) bool { return strings.Contains(s, ":") }) {
				t.rows, cell = append(t.rows, row{cells: []string{label + ":"}}), word
			}
			t.rows = append(t.rows, row{cells: []string{unwrap(cell)}, ruled: i < titles && (startsUpper(cell) || countWords(cell) > 1)})
		}
		if len(t.rows) > MaxEntries+maxTitleRows {
			return errTooMany
		}
	}
	return nil
}

// unwrap strips the quotes and brackets of a list copied from a program.
func unwrap(item string) string {
	if bare := strings.Trim(item, "[] "); len(bare) > 2 && strings.ContainsAny(bare[:1], `'"`) && bare[len(bare)-1] == bare[0] {
		return bare[1 : len(bare)-1]
	}
	return item
}

package wordlist

import "strings"

var footer = pattern(`(?i)^(total|totale|totaal|count|word count|summe|gesamt|razem|toplam|итого|всего)( words)?[:= ]+\d+( \pL+)?$|^\d+ (words|terms|entries)( in total)?$`)

// maxFooterRows is how many remarks may follow the words.
const maxFooterRows = 3

// takeFooter drops the last rows if they are about the list, and not of it.
func (t *table) takeFooter() {
	t.takeSignature()
	t.takeRemarks()
	t.takeCount()
}

var lineToFill = pattern(`^\pL[^:]*: ?___(.*_)?$`)

// takeSignature drops a last line to fill in, such as "Signed: ____", unless the words have such lines too.
func (t *table) takeSignature() {
	isToFill := func(r row) bool { return lineToFill().MatchString(strings.Join(r.filled(), " ")) }
	last := len(t.rows) - 1
	if last < 2 || !isToFill(t.rows[last]) || share(t.sample(), isToFill) > 0.5 {
		return
	}
	t.notify("keep-footer", "notice.footer", "text", quote(strings.Join(t.rows[last].filled(), " ")))
	t.rows = t.rows[:last]
}

// takeRemarks drops sentences that a gap sets apart from words unlike them, as in "Test on Friday!".
func (t *table) takeRemarks() {
	end := len(t.rows)
	for end > max(0, len(t.rows)-maxFooterRows) && isRemark(t.rows[end-1]) {
		end--
	}
	if end == len(t.rows) || end < 3 || !t.rows[end-1].gap && !t.rows[end-1].ruled || share(t.rows[:min(end, sampleRows)], isLonePhrase) > 0.1 {
		return
	}
	for _, r := range t.rows[end:] {
		t.notify("keep-footer", "notice.footer", "text", quote(r.filled()[0]))
	}
	t.rows = t.rows[:end]
}

func isLonePhrase(r row) bool {
	cells := r.filled()
	return len(cells) == 1 && countWords(cells[0]) > 2
}

func isRemark(r row) bool {
	text := r.filled()[0]
	return isLonePhrase(r) && startsUpper(text) && !isMarked(text) &&
		(countWords(text) > 4 || hasDigit(text) || strings.ContainsAny(text[len(text)-1:], ".!"))
}

// takeCount drops a last row that counts the others, as in "Total: 25".
func (t *table) takeCount() {
	if len(t.rows) < 3 {
		return
	}
	last, above := t.rows[len(t.rows)-1], t.rows[len(t.rows)-2]
	text := strings.Join(last.filled(), " ")
	// In a table of words and numbers, "total, 25" is one more entry.
	if hasDigit(text) && footer().MatchString(text) && (len(last.filled()) == 1 || !isNumber(above.cell(len(last.cells)-1))) {
		t.notify("keep-footer", "notice.footer", "text", quote(text))
		t.rows = t.rows[:len(t.rows)-1]
	}
}

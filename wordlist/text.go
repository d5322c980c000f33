package wordlist

import (
	"slices"
	"strings"
)

// parseText reads plain lines, separated words, and tables in text.
func parseText(text string, o Options) (*table, error) {
	t := &table{}
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(strings.Trim(first, `"`), "sep=") && len(strings.Trim(first, `"`)) == 5 {
		return t, t.addRows(rest, strings.Trim(first, `"`)[4:])
	}
	text = undoLayout(quizletCards(text))
	separator, _ := findSeparator(text)
	most, tooMany := o.items(maxCells)
	if hasLineOfMore(text, separator, most) {
		return nil, tooMany
	}
	if err := t.addRows(text, separator); err != nil {
		return nil, err
	}
	switch {
	case len(t.rows) == 1 && separator == "\n" && isSpacedWords(t.rows[0].cells[0]):
		t.notify("", "notice.split_line")
		t.rows[0].cells = strings.Fields(t.rows[0].cells[0])
		return t, t.unfold(0)
	case separator == "\n":
		t.pairLines()
	case o.Column == "" && o.HintColumn == "":
		if titles, ok := t.isRunOfWords(separator, strings.Contains(sampleOf(text), separator+" "), o); ok {
			if t.cells > most {
				return nil, tooMany
			}
			return t, t.unfold(titles)
		}
	}
	if separator == "," && t.isRagged() && t.findHeader(o) < 0 && o.Column != allColumns {
		t.joinHints()
	}
	return t, nil
}

// hasLineOfMore reports whether some line has more than so many cells or words.
func hasLineOfMore(text, separator string, most int) bool {
	for line := range strings.Lines(text) {
		if len(line) > most && max(strings.Count(line, separator), strings.Count(line, " ")) > most {
			return true
		}
	}
	return false
}

// isSpacedWords tells a line of words from a sentence, which has a capital or ends in a stop.
func isSpacedWords(line string) bool {
	return countWords(line) > 20 && isTooLong(line) || countWords(line) > 6 && startsLower(line) && !strings.ContainsAny(line, ".!?")
}

func (t *table) addRows(text, separator string) error {
	var comments skipped
	comment := func(line string) {
		line = clean(strings.TrimLeft(line, "#/ "), false)
		comments.add(line)
	}
	t.rows = make([]row, 0, min(strings.Count(text, "\n")+1, len(text)/2+1, MaxEntries))
	for cells := range splitRows(text, separator, comment) {
		if len(cells) > MaxEntries+maxTitleRows {
			return errTooMany
		}
		if err := t.add(cells...); err != nil {
			return err
		}
	}
	comments.report(t, "notice.comments")
	return nil
}

// sampleBytes is how much of a file the guesses look at.
const sampleBytes = 1 << 16

func sampleOf(text string) string {
	if len(text) <= sampleBytes {
		return text
	}
	if end := strings.LastIndexByte(text[:sampleBytes], '\n'); end > sampleBytes/2 {
		return text[:end]
	}
	return text[:sampleBytes]
}

// sampleLines returns the first lines that are neither blank nor comments.
func sampleLines(text string) []string {
	return slices.DeleteFunc(strings.Split(sampleOf(text), "\n"), func(line string) bool {
		return strings.TrimSpace(line) == "" || isComment(line)
	})
}

// findSeparator returns what divides the cells of a line, or "\n" if nothing
// does, and the share of lines that it divides.
func findSeparator(text string) (best string, fit float64) {
	tabbed := share(sampleLines(text), func(line string) bool { return strings.Contains(strings.TrimSpace(line), "\t") })
	if tabbed >= 0.5 {
		return "\t", tabbed
	}
	best = "\n"
	for _, separator := range []string{";", "|", ",", "，", "、"} {
		if !strings.Contains(sampleOf(text), separator) {
			continue
		}
		rows := slices.DeleteFunc(slices.Collect(splitRows(sampleOf(text), separator, func(string) {})), func(cells []string) bool {
			return len(cells) == 1 && strings.TrimSpace(cells[0]) == ""
		})
		if f := separatorFit(rows, separator); f > fit+0.1 {
			best, fit = separator, f
		}
	}
	if tabbed > 0 && fit < 0.9 || best == "\n" && strings.Contains(text[len(sampleOf(text)):], "\t") {
		return "\t", tabbed
	}
	return best, fit
}

// separatorFit returns the share of rows that a separator divides, or 0 if
// that is too few to believe. Phrases have commas too.
func separatorFit(rows [][]string, separator string) float64 {
	divides := func(cells []string) bool {
		return len(cells) > 1 && (separator != ";" || !entity().MatchString(cells[0]+";"))
	}
	isTight := func(cells []string) bool {
		return divides(cells) && (strings.TrimSpace(cells[len(cells)-1]) == "" ||
			!strings.HasPrefix(cells[1], " ") && hasLetter(cells[1][:min(len(cells[1]), 4)]))
	}
	isSaying := func(cells []string) bool { return countWords(cells[0]) > 1 && countWords(strings.Join(cells, "")) > 2 }
	if share(rows, isTight) == 0 && share(rows, isSaying) == 1 && share(rows, divides) < 1 && share(rows, func(c []string) bool { return len(c) > 2 }) == 0 {
		return 0
	}
	for i := 0; i < 3 && len(rows) > 1 && len(rows[0]) < 2 && (len(rows) > 2 || len(rows[1]) > 2); i++ {
		rows = rows[1:] // a title
	}
	fit := share(rows, divides)
	if fit <= 0.5 && (share(rows, isTight) == 0 || fit < 0.2) {
		return 0
	}
	return fit
}

func (t *table) isRagged() bool {
	width := 0
	for _, r := range t.sample() {
		if n := len(r.cells); n > 1 && width > 0 && n != width {
			return true
		} else if n > 1 {
			width = n
		}
	}
	return false
}

// joinHints puts together hints that had bare commas in them.
func (t *table) joinHints() {
	if share(column(t.sample(), 0), hasLetter) < 0.5 {
		return
	}
	for i, r := range t.rows {
		if len(r.cells) > 2 {
			t.rows[i].cells = []string{r.cells[0], strings.Join(row{cells: r.cells[1:]}.filled(), ", ")}
		}
	}
}

package wordlist

import (
	"slices"
	"strings"
)

var (
	markerThenTab = pattern(`(?m)^[ \t]*([^\pL\d\s#]|\d+[.)])\t+`)
	wideSpace     = pattern(`(?m)(\S) {2,}`)
)

// parseText reads plain lines, separated words, and tables in text.
func parseText(text string, o Options) (*table, error) {
	t := &table{}
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(strings.Trim(first, `"`), "sep=") && len(strings.Trim(first, `"`)) == 5 {
		return t, t.addRows(rest, strings.Trim(first, `"`)[4:])
	}
	text = alignLines(text)
	if cards, ok := quizletCards(text); ok {
		text = cards
	}
	separator := findSeparator(text)
	if err := t.addRows(text, separator); err != nil {
		return nil, err
	}
	switch {
	case len(t.rows) == 1 && separator == "\n" && isTooLong(t.rows[0].cells[0]) && countWords(t.rows[0].cells[0]) > 20:
		t.notify("", "split the only line at its spaces")
		t.rows[0].cells = strings.Fields(t.rows[0].cells[0])
		return t, t.unfold(0)
	case o.Column == "" && o.HintColumn == "" && strings.ContainsAny(separator, ",;|\t，、"):
		if titles, ok := t.isRunOfWords(separator, strings.Contains(sampleOf(text), separator+" "), o); ok {
			return t, t.unfold(titles)
		}
	}
	if separator == "," && t.isRagged() && t.findHeader(o) < 0 || len(separator) > 1 {
		t.joinHints(separator)
	}
	return t, nil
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
	comments.report(t, "comment", "comments")
	return nil
}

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

// alignLines undoes layout: tabs after some bullets, tabs that only indent,
// and columns lined up with spaces.
func alignLines(text string) string {
	lines := sampleLines(text)
	inner := func(sub string) func(string) bool {
		return func(line string) bool { return strings.Contains(strings.TrimSpace(line), sub) }
	}
	if share(lines, markerThenTab().MatchString) > 0 && !inner("\t")(lines[0]) {
		text = markerThenTab().ReplaceAllString(text, "$1 ")
		lines = sampleLines(text)
	}
	if len(lines) > 2 && share(lines, inner("  ")) >= 0.75 && findSeparator(text) == "\n" && share(lines, isMarked) < 0.5 {
		return wideSpace().ReplaceAllString(text, "$1\t")
	}
	return text
}

// quizletCards turns "term,definition;term,definition" into lines.
func quizletCards(text string) (string, bool) {
	if len(sampleLines(text)) != 1 || strings.Count(sampleOf(text), ";") < 1 {
		return "", false
	}
	cards := strings.ReplaceAll(text, ";", "\n")
	lines := sampleLines(cards)
	for _, separator := range []string{"\t", ",", " - "} {
		if len(lines) > 1 && share(lines, func(line string) bool { return strings.Contains(line, separator) }) > 0.9 {
			return cards, true
		}
	}
	return "", false
}

// findSeparator returns what divides the cells of a line, or "\n" if nothing does.
func findSeparator(text string) string {
	lines := sampleLines(text)
	tabbed := share(lines, func(line string) bool { return strings.Contains(strings.TrimSpace(line), "\t") })
	if tabbed >= 0.5 {
		return "\t"
	}
	best, most := "\n", 0.0
	for _, separator := range []string{";", "|", " - ", " – ", " — ", " = ", ": ", ",", "，", "、", "="} {
		rows := slices.DeleteFunc(slices.Collect(splitRows(sampleOf(text), separator, func(string) {})), func(cells []string) bool {
			return len(cells) == 1 && strings.TrimSpace(cells[0]) == ""
		})
		if fit := separatorFit(rows, separator); fit > most+0.1 {
			best, most = separator, fit
		}
	}
	if tabbed > 0 && most < 0.9 || best == "\n" && strings.Contains(text[len(sampleOf(text)):], "\t") {
		return "\t"
	}
	return best
}

// separatorFit returns the share of rows that a separator divides, or 0 if
// that is too few to believe. Phrases have commas and colons too.
func separatorFit(rows [][]string, separator string) float64 {
	divides := func(cells []string) bool {
		switch {
		case len(cells) < 2:
			return false
		case len(separator) == 1 && separator != "=":
			return separator != ";" || !entity().MatchString(cells[0]+";")
		}
		// What stands before a dash or colon must be a word, and no other table's cells.
		word := cells[0][len(counter().FindString(cells[0])):]
		return hasLetter(word) && countWords(strings.TrimSpace(word)) <= 4 && !strings.ContainsAny(word, ",;") &&
			(separator != ": " || !strings.ContainsAny(word, "()[]"))
	}
	for i := 0; i < 3 && len(rows) > 1 && len(rows[0]) < 2 && slices.ContainsFunc(rows[1:], divides); i++ {
		if len(rows) == 2 && len(rows[1]) < 3 {
			break
		}
		rows = rows[1:] // a title
	}
	fit := share(rows, divides)
	tight := share(rows, func(cells []string) bool {
		return divides(cells) && !strings.HasPrefix(cells[1], " ") && (cells[1] == "" || hasLetter(cells[1][:min(len(cells[1]), 4)]))
	})
	switch {
	case separator == ": " || separator == "=":
		if fit < 0.8 || len(rows) < 2 {
			return 0
		}
	case fit <= 0.5 && (len(separator) > 1 || tight == 0 || fit < 0.2):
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

// joinHints puts together hints that had the separator in them.
func (t *table) joinHints(separator string) {
	if share(column(t.sample(), 0), hasLetter) < 0.5 {
		return
	}
	if separator == "," {
		separator = ", "
	}
	for i, r := range t.rows {
		if len(r.cells) > 2 {
			t.rows[i].cells = []string{r.cells[0], strings.Join(row{cells: r.cells[1:]}.filled(), separator)}
		}
	}
}

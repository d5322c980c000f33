package wordlist

import "strings"

var (
	markerThenTab = pattern(`(?m)^[ \t]*([^\pL\d\s#]|\d+[.)])\t+`)
	wideSpace     = pattern(`(?m)(\S) {2,}`)
	innerCounter  = pattern(`([\pL_]) +(\d+[.)] )`)
	grammarNote   = pattern(`^([^(]+) (\(\pL{1,9}\.?\) \S.*)`)
)

// undoLayout turns what was typed for the eye into lines of cells between tabs.
func undoLayout(text string) string {
	lines := sampleLines(text)
	has := func(sub string) func(string) bool {
		return func(line string) bool { return strings.Contains(strings.TrimSpace(line), sub) }
	}
	if share(lines, markerThenTab().MatchString) > 0 && !has("\t")(lines[0]) {
		text = markerThenTab().ReplaceAllString(text, "$1 ")
		lines = sampleLines(text)
	}
	separator, fit := findSeparator(text)
	switch {
	case separator != "\n" && separator != ",":
		return text
	case share(lines, func(line string) bool { return isMarked(line) && innerCounter().MatchString(line) }) >= 0.5:
		return innerCounter().ReplaceAllString(text, "$1\t$2")
	case glossShare(lines, false) > max(0.5, fit-0.2):
		return tabGlosses(text, false)
	case glossShare(lines, true) > max(0.8, fit-0.2) && len(lines) > 2:
		return tabGlosses(text, true)
	case separator == "\n" && len(lines) > 2 && share(lines, has("  ")) >= 0.75 && share(lines, isMarked) < 0.5:
		return wideSpace().ReplaceAllString(text, "$1\t")
	}
	return text
}

// cutGloss divides a line such as "cat - a pet". A loose cut also takes the
// marks that phrases have, and so needs more lines to agree.
func cutGloss(line string, loose bool) (word, hint string, ok bool) {
	marks := []string{" - ", "–", "—", " = ", ": "}
	if loose {
		marks = append(marks, "- ", " -", ":", "=", " / ")
		if strings.Count(line, " ") >= 2 && !strings.Contains(line, " - ") {
			marks = append(marks, "-")
		}
	}
	skip := len(line) - len(strings.TrimLeft(line, "0123456789.)-–—*•: "))
	at, size := len(line), 0
	for _, mark := range marks {
		if i := strings.Index(line[skip:], mark); i > 0 && skip+i < at {
			at, size = skip+i, len(mark)
		}
	}
	word, hint = line[:at], line[at+size:]
	if loose && size == 0 {
		if m := grammarNote().FindStringSubmatch(line); m != nil {
			word, hint = m[1], m[2]
		}
	}
	bare := strings.TrimSpace(word[min(skip, len(word)):])
	return word, hint, strings.TrimSpace(hint) != "" && hasLetter(bare) && countWords(bare) <= 4 &&
		!strings.ContainsAny(bare, `,;"`) && !strings.HasPrefix(bare, "(") && !strings.HasPrefix(hint, "//")
}

// glossShare leaves out a first line that may be a title.
func glossShare(lines []string, loose bool) float64 {
	isGloss := func(line string) bool { _, _, ok := cutGloss(line, loose); return ok }
	if len(lines) > 2 && !isGloss(lines[0]) {
		lines = lines[1:]
	}
	if len(lines) == 1 && strings.Count(lines[0], ",") > 1 {
		return 0 // "Pets: cat, dog, fox"
	}
	return share(lines, isGloss)
}

func tabGlosses(text string, loose bool) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		if word, hint, ok := cutGloss(strings.TrimSuffix(line, "\n"), loose); ok {
			line = word + "\t" + hint + "\n"
		}
		b.WriteString(line)
	}
	return b.String()
}

// quizletCards turns "term,definition;term,definition" into lines.
func quizletCards(text string) string {
	if len(sampleLines(text)) != 1 || !strings.Contains(sampleOf(text), ";") {
		return text
	}
	cards := strings.ReplaceAll(text, ";", "\n")
	lines := sampleLines(cards)
	for _, separator := range []string{"\t", ",", " - "} {
		if len(lines) > 1 && share(lines, func(line string) bool { return strings.Contains(line, separator) }) > 0.9 {
			return cards
		}
	}
	return text
}

// pairLines reads paragraphs of two lines, a word and then a sentence, as rows.
func (t *table) pairLines() {
	if len(t.rows) < 4 || len(t.rows)%2 != 0 {
		return
	}
	var pairs []row
	for i := 0; i < len(t.rows); i += 2 {
		word, hint := t.rows[i], t.rows[i+1]
		if word.gap || !hint.gap && i+2 < len(t.rows) || countWords(hint.cells[0]) < countWords(word.cells[0])+2 {
			return
		}
		pairs = append(pairs, row{cells: []string{word.cells[0], hint.cells[0]}})
	}
	t.rows = pairs
}

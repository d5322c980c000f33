package wordlist

import (
	"math"
	"slices"
	"strings"
)

// A stray is a mark that was left inside a cell. Its cost is about the bits of surprise at meeting it in a word.
type stray struct {
	marks []string
	cost  float64
}

// strays are tried in order, and each place in a cell counts for the first that matches there.
var strays = []stray{
	{[]string{"\t"}, 14},
	{[]string{" - ", " – ", "—", " = ", "->", "=>", "→", "⇒", "↔"}, 9},
	{[]string{", "}, 3},
	{[]string{",", "|", ";"}, 7},
	{[]string{"，", "、", "،", "؛", "；", "："}, 5},
	{[]string{"://"}, 0},
	{[]string{":", "=", "＝"}, 4},
	{[]string{"  ", "–", "- ", " -"}, 2},
	{[]string{" / "}, 1},
}

// irregularity is the one measure by which ways of splitting are judged. It adds up, roughly in bits, how
// surprising the rows would be as a list: marks left in cells, brackets cut open, and rows unlike the others.
func irregularity(w way, rows [][]string, o Options) float64 {
	cost := w.rarity
	hasLongRow := slices.ContainsFunc(rows, func(row []string) bool { return len(row) > 2 })
	for i, row := range rows {
		if w.shape == run {
			cost += runCost(row, i == len(rows)-1 && hasLongRow, len(rows) == 1)
		} else {
			cost += rowCost(w, row, o.Column != "" || o.HintColumn != "")
		}
	}
	if w.shape == run || w.shape == lines {
		return cost
	}
	cost += 1.5 * min(variety(rows, filledWidth), variety(rows, func(row []string) int { return len(row) }))
	if len(rows) == 1 {
		cost += float64(min(len(rows[0]), 4)) // a table of one row
	}
	if w.shape == cells && hasHeader(rows, o) {
		cost -= 3 + 1.2*float64(len(rows))
	}
	return cost
}

// rowCost judges a line as one entry. IsTable says that the reader has named one of its columns.
func rowCost(w way, row []string, isTable bool) (cost float64) {
	word := firstWithLetter(row)
	for i, cell := range row {
		if i == word {
			cost += wordCost(cell)
		} else {
			cost += hintCost(cell)
		}
	}
	width := filledWidth(row)
	isList := slices.Contains(listMarks, w.separator)
	switch {
	case isTable:
	case isList && width > 1 && isTyped(row, w.separator) && hasGlossMark(strings.Join(row[1:], "")):
		cost += 8 // the commas are the word's own, as in "alto, alta = tall"
	case width > 1 && w.shape == pairs && (isHeading(strings.TrimSpace(row[word])) || isNumber(row[1])):
		cost += 3
	case width > 1 && w.shape == pairs && isList && strings.HasPrefix(strings.TrimSpace(row[1]), `"`):
		cost += 3 // the quotes are a table's
	case w.separator == "," && width == 2 && isSaying(row[0], row[1]):
		cost++
		if strings.HasSuffix(row[1], ".") {
			cost++
		}
	case w.shape == cells && isList && width > 1 && width == len(row)-1:
		cost++ // it ends as a wrapped line does
	case w.shape == cells && isList && width > 2 && isTyped(row, w.separator) && share(row, isGrammarName) == 0:
		cost++
	}
	return cost
}

// isSaying reports whether the texts around a comma read as one sentence, as in "Easy come, easy go".
func isSaying(before, after string) bool {
	isPhrase := func(text string) bool { return countBareWords(text[len(markerOf(text)):]) > 1 }
	goesOn := strings.HasPrefix(after, " ") && startsLower(after)
	return startsUpper(before) && goesOn && isPhrase(before) && isPhrase(after)
}

func hasGlossMark(text string) bool {
	return slices.ContainsFunc([]string{" - ", " – ", " = ", " : "}, func(mark string) bool { return strings.Contains(text, mark) })
}

// isTyped reports whether a row's separators are as people type them, and not as programs write them.
func isTyped(row []string, separator string) bool {
	return len(separator) > 1 || len(row) > 1 && strings.HasPrefix(row[1], " ")
}

// runCost judges a line of several words. Those are short and many, unless the line is the last or goes on in the next.
func runCost(row []string, isLast, isOnly bool) (cost float64) {
	label, items := cutLabel(row)
	switch {
	case label == "", isOnly, isHeading(label):
	case startsUpper(label) && share(items, startsLower) == 1:
		cost += 1.3
	default:
		cost += 2.5
	}
	width := filledWidth(items)
	if !isOnly && share(items, isGrammarName) > 0 && share(items, isGrammarName) < 0.4 {
		cost += 3 // a table's column, as in "cat, gato, noun"
	}
	for i, item := range items {
		cost += wordCost(item)
		words := countBareWords(item)
		switch {
		case isBlank(item) && i < len(items)-1, !isBlank(item) && !hasLetter(item):
			cost += 2
		case words > 2 && width > 1 && (!isOnly || width == 2):
			cost += 2
		case !isOnly && i > 1 && i < width && strings.HasPrefix(item, " ") != strings.HasPrefix(items[1], " "):
			cost += 2
		}
	}
	switch {
	case width < len(items), isLast && width < 3, isOnly:
	case width == 1 && endsInColon(strings.TrimSpace(items[0])): // a heading
	case width == 1:
		cost++
	case width == 2:
		cost += 2.5
	case !strings.HasPrefix(items[1], " ") && isLatin(items[1]):
		cost++
	}
	return cost
}

// isGrammarName is true of "noun" and "n.", but not of the bare letter.
func isGrammarName(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) > 1 && isAmong(grammarNames, strings.TrimSuffix(text, "."))
}

func isLatin(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > 0x24f })
}

// countBareWords leaves out what is in brackets.
func countBareWords(text string) int {
	return len(strings.Fields(bracketed().ReplaceAllString(text, "")))
}

// inflection is the ending that dictionaries put after a word, as in "der Hund, -e".
var inflection = pattern(`, ¨?-\pL{0,3}$`)

// wordCost judges a cell as a word or a phrase.
func wordCost(cell string) float64 {
	cell = strings.TrimSpace(cell)
	cell = strings.TrimRight(cell[len(markerOf(cell)):], ":：_ ")
	masked := inflection().ReplaceAllString(maskBrackets(cell), "")
	words := countWords(masked)
	cost := strayCost(masked) + cutBracketCost(masked) + 0.3*float64(max(0, words-2))
	before, _, hasComma := strings.Cut(masked, ", ")
	if hasComma && strings.Contains(before, " ") && strings.Count(masked, ",") == 1 {
		cost -= 2.5 // a saying
	}
	if words > 2 && strings.Contains(masked, "-") {
		cost += 0.8
	}
	if newScriptAt(masked) >= 0 {
		cost += 4
	}
	if strings.ContainsAny(masked, ".)") && innerCounter().MatchString(masked) {
		cost += 6
	}
	return cost
}

// hintCost judges a cell as free text, in which marks are at home unless they are a program's.
func hintCost(cell string) float64 {
	masked := maskBrackets(strings.TrimSpace(cell))
	tightCommas := strings.Count(masked, ",") - strings.Count(masked, ", ")
	cost := 0.2*strayCost(masked) + float64(tightCommas)
	if !isMarked(masked) {
		cost += cutBracketCost(masked) / 2
	}
	return cost
}

func markerOf(cell string) string {
	if marker := bullet().FindString(cell); marker != "" {
		return marker
	}
	return counter().FindString(cell)
}

func strayCost(text string) (cost float64) {
	for _, stray := range strays {
		for _, mark := range stray.marks {
			count := strings.Count(text, mark)
			if count > 0 {
				cost += stray.cost * float64(count)
				text = strings.ReplaceAll(text, mark, ".")
			}
		}
	}
	return cost
}

var cutEntity = pattern(`&#?[a-zA-Z0-9]{2,}$`)

// cutBracketCost judges a text in which whole brackets have been masked.
func cutBracketCost(masked string) float64 {
	if strings.ContainsAny(masked, "()（）") || strings.Contains(masked, "&") && cutEntity().MatchString(masked) {
		return 8
	}
	return 0
}

// filledWidth counts a row's cells up to the last that is not blank.
func filledWidth(row []string) int {
	width := len(row)
	for width > 0 && isBlank(row[width-1]) {
		width--
	}
	return width
}

// variety returns the bits that it takes to say each row's width. Titles and headings are left out.
func variety(rows [][]string, width func([]string) int) (bits float64) {
	counts, all := map[int]float64{}, 0.0
	for i, row := range rows {
		first := strings.TrimSpace(row[0])
		mayBeTitle := i == 0 && len(rows) > 2 && (countWords(first) < 4 || len(rows) > 5)
		isAside := filledWidth(row) == 1 && (endsInColon(first) || isHeading(first) || mayBeTitle)
		if !isAside {
			counts[width(row)]++
			all++
		}
	}
	for _, count := range counts {
		bits -= count * math.Log2(count/all)
	}
	return bits
}

func hasHeader(rows [][]string, o Options) bool {
	t := &table{}
	for _, cells := range rows[:min(len(rows), 4*maxTitleRows)] {
		_ = t.add(slices.Clone(cells)...) // a sample is within the limits
	}
	if len(t.rows) == 0 || o.Header == HeaderNo {
		return false
	}
	first := t.rows[0].filled()
	if len(t.rows) == 1 {
		return len(first) > 1 && share(first, isColumnName) == 1 && isNamed(wordNames, first[0])
	}
	at := t.findHeader(o)
	return o.Header == HeaderYes && len(first) > 1 || at >= 0 && len(t.rows[at].filled()) > 1
}

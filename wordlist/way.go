package wordlist

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A shape is what a way of splitting takes a line to be.
type shape int

const (
	lines shape = iota // one entry
	cells              // a row of a table
	pairs              // a word, and then a hint that may have any marks in it
	run                // several words
)

// A way is one way to split a text into rows.
type way struct {
	shape     shape
	separator string
	// rarity is how much more regular its rows must be than those of the commonest ways.
	rarity float64
	split  func(text string, comment func(line string)) iter.Seq[[]string]
}

// The names in [Options.Separator] of what cannot well be typed.
var separatorNames = map[string]string{"none": "", "tab": "\t", "space": " "}

func (w way) name() string {
	for name, separator := range separatorNames {
		if w.separator == separator {
			return name
		}
	}
	return strings.TrimSpace(w.separator)
}

// words returns the cells that a way takes for words.
func (w way) words(rows [][]string) (words []string) {
	for _, row := range rows {
		if w.shape != run {
			row = row[firstWithLetter(row):][:1]
		}
		for _, cell := range row {
			if !isBlank(cell) {
				words = append(words, strings.TrimSpace(cell))
			}
		}
	}
	return words
}

func firstWithLetter(cells []string) int { return max(0, slices.IndexFunc(cells, hasLetter)) }

var (
	// listMarks stand between words as well as between the cells of a table.
	listMarks = []string{",", ";", "，", "、", "،", "؛", "；"}
	// glossMarks stand between a word and its hint. Words and phrases have looseMarks too.
	glossMarks = []string{" - ", "–", "—", " = ", ": ", "：", "-->", "->", "=>", "→", "⇒", "↔", "\t"}
	looseMarks = append([]string{"- ", " -", ":", "=", "＝", " / "}, glossMarks...)

	wideSpace    = pattern(`(\S) {2,}`)
	innerCounter = pattern(`([\pL_]) +(\d+[.)] )`)
	grammarNote  = pattern(`^([^(]+) (\(\pL{1,9}\.?\) \S.*)`)
)

// plausibleWays returns the ways that a text and the options leave open. Of two that are as good, the earlier wins.
func plausibleWays(text string, o Options) []way {
	if o.Separator != "" {
		return waysFor(o.Separator)
	}
	has := func(mark string) bool { return strings.Contains(text, mark) }
	sample := sampleLines(text)
	ways := []way{wholeLines()}
	for _, mark := range append([]string{"\t", "|"}, listMarks...) {
		if has(mark) {
			ways = append(ways, delimited(mark))
		}
	}
	for _, mark := range slices.DeleteFunc(slices.Clone(listMarks), func(mark string) bool { return !has(mark) }) {
		ways = append(ways, pairedBy(mark), runBy(mark))
	}
	if slices.ContainsFunc(glossMarks, has) {
		ways = append(ways, glossed(glossMarks, 0.5))
	}
	if share(sample, func(line string) bool { return len(cutPairs(line)) > 1 }) >= 0.5 {
		ways = append(ways, severalPairs())
	}
	ways = append(ways, glossed(looseMarks, 2))
	if share(sample, func(line string) bool { return len(cutAtNewScript(line)) > 1 }) > 0.6 {
		ways = append(ways, way{pairs, " ", 1, byLine(cutAtNewScript)})
	}
	if has("  ") {
		ways = append(ways, replaced(wideSpace, "$1\t", 4))
	}
	if share(sample, isMarked) > 0 {
		ways = append(ways, replaced(innerCounter, "$1\t$2", 0))
	}
	if len(sample) == 1 {
		ways = append(ways, oneLineWays(sample[0])...)
	}
	if strings.EqualFold(o.Column, allColumns) && slices.ContainsFunc(listMarks, has) {
		return slices.DeleteFunc(ways, func(w way) bool { return w.shape == pairs })
	}
	if o.Column != "" || o.HintColumn != "" {
		return slices.DeleteFunc(ways, func(w way) bool { return w.shape == run })
	}
	return ways
}

// waysFor returns the ways to split at a separator that was named.
func waysFor(name string) []way {
	separator, isName := separatorNames[strings.ToLower(name)]
	switch {
	case !isName:
		return []way{delimited(name), pairedBy(name)}
	case separator == "":
		return []way{wholeLines()}
	case separator == " ":
		return []way{pairedBy(" ")}
	}
	return []way{delimited(separator)}
}

// oneLineWays returns the ways that only a text of one line can have.
func oneLineWays(line string) (ways []way) {
	if isSpacedWords(line) {
		spaced := runBy(" ")
		spaced.rarity = 0
		ways = append(ways, spaced)
	}
	if strings.Count(strings.TrimSpace(line), "\t") > 1 {
		ways = append(ways, runBy("\t"))
	}
	if strings.Contains(line, ";") {
		ways = append(ways, cards(delimited("\t")), cards(pairedBy(",")), cards(glossed(glossMarks, 0.5)))
	}
	return ways
}

// isSpacedWords tells a line of words from a sentence, which has a capital or ends in a stop.
func isSpacedWords(line string) bool {
	words := countWords(line)
	return words > 20 && isTooLong(line) || words > 6 && startsLower(line) && !strings.ContainsAny(line, ".!?")
}

func wholeLines() way {
	w := delimited("\n")
	w.shape, w.separator = lines, ""
	return w
}

func delimited(separator string) way {
	split := func(text string, comment func(string)) iter.Seq[[]string] { return splitRows(text, separator, comment) }
	return way{shape: cells, separator: separator, split: split}
}

func runBy(separator string) way {
	w := delimited(separator)
	w.shape, w.rarity = run, 0.5
	split := w.split
	w.split = func(text string, comment func(string)) iter.Seq[[]string] {
		return mapRows(split(text, comment), func(items []string) []string { return rejoinBrackets(items, separator) })
	}
	return w
}

// pairedBy cuts each line at its first separator that is not in brackets.
func pairedBy(separator string) way {
	return way{pairs, separator, 0.6, byLine(func(line string) []string {
		line = strings.TrimSpace(line)
		at := strings.Index(maskBrackets(line), separator)
		if at < 0 {
			return []string{line}
		}
		return []string{line[:at], strings.TrimSuffix(line[at+len(separator):], separator)}
	})}
}

func glossed(marks []string, rarity float64) way {
	return way{pairs, marks[0], rarity, byLine(func(line string) []string { return cutGloss(line, marks) })}
}

var betweenPairs = pattern(`[,;] |\t+| {3,}`)

// severalPairs reads lines such as "cat - gato, dog - perro".
func severalPairs() way {
	w := glossed(glossMarks, 1)
	w.split = func(text string, comment func(string)) iter.Seq[[]string] {
		return func(yield func([]string) bool) {
			for line := range splitRows(text, "\n", comment) {
				for _, pair := range cutPairs(line[0]) {
					if !yield(cutGloss(pair, glossMarks)) {
						return
					}
				}
			}
		}
	}
	return w
}

// cutPairs cuts a line before each word that has a hint of its own. Other commas belong to the hints.
func cutPairs(line string) (pairs []string) {
	const most = 1000
	gaps := betweenPairs().FindAllStringIndex(maskBrackets(line), most)
	gaps = append(gaps, []int{len(line), len(line)})
	start := 0
	for i, gap := range gaps[:len(gaps)-1] {
		before, after := line[start:gap[0]], line[gap[1]:gaps[i+1][0]]
		if hasGlossMark(after) && hasGlossMark(before) && !strings.Contains(strings.TrimSpace(before), "\t") {
			pairs = append(pairs, before)
			start = gap[1]
		}
	}
	return append(pairs, strings.TrimRight(line[start:], ",; "))
}

// replaced takes the matches of a pattern for the tabs of a table.
func replaced(matches compiled, with string, rarity float64) way {
	return way{cells, " ", rarity, byLine(func(line string) []string {
		return strings.Split(matches().ReplaceAllString(line, with), "\t")
	})}
}

// cards is Quizlet's "term,definition;term,definition".
func cards(w way) way {
	split := w.split
	w.split = func(text string, comment func(string)) iter.Seq[[]string] {
		return split(strings.ReplaceAll(text, ";", "\n"), comment)
	}
	return w
}

func byLine(cut func(line string) []string) func(string, func(string)) iter.Seq[[]string] {
	return func(text string, comment func(string)) iter.Seq[[]string] {
		return mapRows(splitRows(text, "\n", comment), func(line []string) []string { return cut(line[0]) })
	}
}

func mapRows(rows iter.Seq[[]string], change func([]string) []string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for row := range rows {
			if !yield(change(row)) {
				return
			}
		}
	}
}

// cutGloss divides a line such as "cat - a pet" at the first of some marks.
func cutGloss(line string, marks []string) []string {
	loose := len(marks) == len(looseMarks)
	if loose && strings.Count(line, " ") >= 2 && !strings.Contains(line, " - ") {
		marks = append(slices.Clip(marks), "-")
	}
	start := len(line) - len(strings.TrimLeft(line, "0123456789.)-–—*•→: "))
	masked := maskBrackets(line)[start:]
	at, size := len(line), 0
	for _, mark := range marks {
		i := strings.Index(masked, mark)
		if i > 0 && cmp.Or(cmp.Compare(start+i, at), cmp.Compare(size, len(mark))) < 0 {
			at, size = start+i, len(mark)
		}
	}
	word, hint := line[:at], strings.TrimPrefix(line[at+size:], "> ")
	if loose && size == 0 {
		if found := grammarNote().FindStringSubmatch(line); found != nil {
			word, hint = found[1], found[2]
		}
	}
	bare := strings.TrimSpace(word[min(start, len(word)):])
	isKey := strings.HasPrefix(bare, "(") && strings.HasPrefix(line[at:], ":") // as in a list of commands
	if isBlank(hint) || !hasLetter(bare) || countWords(bare) > 6 || isKey || strings.HasPrefix(hint, "//") {
		return []string{line}
	}
	return []string{word, hint}
}

// cutAtNewScript divides a line such as "river 河" at the space where another script begins.
func cutAtNewScript(line string) []string {
	at := newScriptAt(maskBrackets(line))
	// A lone letter is a symbol, as in "α particle" and "витамин C". A lone Chinese character is a word.
	isSymbol := func(text string) bool {
		letters := []rune(strings.TrimSpace(text))
		return len(letters) == 1 && letters[0] < 0x530
	}
	if at < 0 || isSymbol(line[:at]) || isSymbol(line[at:]) {
		return []string{line}
	}
	return []string{line[:at], line[at:]}
}

// newScriptAt returns the place of the first space after which the letters are of another script, or -1.
func newScriptAt(text string) int {
	last, space := -1, -1
	for i, r := range text {
		switch {
		case unicode.IsSpace(r):
			space = i
		case !unicode.IsLetter(r):
		case last >= 0 && space >= 0 && scriptGroup(r) != last:
			return space
		default:
			last, space = scriptGroup(r), -1
		}
	}
	return -1
}

// scriptStarts has the first code point of each group of scripts that one word may mix.
var scriptStarts = []rune{0x370, 0x400, 0x530, 0x590, 0x600, 0x900, 0xe00, 0x1000, 0x2e80, 0xac00}

func scriptGroup(r rune) int {
	if r < scriptStarts[0] || unicode.Is(unicode.Latin, r) {
		return 0
	}
	group, _ := slices.BinarySearch(scriptStarts, r+1)
	return group
}

var bracketed = pattern(`\([^()]*\)|（[^（）]*）|\[[^\[\]'"]*\]|\{\{.*?\}\}|&#?\w+;|\d:\d\d|<[a-zA-Z/][^<>]*>`)

// maskBrackets returns a text of the same length, with dots for what is in brackets and for markup.
func maskBrackets(text string) string {
	if !strings.ContainsAny(text, "(（[{&<:") {
		return text
	}
	return bracketed().ReplaceAllStringFunc(text, func(inner string) string { return strings.Repeat(".", len(inner)) })
}

// rejoinBrackets mends items that were cut inside brackets, as in "go (went, gone), run".
func rejoinBrackets(items []string, separator string) []string {
	joined := items[:0]
	for _, item := range items {
		last := len(joined) - 1
		if last >= 0 && len(joined[last]) < 200 && strings.Count(joined[last], "(") > strings.Count(joined[last], ")") {
			joined[last] += separator + item
		} else {
			joined = append(joined, item)
		}
	}
	return joined
}

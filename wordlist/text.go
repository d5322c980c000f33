package wordlist

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// closeCall is how near in irregularity a second reading must be to be worth naming.
const closeCall, closePerRow = 0.9, 0.15

var markerThenTab = pattern(`(?m)^[ \t]*([^\pL\d\s#]|\d+[.)])\t+`)

// parseText splits a text in each plausible way, and keeps the table that is the most regular.
func parseText(text string, o Options) (*table, error) {
	first, rest, _ := strings.Cut(text, "\n")
	declared, isDeclared := strings.CutPrefix(strings.Trim(first, `"`), "sep=")
	if isDeclared && len(declared) == 1 {
		text, o.Separator = rest, cmp.Or(o.Separator, declared)
	}
	for _, unbreakable := range []string{"\u00a0", "\u202f"} { // word processors put them around marks
		text = strings.ReplaceAll(text, unbreakable, " ")
	}
	text = untabMarkers(text)
	best, second := chooseWay(text, o)
	most, tooMany := o.items(maxCells)
	if hasLineOfMore(text, cmp.Or(best.separator, " "), most) {
		return nil, tooMany
	}
	t := newTable(o)
	if err := t.addText(text, best); err != nil {
		return nil, err
	}
	if best.shape == run && t.cells > most {
		return nil, tooMany
	}
	if best.shape == lines {
		t.pairLines()
	}
	t.explain(best, second)
	t.paired = best.shape == pairs
	return t, nil
}

// untabMarkers makes a space of the tab that a word processor puts after a bullet or a number.
func untabMarkers(text string) string {
	sample := sampleLines(text)
	if share(sample, markerThenTab().MatchString) > 0 && !strings.Contains(strings.TrimSpace(sample[0]), "\t") {
		return markerThenTab().ReplaceAllString(text, "$1 ")
	}
	return text
}

// chooseWay returns the best way to split a text, and another if that is nearly as good.
func chooseWay(text string, o Options) (best way, second *way) {
	type judged struct {
		way
		rows [][]string
		cost float64
	}
	sample := firstLines(sampleOf(text), judgedLines)
	var all []judged
	for _, w := range plausibleWays(sample, o) {
		rows := slices.DeleteFunc(slices.Collect(w.split(sample, func(string) {})), isBlankRow)
		all = append(all, judged{w, rows, irregularity(w, rows, o)})
	}
	slices.SortStableFunc(all, func(a, b judged) int { return cmp.Compare(a.cost, b.cost) })
	best = all[0].way
	if best.shape == lines && o.Separator == "" && strings.Contains(text[len(sample):], "\t") {
		return delimited("\t"), nil // the first hint comes late
	}
	for _, other := range all[1:] {
		cutsQuotes := other.shape == pairs && strings.HasPrefix(sample, `"`)
		differs := !slices.Equal(other.words(other.rows), best.words(all[0].rows))
		if other.cost < all[0].cost+max(closeCall, closePerRow*float64(len(other.rows))) && differs && !cutsQuotes {
			return best, &other.way
		}
	}
	return best, nil
}

// explain says how a text was split, where that is not plain to see.
func (t *table) explain(best way, second *way) {
	switch {
	case best.shape == run && best.separator == " ":
		t.notify("separator", "notice.split_line")
	case best.shape == run && t.unwrappedLines > 1:
		t.notify("column", "notice.every_item")
	case second == nil, best.shape == run:
	case second.shape == run:
		t.notify("column", "notice.or_every_item")
	default:
		t.notify("separator", "notice.or_separator", "separator", message.Quote(second.name()))
	}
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

func (t *table) addText(text string, w way) error {
	var comments skipped
	var failure error
	comment := func(line string) {
		line = clean(strings.TrimLeft(line, "#/ "), false)
		if !t.options.KeepComments {
			comments.add(line)
			return
		}
		for cells := range w.split(line, nil) {
			failure = cmp.Or(failure, t.add(cells...))
		}
	}
	most, tooMany := t.options.items(MaxEntries + maxTitleRows)
	t.rows = make([]row, 0, min(strings.Count(text, "\n")+1, len(text)/2+1, most))
	for cells := range w.split(text, comment) {
		if len(cells) > most || len(t.rows) > most {
			return tooMany
		}
		add := t.add
		if w.shape == run {
			add = t.addRun
		}
		if err := cmp.Or(failure, add(cells...)); err != nil {
			return err
		}
	}
	comments.report(t, "keep-comments", "notice.comments")
	return failure
}

// addRun makes a row of each item of a line. A label before them becomes a heading.
func (t *table) addRun(items ...string) error {
	label, items := cutLabel(items)
	if label != "" {
		items = append([]string{label + ":"}, items...)
	}
	last := len(items) - 1
	if last > 0 && !isBlank(items[last]) {
		t.unwrappedLines++
	}
	final, isJoined := strings.CutPrefix(strings.TrimSpace(items[last]), "and ")
	if isJoined && last > 1 {
		items[last] = strings.TrimSuffix(final, ".")
	}
	t.runBegun = t.runBegun || last > 0
	isAlone := !t.runBegun && len(t.rows) < 3
	for _, item := range items {
		if isBlank(item) {
			continue
		}
		if err := t.add(unwrap(strings.TrimSpace(item))); err != nil {
			return err
		}
		if isAlone && len(t.rows) > 0 && (startsUpper(item) || countWords(strings.TrimSpace(item)) > 1) {
			t.rows[len(t.rows)-1].ruled = true // a line of its own above the words is a title
		}
	}
	return nil
}

// cutLabel takes "Week 1" from the items of "Week 1: apple, bread, chair".
func cutLabel(items []string) (label string, rest []string) {
	hasColon := func(item string) bool { return strings.ContainsAny(item, ":：") }
	label, word, found := strings.Cut(strings.Replace(items[0], "：", ": ", 1), ": ")
	isList := len(items) > 2 || len(items) == 2 && isHeading(label)
	if !found || !isList || slices.ContainsFunc(items[1:], hasColon) {
		return "", items
	}
	return strings.TrimSpace(label), append([]string{word}, items[1:]...)
}

// unwrap strips the brackets and quotes of a list that was copied from a program, as in ['cat', 'dog'].
func unwrap(item string) string {
	bare := strings.TrimSuffix(strings.TrimPrefix(item, "["), "]")
	for _, quote := range []string{"'", `"`} {
		if len(bare) > 2 && strings.HasPrefix(bare, quote) && strings.HasSuffix(bare, quote) {
			return bare[1 : len(bare)-1]
		}
	}
	return item
}

// pairLines reads paragraphs of two lines, a word and then a sentence, as rows.
func (t *table) pairLines() {
	if len(t.rows) < 4 || len(t.rows)%2 != 0 || t.options.Separator != "" {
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

// sampleBytes is how much of a file the guesses look at, and judgedLines how many of its lines are split in every way.
const (
	sampleBytes = 1 << 16
	judgedLines = 400
)

func sampleOf(text string) string {
	if len(text) <= sampleBytes {
		return text
	}
	if end := strings.LastIndexByte(text[:sampleBytes], '\n'); end > sampleBytes/2 {
		return text[:end]
	}
	return text[:sampleBytes]
}

func firstLines(text string, count int) string {
	end := 0
	for line := range strings.Lines(text) {
		if count == 0 {
			break
		}
		end += len(line)
		count--
	}
	return text[:end]
}

// sampleLines returns the first lines that are neither blank nor comments.
func sampleLines(text string) []string {
	return slices.DeleteFunc(strings.Split(sampleOf(text), "\n"), func(line string) bool {
		return isBlank(line) || isComment(line)
	})
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func isBlankRow(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isRule(strings.TrimSpace(cell)) })
}

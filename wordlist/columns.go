package wordlist

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// allColumns is the [Options.Column] that takes every cell for a word.
const allColumns = "all"

// isOneListInColumns is true of numbered words set side by side, or of a column for each week.
func (t *table) isOneListInColumns(o Options) bool {
	if o.Column != "" || o.HintColumn != "" || t.exact || t.width() < 2 {
		return strings.EqualFold(o.Column, allColumns) && !slices.Contains(t.names, o.Column)
	}
	var cells []string
	for _, r := range t.sample() {
		cells = append(cells, r.filled()...)
	}
	return share(cells, func(s string) bool { return isMarked(s) && hasLetter(s) }) >= 0.9 ||
		share(t.names, func(name string) bool { return isHeading(name) && hasDigit(name) }) == 1
}

func (t *table) stackColumns() {
	var rows []row
	for c := range t.width() {
		if t.name(c) != "" && !t.options.KeepHeadings {
			rows = append(rows, row{cells: []string{t.name(c)}, heading: true})
		}
		for _, cell := range column(t.rows, c) {
			rows = append(rows, row{cells: []string{cell}})
		}
	}
	t.rows, t.names = rows, nil
}

// stackTables makes one table of several that stand side by side, as under "French, English, French, English".
func (t *table) stackTables() {
	names, titles, body := t.names, row{}, t.rows
	if len(body) > 0 && share(row{cells: names}.filled(), isHeading) == 1 {
		names, titles, body = body[0].cells, row{cells: names}, body[1:] // each table has a title, such as "Week 2"
	}
	start, width := repeatedNames(names)
	if width == 0 {
		return
	}
	var rows []row
	for c := start; c < len(names); c += width {
		if titles.cell(c) != "" {
			rows = append(rows, row{cells: []string{titles.cell(c)}, heading: true})
		}
		for _, r := range body {
			r.cells = r.cells[min(c, len(r.cells)):min(c+width, len(r.cells))]
			if !isBlankRow(r.cells) {
				rows = append(rows, r)
			}
		}
	}
	t.rows, t.names = rows, names[start:start+width]
}

// repeatedNames finds a group of different names that a header repeats to its end. The width is 0 if there is none.
func repeatedNames(names []string) (start, width int) {
	const widest = 60
	filled := row{cells: names}.filled()
	if len(names) > widest || len(filled) < 4 {
		return 0, 0
	}
	start = slices.Index(names, filled[0])
	names = names[start:filledWidth(names)]
	width = slices.Index(names[1:], names[0]) + 1
	if width < 2 || !slices.Equal(names[width:], names[:len(names)-width]) || countDistinct(filled)*2 > len(filled) {
		return 0, 0
	}
	return start, width
}

// columns says where each part of an entry is. All but the words may be nowhere, at -1.
type columns struct{ words, hints, hintLangs, readings, pictures int }

func (t *table) chooseColumns(o Options) (chosen columns, err error) {
	chosen.readings, err = t.findColumn(o.ReadingColumn)
	if err != nil {
		return chosen, err
	}
	chosen.pictures, err = t.findColumn(o.PictureColumn)
	if err != nil {
		return chosen, err
	}
	err = t.chooseTexts(o, &chosen)
	chosen.hintLangs = -1
	if t.exact && chosen.hints == slices.Index(t.names, "hint") {
		chosen.hintLangs = slices.Index(t.names, "hint_lang") // as the JSON of a translated theme has it
	}
	return chosen, err
}

// guessPictures returns a column of emoji, or -1. A list's only other column stays its hint.
func (t *table) guessPictures(free []int, hasHints bool) int {
	for _, c := range free {
		isSpare := len(free) > 1 || hasHints || t.exact && t.name(c) == "picture"
		if isSpare && share(column(t.sample(), c), usertext.IsPicture) > 0.8 {
			return c
		}
	}
	return -1
}

// guessReadings returns the column that says how the words are read, or -1. A list's only other column stays its hint.
func (t *table) guessReadings(free []int, words int, hasHints bool) int {
	if len(free) < 2 && !hasHints && !t.exact {
		return -1
	}
	if named := t.namedColumn(free, readingNames); named >= 0 {
		return named
	}
	hasHan := func(cell string) bool {
		return strings.ContainsFunc(cell, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	}
	if share(column(t.sample(), words), hasHan) < 0.3 {
		return -1
	}
	for _, c := range free {
		cells := column(t.sample(), c)
		repeats := func(r row) bool { return bracketed().ReplaceAllString(r.cell(c), "") == r.cell(words) }
		isSpelling := share(cells, kana().MatchString) > 0.8 || share(cells, toneMark().MatchString) > 0.7
		if isSpelling || share(t.sample(), repeats) > 0.5 {
			return c
		}
	}
	return -1
}

var (
	kana     = pattern(`^[\p{Hiragana}\p{Katakana}ー・～ ]+$`)
	toneMark = pattern(`^[\p{Latin}' ]*[āēīōūǖáéíóúǘǎěǐǒǔǚàèìòùǜ][\p{Latin}' ]*$`)
)

// chooseTexts fills in the columns that the options name, and guesses the others.
func (t *table) chooseTexts(o Options, chosen *columns) (err error) {
	var words, hints int
	if words, err = t.findColumn(o.Column); err != nil {
		return err
	}
	if hints, err = t.findColumn(o.HintColumn); err != nil {
		return err
	}
	if words < 0 && t.clozeColumn != nil {
		words = *t.clozeColumn
	}
	if words >= 0 && words == hints {
		return message.Error("read.same_column", "column", t.label(words))
	}
	free := slices.DeleteFunc(t.textColumns(), func(c int) bool {
		return c == words || c == hints || c == chosen.readings || c == chosen.pictures
	})
	var guessedWords, guessedHints bool
	if words < 0 {
		if words = t.namedColumn(free, wordNames, answerNames); words < 0 {
			words = t.guessWords(free)
			guessedWords = len(free) > 1
		}
		free = slices.DeleteFunc(free, func(c int) bool { return c == words })
	}
	if chosen.pictures < 0 {
		chosen.pictures = t.guessPictures(free, hints >= 0)
		free = slices.DeleteFunc(free, func(c int) bool { return c == chosen.pictures })
		if chosen.pictures >= 0 && !t.exact {
			t.notify("picture-column", "notice.picture_column", "pictures", t.label(chosen.pictures))
		}
	}
	if chosen.readings < 0 {
		chosen.readings = t.guessReadings(free, words, hints >= 0)
		free = slices.DeleteFunc(free, func(c int) bool { return c == chosen.readings })
		if chosen.readings >= 0 {
			t.notify("reading-column", "notice.reading_column", "readings", t.label(chosen.readings))
		}
	}
	if hints < 0 {
		if hints = t.namedColumn(free, hintNames); hints < 0 {
			hints = t.guessHints(free, words)
			if t.paired && words == 0 && hints < 0 && t.width() == 2 && chosen.readings < 0 && chosen.pictures < 0 {
				hints = 1
			}
			guessedHints = hints >= 0
		}
	}
	var took *message.Message
	switch {
	case t.exact && t.width() <= 2: // the format leaves no doubt
	case guessedWords && guessedHints:
		took = message.New("notice.both_columns", "words", t.label(words), "hints", t.label(hints))
	case guessedWords:
		took = message.New("notice.word_column", "words", t.label(words))
	case guessedHints:
		t.notify("hint-column", "notice.hint_column", "hints", t.label(hints))
	}
	if took != nil && t.names == nil && len(free) > 1 {
		took = message.New("notice.or_all_columns", "took", took)
	}
	if took != nil {
		t.notices = append(t.notices, notice{took, "column"})
	}
	chosen.words, chosen.hints = words, hints
	return nil
}

// findColumn resolves a header name, letter or number. It returns -1 for "".
func (t *table) findColumn(name string) (int, error) {
	if name = clean(name, false); name == "" {
		return -1, nil
	}
	isIt := func(header string) bool { return strings.EqualFold(header, name) }
	if c := slices.IndexFunc(t.names, isIt); c >= 0 {
		if slices.ContainsFunc(t.names[c+1:], isIt) {
			return 0, message.Error("read.several_columns", "name", message.Quote(name))
		}
		return c, nil
	}
	if c, ok := columnAt(name, t.width()); ok {
		return c, nil
	}
	names := t.columnNames()
	if len(names) == 0 {
		return 0, message.Error("read.one_column", "name", message.Quote(name))
	}
	columns := strings.Join(names[:min(len(names), 26)], ", ")
	return 0, message.Error("read.no_column", "name", message.Quote(name), "columns", columns)
}

// columnAt resolves a letter or number.
func columnAt(name string, width int) (int, bool) {
	n, err := strconv.Atoi(name)
	if err != nil {
		n, err = excelize.ColumnNameToNumber(name)
	}
	return n - 1, err == nil && n >= 1 && n <= width
}

func columnLetter(c int) string {
	letter, _ := excelize.ColumnNumberToName(c + 1)
	return letter
}

func (t *table) name(c int) string { return row{cells: t.names}.cell(c) }

func (t *table) label(c int) string {
	if t.name(c) == "" {
		return columnLetter(c)
	}
	return columnLetter(c) + " " + quote(t.name(c))
}

func (t *table) columnNames() []string {
	names := make([]string, t.width())
	if len(names) < 2 {
		return nil
	}
	for c := range names {
		if names[c] = t.name(c); names[c] == "" || slices.Contains(names[:c], names[c]) {
			names[c] = columnLetter(c)
		}
	}
	return names
}

// textColumns returns the columns that hold more than numbers and list markers.
func (t *table) textColumns() []int {
	var columns []int
	for c := range t.width() {
		cells := column(t.sample(), c)
		if len(cells) == 0 && c == 1 { // the first hint may come late
			cells = column(t.rows, c)
		}
		isText := func(cell string) bool {
			return !isNumber(cell) && counter().FindString(cell) != cell && bullet().FindString(cell) != cell
		}
		if share(cells, isText) >= 0.5 && !slices.Contains(t.ignored, c) {
			columns = append(columns, c)
		}
	}
	return columns
}

func (t *table) namedColumn(free []int, kinds ...string) int {
	for _, names := range kinds {
		if i := slices.IndexFunc(free, func(c int) bool { return isNamed(names, t.name(c)) }); i >= 0 {
			return free[i]
		}
	}
	return -1
}

// isDefinition is not true of a word with its other forms, as in "der Hund, die Hunde".
func isDefinition(cell string) bool {
	return slices.ContainsFunc(strings.Split(cell, ","), func(part string) bool { return countBareWords(part) > 3 })
}

// guessWords returns the first column that is most like a list of words.
func (t *table) guessWords(free []int) int {
	best, least := 0, 100
	for _, c := range free {
		cells, faults := column(t.sample(), c), 0
		for weight, fault := range []bool{
			share(cells, isDefinition) > 0.5,
			len(cells) > 3 && countDistinct(cells)*2 <= len(cells), // categories
			isNamed(hintNames, t.name(c)) || isNamed(bookkeepingNames, t.name(c)),
			len(cells)*2 < len(t.sample()),
			share(cells, hasDigit) > 0.9 && share(cells, isMarked) < 0.5, // codes and dates
			share(cells, hasLetter) < 0.5,
		} {
			if fault {
				faults += weight + 1
			}
		}
		if faults < least {
			best, least = c, faults
		}
	}
	return best
}

// guessHints returns the first column that does not hold bookkeeping, or -1.
func (t *table) guessHints(free []int, words int) int {
	for _, c := range free {
		isCode := func(s string) bool {
			return hasDigit(s) && countWords(s) == 1 || strings.Contains(s, "://") || isNamed(grammarNames, s)
		}
		givesAway := share(t.sample(), func(r row) bool { return strings.EqualFold(r.cell(c), r.cell(words)) }) > 0.8
		if !isNamed(bookkeepingNames, t.name(c)) && !givesAway && share(column(t.sample(), c), isCode) < 0.9 {
			return c
		}
	}
	return -1
}

func countDistinct(cells []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(cells))))
}

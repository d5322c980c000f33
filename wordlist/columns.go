package wordlist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/internal/message"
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
		for _, cell := range column(t.rows, c) {
			rows = append(rows, row{cells: []string{cell}})
		}
	}
	t.rows, t.names = rows, nil
}

// chooseColumns returns the column of words, and that of hints or -1.
func (t *table) chooseColumns(o Options) (words, hints int, err error) {
	if words, err = t.findColumn(o.Column); err != nil {
		return 0, 0, err
	}
	if hints, err = t.findColumn(o.HintColumn); err != nil {
		return 0, 0, err
	}
	if words >= 0 && words == hints {
		return 0, 0, message.Error("read.same_column", "column", t.label(words))
	}
	free := slices.DeleteFunc(t.textColumns(), func(c int) bool { return c == words || c == hints })
	var guessedWords, guessedHints bool
	if words < 0 {
		if words = t.namedColumn(free, wordNames, answerNames); words < 0 {
			words = t.guessWords(free)
			guessedWords = len(free) > 1
		}
		free = slices.DeleteFunc(free, func(c int) bool { return c == words })
	}
	if hints < 0 {
		if hints = t.namedColumn(free, hintNames); hints < 0 {
			hints = t.guessHints(free)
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
	return words, hints, nil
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

// guessWords returns the first column that is most like a list of words.
func (t *table) guessWords(free []int) int {
	best, least := 0, 100
	for _, c := range free {
		cells, faults := column(t.sample(), c), 0
		for weight, fault := range []bool{
			share(cells, func(s string) bool { return countWords(s) > 3 }) > 0.5, // definitions
			len(cells) > 3 && countDistinct(cells)*2 <= len(cells),               // categories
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
func (t *table) guessHints(free []int) int {
	for _, c := range free {
		isCode := func(s string) bool {
			return hasDigit(s) && countWords(s) == 1 || strings.Contains(s, "://") || isNamed(grammarNames, s)
		}
		if !isNamed(bookkeepingNames, t.name(c)) && share(column(t.sample(), c), isCode) < 0.9 {
			return c
		}
	}
	return -1
}

func countDistinct(cells []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(cells))))
}

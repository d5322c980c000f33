package wordlist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// sampleRows is how many rows the guesses look at.
const sampleRows = 2000

// A table is what every format is parsed into. A plain list has one column.
type table struct {
	rows  []row
	names []string // of the columns, if the file names them
	cells int

	// exact says that the format tells data from titles, so no row is either.
	exact bool
	// html says that the format declares its cells to be HTML.
	html bool
	// ignored has the columns that the format declares to be bookkeeping.
	ignored []int

	options                Options
	errorCells, noPictures skipped
	// clozeColumn, if set, is the one whose words were taken from sentences.
	clozeColumn *int
	// clozeBytes counts the sentences, each once for every word that is taken from it.
	clozeBytes int
	// unwrappedLines counts the lines of several words that end in no separator, and runBegun is true after any such line.
	unwrappedLines int
	runBegun       bool
	// paired says that a mark stood between each word and its hint, so the second column is hints whatever it holds.
	paired bool

	// lastTitle is the title just above the words.
	title, lastTitle, lang string
	sheets                 []string
	notices                []notice
}

// A row has at least one cell that is not blank.
type row struct {
	cells []string
	// gap and ruled say that a blank line or a line of dashes follows.
	gap, ruled bool
	// heading says that the row is known to be one.
	heading bool
	// gapped, if set, is the hint: the sentence from which the word was taken.
	gapped *string
}

func newTable(o Options) *table { return &table{options: o} }

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(c string) bool { return c == "" })
}

// add appends a row, taking over the slice. A blank row or a rule only marks the row above.
func (t *table) add(cells ...string) error {
	if at := slices.IndexFunc(cells, hasCloze); at >= 0 {
		return t.addClozes(cells, at)
	}
	return t.addPlain(cells)
}

// errorValues are what spreadsheets show for a formula that failed.
const errorValues = " #N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL! #SPILL! #CALC! #ERROR! "

func isErrorValue(cell string) bool {
	return strings.HasPrefix(cell, "#") && isAmong(errorValues, cell) || len(cell) == 7 && strings.HasPrefix(cell, "Err:5")
}

func (t *table) addPlain(cells []string) error {
	if t.cells += len(cells); t.cells > maxCells {
		return errTooWide
	}
	blank, rule := true, true
	for i := range cells {
		cells[i] = clean(cells[i], t.html)
		if isErrorValue(cells[i]) {
			t.errorCells.add(cells[i])
			cells[i] = ""
		}
		blank = blank && cells[i] == ""
		rule = rule && isRule(cells[i])
	}
	switch {
	case !blank && !rule:
		// Titles and duplicates are still among the rows; list applies the exact limit.
		if len(t.rows) > MaxEntries+maxTitleRows {
			return errTooMany
		}
		t.rows = append(t.rows, row{cells: cells})
	case len(t.rows) > 0:
		last := &t.rows[len(t.rows)-1]
		last.gap, last.ruled = last.gap || blank, last.ruled || !blank
	}
	return nil
}

func isRule(cell string) bool {
	return cell == "" || len(cell) >= 3 && strings.Trim(cell, "-=_*:+~─━ ") == ""
}

func (t *table) sample() []row { return t.rows[:min(len(t.rows), sampleRows)] }

func (t *table) width() int {
	n := len(t.names)
	for _, r := range t.rows {
		n = max(n, len(r.cells))
	}
	return min(n, maxColumns)
}

// column returns the cells of a column that are not blank.
func column(rows []row, c int) []string {
	var cells []string
	for _, r := range rows {
		if cell := r.cell(c); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// share returns the part of items for which is holds, and 0 if there are none.
func share[T any](items []T, is func(T) bool) float64 {
	n := 0
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return float64(n) / float64(max(len(items), 1))
}

func (t *table) notify(option, id string, args ...any) {
	t.notices = append(t.notices, notice{message.New(id, args...), option})
}

// skipped collects things of one kind that were left out, for a single notice.
type skipped struct {
	count    int
	examples []string
}

func (s *skipped) add(text string) {
	if s.count++; len(s.examples) < 3 {
		s.examples = append(s.examples, quote(text))
	}
}

func (s *skipped) report(t *table, option, id string) {
	examples := strings.Join(s.examples, ", ")
	if s.count > len(s.examples) {
		examples += ", …"
	}
	if s.count > 0 {
		t.notify(option, id, "n", s.count, "examples", examples)
	}
}

// quote shortens text for a message.
func quote(text string) string { return strconv.Quote(usertext.Shorten(text, 40)) }

package wordlist

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// A sheet is one of a workbook's, unread.
type sheet struct {
	name          string
	hidden        bool
	hiddenColumns map[int]bool
	read          func(add func(sheetRow) error) error
}

type sheetRow struct {
	cells  []string
	hidden bool
}

// prefaceName finds the names that people give to a sheet about the workbook.
var prefaceName = pattern(`(?i)^\W*(read ?_?me|instructions?|how to|about|info(rmation)?|help|notes?|cover|intro(duction)?|` +
	`start here|contents|licen[cs]e|l[eé]eme|instrucciones|lisez[- ]moi|consignes|lies ?mich|anleitung|hinweise)\b`)

// chooseSheet reads the sheet that was asked for, or else the first visible one that is a list.
func chooseSheet(sheets []sheet, o Options) (*table, error) {
	var visible, lists []string
	for _, s := range sheets {
		if !s.hidden {
			visible = append(visible, s.name)
		}
		if !s.hidden && !prefaceName().MatchString(s.name) {
			lists = append(lists, s.name)
		}
	}
	chosen, t, err := findSheet(sheets, visible, o)
	if err != nil {
		return nil, err
	}
	if len(visible) > 1 {
		t.sheets = lists
	}
	if len(visible) > 1 && o.Sheet == "" {
		t.notify("sheet", "notice.one_sheet", "sheet", quote(chosen), "sheets", quoteSome(visible))
	}
	return t, nil
}

func findSheet(sheets []sheet, visible []string, o Options) (name string, _ *table, _ error) {
	if o.Sheet != "" {
		at := slices.IndexFunc(sheets, func(s sheet) bool { return strings.EqualFold(strings.TrimSpace(s.name), strings.TrimSpace(o.Sheet)) })
		number, _ := strconv.Atoi(o.Sheet)
		if at < 0 && number >= 1 && number <= len(visible) {
			at = slices.IndexFunc(sheets, func(s sheet) bool { return s.name == visible[number-1] })
		}
		if at < 0 {
			return "", nil, message.Error("read.no_sheet", "name", quote(o.Sheet), "sheets", quoteSome(visible))
		}
		t, err := sheets[at].table(o)
		return sheets[at].name, t, err
	}
	var preface *table
	for _, s := range sheets {
		if s.hidden {
			continue
		}
		t, err := s.table(o)
		switch {
		case err != nil:
			return "", nil, err
		case len(t.rows) == 0:
		case !prefaceName().MatchString(s.name) && !t.isProse():
			return s.name, t, nil
		case preface == nil:
			name, preface = s.name, t
		}
	}
	return name, cmp.Or(preface, newTable(o)), nil
}

func quoteSome(names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), 12)] {
		quoted = append(quoted, quote(name))
	}
	if len(names) > len(quoted) {
		quoted = append(quoted, "…")
	}
	return strings.Join(quoted, ", ")
}

// isProse is true of a few sentences, each in a row of its own.
func (t *table) isProse() bool {
	isSentence := func(r row) bool { return len(r.filled()) == 1 && countWords(r.filled()[0]) > 5 }
	return len(t.rows) < 30 && share(t.rows, isSentence) >= 0.5
}

func (s sheet) table(o Options) (*table, error) {
	t := newTable(o)
	var hiddenRows skipped
	hiddenColumns := map[int]bool{}
	err := s.read(func(r sheetRow) error {
		if o.KeepHidden {
			return t.add(r.cells...)
		}
		if r.hidden {
			if !isBlankRow(r.cells) {
				hiddenRows.add(clean(row{cells: r.cells}.filled()[0], false))
			}
			return nil
		}
		for c := range min(len(r.cells), maxColumns) {
			if s.hiddenColumns[c] && r.cells[c] != "" {
				r.cells[c], hiddenColumns[c] = "", true
			}
		}
		return t.add(r.cells...)
	})
	hiddenRows.report(t, "keep-hidden", "notice.hidden_rows")
	var letters []string
	for _, c := range slices.Sorted(maps.Keys(hiddenColumns)) {
		letters = append(letters, columnLetter(c))
	}
	if letters != nil {
		t.notify("keep-hidden", "notice.hidden_columns", "n", len(letters), "columns", strings.Join(letters, ", "))
	}
	return t, err
}

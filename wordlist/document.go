package wordlist

import (
	"slices"
	"strings"
)

// A block is a paragraph of a document, or a row of one of its tables.
type block struct {
	cells []string
	kind  blockKind
}

type blockKind int

const (
	paragraph blockKind = iota
	heading
	listItem
	subItem // an item of a list within a list
	remark  // text that is known not to be of the list
	tableRow
	tableHeader
)

func (b block) text() string {
	cells := slices.Clone(b.cells)
	for i, cell := range cells {
		if b.kind >= tableRow && len(cells) > 1 {
			cells[i] = strings.Join(strings.Fields(cell), " ")
		}
	}
	return strings.TrimRight(strings.Join(cells, "\t"), " \t\n")
}

// maxLayoutRows is the most rows of a table that only arranges a page. A longer one has an entry in each row.
const maxLayoutRows = 4

// holdsLists is true of a row that only lays lists out in columns, with a whole list in each cell.
func (b block) holdsLists() bool {
	const mostLists = 12
	isEntry := func(cell string) bool { return !isBlank(cell) && strings.Count(strings.TrimSpace(cell), "\n") < 2 }
	return b.kind == tableRow && len(b.cells) > 1 && len(b.cells) <= mostLists && !slices.ContainsFunc(b.cells, isEntry)
}

// sideBySide makes a row of the first lines of some texts, a row of their second lines, and so on.
func sideBySide(texts []string) string {
	var rows strings.Builder
	rest := slices.Clone(texts)
	cells := make([]string, len(texts))
	for slices.Max(rest) != "" {
		for i := range rest {
			cells[i], rest[i], _ = strings.Cut(rest[i], "\n")
		}
		rows.WriteString(strings.Join(cells, "\t") + "\n")
	}
	return strings.TrimRight(rows.String(), " \t\n")
}

func isPair(line string) bool { return len(cutGloss(line, glossMarks)) > 1 }

func isSentence(line string) bool {
	words := countWords(line)
	return !isPair(line) && (words > 6 || words > 1 && strings.ContainsAny(line[len(line)-1:], ".!?:"))
}

// parseDocument reads the words of a document. They are in its tables if those have much of
// its text. Otherwise they are anywhere but in the sentences that stand around a list.
func parseDocument(blocks []block, o Options) (*table, error) {
	counts := map[blockKind]int{}
	for _, b := range blocks {
		if !isBlankRow(b.cells) {
			counts[b.kind]++
		}
	}
	inTables := counts[tableRow] > 1 && counts[tableRow] >= (counts[paragraph]+counts[listItem])/2
	inLists := counts[listItem] > 1 && counts[listItem] >= counts[paragraph]/2
	var text strings.Builder
	var aside skipped
	headers := 0
	for i, b := range blocks {
		line := b.text()
		if counts[tableRow] <= maxLayoutRows && b.holdsLists() {
			line = sideBySide(b.cells)
		}
		isProse := b.kind == paragraph && (inTables || inLists && isSentence(line)) || b.kind == listItem && inTables
		if isProse && (i == 0 && countWords(line) <= 8 || countWords(line) <= 3 && isHeading(line)) {
			b.kind, isProse = heading, false
		}
		if b.kind == tableHeader {
			headers++
		}
		switch {
		case line == "":
		case (isProse || b.kind == remark || b.kind == tableHeader && headers > 1) && !o.KeepComments:
			aside.add(clean(line, false))
			continue
		case b.kind == heading && !endsInColon(line):
			line += ":"
		case b.kind == tableHeader && headers == 1:
			line += "\n---"
		}
		text.WriteString(line + "\n")
	}
	t, err := parseText(text.String(), o)
	if err == nil {
		aside.report(t, "keep-comments", "notice.aside")
	}
	return t, err
}

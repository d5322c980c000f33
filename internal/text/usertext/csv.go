package usertext

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
)

// CSV returns rows as a file in which a spreadsheet finds no formula. Text
// beyond ASCII gets a byte order mark, without which Excel garbles it.
func CSV(rows [][]string) []byte {
	var b bytes.Buffer
	w := csv.NewWriter(&b)
	for _, row := range rows {
		row = slices.Clone(row)
		for i, cell := range row {
			if startsFormula(cell) {
				row[i] = "'" + cell
			}
		}
		_ = w.Write(row) // writing to a buffer cannot fail
	}
	w.Flush()
	if bytes.ContainsFunc(b.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), b.Bytes()...)
	}
	return b.Bytes()
}

// startsFormula counts the full-width signs too, which East Asian spreadsheets take for the plain ones.
func startsFormula(cell string) bool {
	return strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0
}

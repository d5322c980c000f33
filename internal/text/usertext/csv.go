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
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
				row[i] = "'" + cell
			}
		}
		_ = w.Write(row) // a buffer takes all
	}
	w.Flush()
	if bytes.ContainsFunc(b.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), b.Bytes()...)
	}
	return b.Bytes()
}

package print

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/text/usertext"
)

// writeCSV writes each grid, then its title and words, then the keys, with empty lines between.
func writeCSV(b *bytes.Buffer, s *Sheet) error {
	var rows [][]string
	for _, side := range s.sides() {
		if side.IsKey {
			rows = append(rows, []string{
				side.Label, s.Locale.Text("sheet.start_row"), s.Locale.Text("sheet.start_column"),
				s.Locale.Text("sheet.end_row"), s.Locale.Text("sheet.end_column"),
			})
		} else {
			rows = slices.Concat(rows, side.Grid, [][]string{nil, {strings.TrimSuffix(side.Title+", "+side.Label, ", ")}})
		}
		for i, item := range side.Items {
			row := []string{item}
			if side.IsKey {
				w := side.Words[i]
				row = append(row, strconv.Itoa(w.Start.Row), strconv.Itoa(w.Start.Column), strconv.Itoa(w.End.Row), strconv.Itoa(w.End.Column))
			}
			rows = append(rows, row)
		}
		for _, note := range side.Notes {
			rows = append(rows, []string{note})
		}
		rows = append(rows, nil)
	}
	b.Write(usertext.CSV(rows[:len(rows)-1]))
	return nil
}

package worksheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/hangman/hangman/wordsearch"
)

func writeText(b *bytes.Buffer, s *Sheet) error {
	spaces := strings.NewReplacer("\u00a0", " ", "\u2003", "   ")
	for i, side := range s.sides() {
		if i > 0 {
			b.WriteString("\n")
		}
		if side.IsKey {
			fmt.Fprintf(b, "%s\n\n", side.Label)
			writeAnswers(b, side)
		} else {
			fmt.Fprintf(b, "%s\n\n", strings.TrimSuffix(side.Title+", "+side.Label, ", "))
			for _, row := range side.Grid {
				cells := make([]string, len(row))
				for j, cell := range row {
					cells[j] = cmp.Or(cell, " ")
				}
				fmt.Fprintln(b, strings.TrimRight(strings.Join(cells, " "), " "))
			}
			fmt.Fprintf(b, "\n%s\n", strings.Join(side.Items, "\n"))
		}
		if len(side.Notes) > 0 {
			fmt.Fprintf(b, "\n%s\n", spaces.Replace(strings.Join(side.Notes, "\n")))
		}
	}
	return nil
}

func writeAnswers(b *bytes.Buffer, key side) {
	ways := [...]string{
		wordsearch.East: "right", wordsearch.South: "down", wordsearch.SouthEast: "down and right", wordsearch.SouthWest: "down and left",
		wordsearch.West: "left", wordsearch.North: "up", wordsearch.NorthWest: "up and left", wordsearch.NorthEast: "up and right",
	}
	table := tabwriter.NewWriter(b, 0, 0, 2, ' ', 0)
	for i, w := range key.Words {
		fmt.Fprintf(table, "%s\trow %d, column %d\t%s\n", key.Items[i], w.Start.Row, w.Start.Column, ways[w.Direction()])
	}
	_ = table.Flush() // a buffer takes all
}

// writeJSON writes one object, or an array of them for several copies.
func writeJSON(b *bytes.Buffer, s *Sheet) error {
	type document struct {
		Title string `json:"title"`
		*wordsearch.Puzzle
		Clues map[string]string `json:"clues,omitempty"`
	}
	documents := make([]document, len(s.Puzzles))
	for i, p := range s.Puzzles {
		documents[i] = document{s.Title, p, s.Clues}
	}
	if len(documents) == 1 {
		return json.NewEncoder(b).Encode(documents[0])
	}
	return json.NewEncoder(b).Encode(documents)
}

// writeCSV writes each grid, then its title and words, then the keys, with empty lines between.
func writeCSV(b *bytes.Buffer, s *Sheet) error {
	var rows [][]string
	for _, side := range s.sides() {
		if side.IsKey {
			rows = append(rows, []string{side.Label, "Start row", "Start column", "End row", "End column"})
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
	b.Write(CSV(rows[:len(rows)-1]))
	return nil
}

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

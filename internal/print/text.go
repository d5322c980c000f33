package print

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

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

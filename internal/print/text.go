package print

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/hangman/hangman/internal/message"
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
			writeAnswers(b, side, s.Locale)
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

func writeAnswers(b *bytes.Buffer, key side, locale *message.Locale) {
	ways := [...]string{
		wordsearch.East:      "sheet.way.east",
		wordsearch.South:     "sheet.way.south",
		wordsearch.SouthEast: "sheet.way.south_east",
		wordsearch.SouthWest: "sheet.way.south_west",
		wordsearch.West:      "sheet.way.west",
		wordsearch.North:     "sheet.way.north",
		wordsearch.NorthWest: "sheet.way.north_west",
		wordsearch.NorthEast: "sheet.way.north_east",
	}
	table := tabwriter.NewWriter(b, 0, 0, 2, ' ', 0)
	for i, w := range key.Words {
		start := locale.Text("sheet.cell", "row", w.Start.Row, "column", w.Start.Column)
		fmt.Fprintf(table, "%s\t%s\t%s\n", key.Items[i], start, locale.Text(ways[w.Direction()]))
	}
	_ = table.Flush() // a buffer takes all
}

package print

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordsearch"
)

// directionIDs has the message that names each direction.
var directionIDs = [...]string{
	wordsearch.East:      "sheet.way.east",
	wordsearch.South:     "sheet.way.south",
	wordsearch.SouthEast: "sheet.way.south_east",
	wordsearch.SouthWest: "sheet.way.south_west",
	wordsearch.West:      "sheet.way.west",
	wordsearch.North:     "sheet.way.north",
	wordsearch.NorthWest: "sheet.way.north_west",
	wordsearch.NorthEast: "sheet.way.north_east",
}

// writeText writes each grid with its words, and each key as a table.
func writeText(_ context.Context, b *bytes.Buffer, s *Sheet) error {
	plainSpaces := strings.NewReplacer(betweenBlanks, " ", betweenWords, "   ")
	for i, sec := range s.sections() {
		if i > 0 {
			b.WriteString("\n")
		}
		switch {
		case sec.Tasks != nil:
			writeTextTasks(b, sec)
		case sec.IsKey:
			writeTextKey(b, sec, s.Locale)
		default:
			writeTextPuzzle(b, sec)
		}
		if len(sec.Notes) > 0 {
			fmt.Fprintf(b, "\n%s\n", plainSpaces.Replace(strings.Join(sec.Notes, "\n")))
		}
	}
	return nil
}

func writeTextTasks(b *bytes.Buffer, sec section) {
	fmt.Fprintf(b, "%s\n\n", sec.heading())
	for _, t := range sec.Tasks {
		fmt.Fprintln(b, strings.TrimSpace(fmt.Sprintf("%d. %s    %s", t.Number, t.pattern(), t.fullClue())))
	}
}

func writeTextPuzzle(b *bytes.Buffer, sec section) {
	fmt.Fprintf(b, "%s\n\n", sec.heading())
	width := 0 // of a cell, where some hold several characters
	for _, cell := range slices.Concat(sec.Grid...) {
		if sec.NativeLetters {
			width = max(width, utf8.RuneCountInString(cell))
		}
	}
	for _, row := range sec.Grid {
		cells := make([]string, len(row))
		for j, cell := range row {
			cells[j] = fmt.Sprintf("%-*s", width, cmp.Or(cell, " "))
		}
		fmt.Fprintln(b, strings.TrimRight(strings.Join(cells, " "), " "))
	}
	fmt.Fprintf(b, "\n%s\n", strings.Join(sec.Items, "\n"))
}

func writeTextKey(b *bytes.Buffer, key section, locale *message.Locale) {
	fmt.Fprintf(b, "%s\n\n", key.Label)
	table := tabwriter.NewWriter(b, 0, 0, 2, ' ', 0)
	for i, w := range key.Words {
		start := locale.Text("sheet.cell", "row", w.Start.Row, "column", w.Start.Column)
		direction := locale.Text(directionIDs[w.Direction()])
		fmt.Fprintf(table, "%s\t%s\t%s\n", key.Items[i], start, direction)
	}
	_ = table.Flush() // writing to a buffer cannot fail
}

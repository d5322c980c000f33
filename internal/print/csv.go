package print

import (
	"bytes"
	"context"
	"strconv"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// writeCSV writes each grid, then its title and words, then the keys, with empty lines between.
func writeCSV(_ context.Context, b *bytes.Buffer, s *Sheet) error {
	var rows [][]string
	for i, sec := range s.sections() {
		if i > 0 {
			rows = append(rows, nil)
		}
		switch {
		case sec.Tasks != nil:
			rows = append(rows, taskRows(sec)...)
		case sec.IsKey:
			rows = append(rows, keyRows(sec, s.Locale)...)
		default:
			rows = append(rows, puzzleRows(sec)...)
		}
		for _, note := range sec.Notes {
			rows = append(rows, []string{note})
		}
	}
	b.Write(usertext.CSV(rows))
	return nil
}

func taskRows(sec section) [][]string {
	rows := [][]string{{sec.heading()}}
	for _, t := range sec.Tasks {
		rows = append(rows, []string{strconv.Itoa(t.Number), t.pattern(), t.fullClue()})
	}
	return rows
}

func puzzleRows(sec section) [][]string {
	var rows [][]string
	rows = append(rows, sec.Grid...)
	rows = append(rows, nil, []string{sec.heading()})
	for _, item := range sec.Items {
		rows = append(rows, []string{item})
	}
	return rows
}

func keyRows(key section, locale *message.Locale) [][]string {
	rows := [][]string{{
		key.Label,
		locale.Text("sheet.start_row"), locale.Text("sheet.start_column"),
		locale.Text("sheet.end_row"), locale.Text("sheet.end_column"),
	}}
	for i, w := range key.Words {
		rows = append(rows, []string{
			key.Items[i],
			strconv.Itoa(w.Start.Row), strconv.Itoa(w.Start.Column),
			strconv.Itoa(w.End.Row), strconv.Itoa(w.End.Column),
		})
	}
	return rows
}

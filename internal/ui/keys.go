package ui

import (
	"slices"

	"github.com/hangman/hangman/protocol"
)

// KeyTable returns the rows of a keyboard whose keys have places, or else nil. A gap is a zero key.
// Keys with no place fill further rows.
func KeyTable(keys []protocol.Key) [][]protocol.Key {
	var rows, columns int
	var loose []protocol.Key
	for _, key := range keys {
		rows, columns = max(rows, key.Row), max(columns, key.Column)
		if key.Row < 1 || key.Column < 1 {
			loose = append(loose, key)
		}
	}
	if rows == 0 || columns == 0 || max(rows, columns) > len(keys) {
		return nil
	}
	table := make([][]protocol.Key, rows)
	for i := range table {
		table[i] = make([]protocol.Key, columns)
	}
	for _, key := range keys {
		if key.Row > 0 && key.Column > 0 {
			table[key.Row-1][key.Column-1] = key
		}
	}
	return slices.AppendSeq(table, slices.Chunk(loose, columns))
}

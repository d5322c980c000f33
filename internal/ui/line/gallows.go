package line

import "strings"

// gallows draws the figure so that every miss adds to it and the last completes it.
func gallows(misses, lives int) string {
	rows := [][]byte{
		[]byte("  +-----+   "),
		[]byte("  |     |   "),
		[]byte("  |         "),
		[]byte("  |         "),
		[]byte("  |         "),
		[]byte("  |         "),
		[]byte("==+=======  "),
	}
	strokes := []struct {
		row, column int
		char        byte
	}{
		{2, 8, 'O'}, {3, 8, '|'}, {4, 8, '|'}, {3, 7, '/'}, {3, 9, '\\'}, {5, 7, '/'},
		{5, 9, '\\'}, {3, 6, '_'}, {3, 10, '_'}, {5, 6, '_'}, {5, 10, '_'}, {2, 9, '\''},
	}
	total := max(lives, 7)
	for _, s := range strokes[:misses*total/lives] {
		rows[s.row][s.column] = s.char
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.TrimRight(string(row), " ")
	}
	return strings.Join(lines, "\n")
}

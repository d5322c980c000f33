package wordlist

import (
	"iter"
	"strings"
)

// splitRows cuts text into rows of cells. It differs from encoding/csv where
// people's files do: a separator may be several characters, and a quote that
// is not closed at the end of its cell is text, so it swallows no lines.
// With the separator "\n" each row has one cell. Comment lines go to comment.
func splitRows(text, separator string, comment func(line string)) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		var pool []string // one allocation serves many rows
		for text != "" {
			if line, rest, _ := strings.Cut(text, "\n"); comment != nil && isComment(line) {
				comment(line)
				text = rest
				continue
			}
			if len(pool) == cap(pool) {
				pool = make([]string, 0, 1024)
			}
			cells := pool[len(pool):]
			for more := true; more && len(cells) <= MaxEntries+maxTitleRows; {
				var cell string
				cell, text, more = cutCell(text, separator)
				cells = append(cells, cell)
			}
			pool = pool[:min(cap(pool), len(pool)+len(cells))]
			if !yield(cells[:len(cells):len(cells)]) {
				return
			}
		}
	}
}

// cutCell returns the first cell, the text after it, and whether the row goes on.
func cutCell(text, separator string) (cell, rest string, more bool) {
	if cell, rest, ok := cutQuoted(strings.TrimLeft(text, " ")); ok {
		if rest = strings.TrimLeft(rest, " "); rest == "" || rest[0] == '\n' {
			return cell, strings.TrimPrefix(rest, "\n"), false
		} else if rest, ok := strings.CutPrefix(rest, strings.TrimLeft(separator, " ")); ok {
			return cell, rest, true
		}
	}
	for i := range len(text) {
		if text[i] == '\n' {
			return text[:i], text[i+1:], false
		}
		if text[i] == separator[0] && strings.HasPrefix(text[i:], separator) {
			return text[:i], text[i+len(separator):], true
		}
	}
	return text, "", false
}

func cutQuoted(text string) (cell, rest string, ok bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", "", false
	}
	for i := 1; ; i += 2 {
		n := strings.IndexByte(text[i:], '"')
		if n < 0 {
			return "", "", false
		}
		if i += n; !strings.HasPrefix(text[i+1:], `"`) {
			return strings.ReplaceAll(text[1:i], `""`, `"`), text[i+1:], true
		}
	}
}

// isComment is not true of a header such as "#,word" or of "#1 cat".
func isComment(line string) bool {
	line = strings.TrimLeft(line, " ")
	if rest, ok := strings.CutPrefix(line, "#"); ok {
		return rest == "" || !strings.ContainsAny(rest[:1], ",;\t|0123456789")
	}
	return strings.HasPrefix(line, "//")
}

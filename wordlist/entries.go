package wordlist

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
)

// list turns the table into entries.
func (t *table) list(o Options) (*List, error) {
	if len(t.rows) == 0 {
		return nil, errEmpty
	}
	if !t.exact {
		t.takeHeader(o)
		t.takeFooter()
	}
	if t.isOneListInColumns(o) {
		t.stackColumns()
		o.Column, o.HintColumn = "", ""
	}
	if len(t.rows) == 0 {
		return nil, message.Error("read.only_header")
	}
	words, hints, err := t.chooseColumns(o)
	if err != nil {
		return nil, err
	}
	entries, err := t.entries(words, hints)
	if err != nil {
		return nil, err
	}
	entries = t.dropDuplicates(entries)
	if len(entries) > MaxEntries {
		return nil, errTooMany
	}
	list := &List{Title: t.title, Lang: t.lang, Entries: entries, Columns: t.columnNames(), notices: t.notices}
	list.Notices = list.NoticesIn("en")
	return list, nil
}

func (t *table) entries(words, hints int) ([]Entry, error) {
	sample := column(t.sample(), words)
	unmark := unmarker(sample)
	isSubheading := headingTest(sample)
	entries := make([]Entry, 0, len(t.rows))
	var wordless, letterless, headings skipped
	for i, r := range t.rows {
		e := Entry{Word: unmark(r.cell(words)), Hint: r.cell(hints)}
		switch {
		case e.Word == "":
			wordless.add(strings.Join(r.filled(), " "))
		case !hasLetter(e.Word):
			letterless.add(e.Word)
		case i > 0 && !t.exact && e.Hint == "" && isSubheading(r.cell(words)),
			len(t.names) > 1 && slices.Equal(r.cells, t.names):
			headings.add(e.Word)
		case isTooLong(e.Word):
			return nil, message.Error("read.long_entry", "entry", quote(e.Word), "most", hangman.MaxLetters)
		default:
			entries = append(entries, e)
		}
	}
	if len(entries) == 0 {
		first := append(letterless.examples, wordless.examples...)[0]
		return nil, message.Error("read.no_letters", "first", first)
	}
	headings.report(t, "notice.headings")
	wordless.report(t, "notice.wordless")
	letterless.report(t, "notice.letterless")
	return entries, nil
}

func hasLetter(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && hangman.IsLetter(string(r)) })
}

func endsInColon(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

func isTooLong(word string) bool {
	const bytesPerLetter = 32 // more than any cluster with its punctuation
	if len(word) <= hangman.MaxLetters || len(word) > hangman.MaxLetters*bytesPerLetter {
		return len(word) > hangman.MaxLetters
	}
	return len(slices.DeleteFunc(hangman.Split(word), func(p string) bool { return !hangman.IsLetter(p) })) > hangman.MaxLetters
}

// dropDuplicates keeps the first of entries that differ only in case, with the first hint among them.
func (t *table) dropDuplicates(entries []Entry) []Entry {
	lower := strings.ToLower
	if slices.ContainsFunc(entries, func(e Entry) bool { return strings.Contains(e.Word, "ı") || strings.Contains(e.Word, "İ") }) {
		lower = func(word string) string { return strings.ToLowerSpecial(unicode.TurkishCase, word) }
	}
	at := make(map[string]int32, len(entries))
	kept := entries[:0]
	var duplicates skipped
	for _, e := range entries {
		key := lower(e.Word)
		if i, seen := at[key]; !seen {
			at[key] = int32(len(kept))
			kept = append(kept, e)
		} else if duplicates.add(e.Word); kept[i].Hint == "" {
			kept[i].Hint = e.Hint
		}
	}
	duplicates.report(t, "notice.duplicates")
	return kept
}

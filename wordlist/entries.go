package wordlist

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// list turns the table into entries.
func (t *table) list(o Options) (*List, error) {
	t.errorCells.report(t, "", "notice.error_cells")
	if len(t.rows) == 0 {
		return nil, errEmpty
	}
	if !t.exact {
		t.takeHeader(o)
	}
	if !t.exact && !o.KeepFooter {
		t.takeFooter()
	}
	if o.Column == "" && o.HintColumn == "" && !t.exact {
		t.stackTables()
	}
	if t.isOneListInColumns(o) {
		t.stackColumns()
		o.Column, o.HintColumn, o.ReadingColumn, o.PictureColumn = "", "", "", ""
	}
	if len(t.rows) == 0 {
		return nil, message.Error("read.only_header")
	}
	chosen, err := t.chooseColumns(o)
	if err != nil {
		return nil, err
	}
	entries, parts, err := t.entries(chosen)
	if err != nil {
		return nil, err
	}
	entries = t.dropDuplicates(entries)
	if len(entries) > MaxEntries {
		return nil, errTooMany
	}
	list := &List{
		Title: t.title, Lang: t.lang, Entries: entries, Columns: t.columnNames(), Sheets: t.sheets, Parts: parts,
		notices: t.notices, header: t.name(chosen.words),
	}
	list.Notices = list.NoticesIn("en")
	return list, nil
}

// A partStart is a heading, and the place of the first entry below it.
type partStart struct {
	title string
	at    int
}

func (t *table) entries(chosen columns) ([]Entry, []Part, error) {
	sample := column(t.sample(), chosen.words)
	unmark := unmarker(sample)
	isSubheading := headingTest(sample)
	mostHaveHints := share(t.sample(), func(r row) bool { return r.cell(chosen.hints) != "" }) >= 0.7
	entries := make([]Entry, 0, len(t.rows))
	starts := []partStart{{title: t.lastTitle}}
	var wordless, letterless, headings, hintless skipped
	for i, r := range t.rows {
		e := t.entryOf(r, chosen)
		written := e.Word
		e.Word = unmark(e.Word)
		isLone := chosen.words > 0 && e.Word == "" && len(r.filled()) == 1 // as a heading beside numbered rows is
		if isLone && (endsInColon(r.filled()[0]) || isHeading(r.filled()[0])) {
			e.Word, written, e.Hint = r.filled()[0], r.filled()[0], ""
		}
		isHeadingRow := r.heading || (i > 0 || len(t.names) > 1) && !t.exact && e.Hint == "" &&
			(isSubheading(written) || mostHaveHints && isHeading(written))
		switch {
		case e.Word == "":
			wordless.add(strings.Join(r.filled(), " "))
		case !hasLetter(e.Word):
			letterless.add(e.Word)
		case isHeadingRow && !t.options.KeepHeadings:
			starts = append(starts, partStart{strings.TrimRight(e.Word, ":： "), len(entries)})
			if !r.heading {
				headings.add(e.Word)
			}
		case len(t.names) > 1 && slices.Equal(r.cells, t.names) && !t.options.KeepHeadings:
			headings.add(e.Word)
		case isTooLong(e.Word):
			return nil, nil, message.Error("read.long_entry", "entry", quote(e.Word), "most", hangman.MaxLetters)
		default:
			entries = append(entries, e)
			if e.Clue() == "" && mostHaveHints && !t.exact {
				hintless.add(e.Word)
			}
		}
	}
	if len(entries) == 0 {
		first := slices.Concat(letterless.examples, wordless.examples, headings.examples, []string{`""`})[0]
		return nil, nil, message.Error("read.no_letters", "first", first)
	}
	headings.report(t, "keep-headings", "notice.headings")
	wordless.report(t, "", "notice.wordless")
	letterless.report(t, "", "notice.letterless")
	t.noPictures.report(t, "", "notice.no_pictures")
	hintless.report(t, "", "notice.hintless")
	return entries, partsOf(entries, starts), nil
}

func (t *table) entryOf(r row, chosen columns) Entry {
	e := Entry{Hint: r.cell(chosen.hints)}
	if lang := r.cell(chosen.hintLangs); lang != "" && e.Hint != "" && hasBuiltins(lang) {
		e.HintLang = lang
	}
	e.Word, e.Reading = cutReading(r.cell(chosen.words))
	if given := r.cell(chosen.readings); given != "" && given != e.Word {
		_, spelt := cutReading(squareBrackets.Replace(given))
		e.Reading = cmp.Or(spelt, given)
	}
	if picture := strings.ReplaceAll(r.cell(chosen.pictures), " ", ""); usertext.IsPicture(picture) {
		e.Picture = picture
	} else if picture != "" {
		t.noPictures.add(picture)
	}
	if r.gapped != nil {
		e.Hint = *r.gapped
	}
	return e
}

// partsOf returns the entries under each heading, if there are several such groups and not too many.
func partsOf(entries []Entry, starts []partStart) (parts []Part) {
	const most = 200
	if len(starts) < 2 || len(starts) > most {
		return nil
	}
	for i, start := range starts {
		end := len(entries)
		if i+1 < len(starts) {
			end = starts[i+1].at
		}
		if end > start.at {
			own := slices.Clone(entries[start.at:end])
			parts = append(parts, Part{Title: start.title, Entries: new(table).dropDuplicates(own)})
		}
	}
	if len(parts) < 2 {
		return nil
	}
	return parts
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
	duplicates.report(t, "", "notice.duplicates")
	return kept
}

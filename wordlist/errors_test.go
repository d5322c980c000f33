package wordlist_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/wordlist"
)

// Programs may rely on the texts in this file. They come from the catalog, so rewording that can break them.

func readError(file string, o wordlist.Options) error {
	_, err := wordlist.Read(strings.NewReader(file), o)
	return err
}

func TestErrorStringsNeverChange(t *testing.T) {
	type options = wordlist.Options
	read := func(file string) error { return readError(file, options{}) }
	const (
		table  = "word,hint\ncat,meows"
		saveAs = "; save the words as plain text, CSV or xlsx"
	)
	for _, c := range []struct {
		err  error
		want string
	}{
		{read(""), "the list is empty; write one word a line"},
		{read("word,hint\n"), "the list has a title or header but no words; write one word a line below it"},
		{
			read("1,2\n3,4"),
			`no entry has a letter (the first is "1"); write one word a line, or choose another column`,
		},
		{
			read("cat\n" + strings.Repeat("é", 201)),
			`the entry "` + strings.Repeat("é", 40) + `…" has more than 200 letters; ` +
				"write one word or short phrase a line",
		},

		{read("\x7fELF\x02\x01\x01"), "this is a binary file, not a word list; save the words as text, CSV or xlsx"},
		{read("%PDF-1.7"), "this is a PDF" + saveAs},
		{read(`{\rtf1`), "this is a rich text document" + saveAs},
		{read("\xd0\xcf\x11\xe0"), "this is an old Office file or one with a password" + saveAs},
		{read("<html><p>cat"), "this is a web page or XML, but not KVTML" + saveAs},
		{read(archive("word/document.xml", 0)), "this is a document or archive, but no xlsx workbook" + saveAs},
		{read(archive("xl/workbook.xml", 1<<31)), "the workbook unpacks to more than 512 MB; save the words as CSV"},
		{read("PK\x03\x04broken"), "the workbook is damaged; open it and save it again, as xlsx or CSV"},

		{read("[\"cat\",\n\"dog\""), "the JSON is broken near line 2 (unexpected EOF); mend it there"},
		{read("<kvtml><e"), "the KVTML is damaged (XML syntax error on line 1: unexpected EOF); save it again"},
		{read(strings.Repeat("[", 1000)), "the file nests more than 100 levels deep; save the words as a flat list"},

		{readError(table, options{Header: "maybe"}), `the header option must be yes or no, not "maybe"`},
		{readError(table, options{Column: "term"}), `there is no column "term"; the columns are word, hint`},
		{readError("cat\ndog", options{Column: "term"}), `there is no column "term"; the list has only one`},
		{
			readError(table, options{Column: "1", HintColumn: "A"}),
			`column A "word" cannot hold both the words and the hints; choose two columns`,
		},
		{
			readError("word,word\ncat,dog", options{Column: "word"}),
			`several columns are named "word"; choose one by its letter or number`,
		},
		{
			readError("cat", options{Encoding: "klingon"}),
			`unknown encoding "klingon"; use a name such as utf-8, utf-16 or windows-1252`,
		},
		{
			readError("caf\xe9", options{Encoding: "utf-8"}),
			"the file is not valid UTF-8; name its real encoding, or none to have it guessed",
		},
	} {
		if c.err == nil || c.err.Error() != c.want {
			t.Errorf("got  %v\nwant %s", c.err, c.want)
		}
	}
}

func TestErrorsKeepTheirCauses(t *testing.T) {
	if err := readError(`["cat"`, wordlist.Options{}); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("JSON that breaks off: got %#v", err)
	}
	if err := readError(`["cat" "dog"]`, wordlist.Options{}); !errors.As(err, new(*json.SyntaxError)) {
		t.Errorf("JSON with no comma: got %#v", err)
	}
	if err := readError("<kvtml><e", wordlist.Options{}); !errors.As(err, new(*xml.SyntaxError)) {
		t.Errorf("XML that breaks off: got %#v", err)
	}
	_, err := wordlist.Read(iotest.ErrReader(io.ErrClosedPipe), wordlist.Options{})
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a reader that fails: got %#v", err)
	}
}

func twoSheets(t *testing.T) string {
	t.Helper()
	book := excelize.NewFile()
	_, sheetErr := book.NewSheet("Other")
	var file strings.Builder
	if err := errors.Join(sheetErr, book.SetCellStr("Sheet1", "A1", "cat"), book.Write(&file)); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestNoticesNeverChange(t *testing.T) {
	const (
		header = `header: skipped the header "word, hint"`
		orAll  = `; the column "all" takes every cell for a word`
	)
	// Each notice is written as its option, a colon and its text.
	for file, want := range map[string][]string{
		"caf\xe9\nth\xe9":            {"encoding: read as windows-1252"},
		"été\nélève\ncaf\xe9":        {"encoding: read as UTF-8 with some windows-1252"},
		"cat dog fox hen pig ox owl": {"separator: split the only line at its spaces"},
		"cat, dog, fox\nhen, ox":     {"column: took every item for a word"},
		"Pets:\ncat\ndog":            {`header: skipped the title "Pets:"`},
		"Name: ____\ncat\ndog":       {`header: skipped the line "Name: ____"`},
		"cat\ndog\nTotal: 2":         {`keep-footer: skipped the footer "Total: 2"`},

		"cat\n# a\ndog":                       {`keep-comments: skipped 1 comment: "a"`},
		"cat\n# a\n# b\ndog":                  {`keep-comments: skipped 2 comments: "a", "b"`},
		"cat\ncat\ndog":                       {`: skipped 1 duplicate: "cat"`},
		"cat\ncat\ncat\ncat\ncat\ndog":        {`: skipped 4 duplicates: "cat", "cat", "cat", …`},
		"cat\n12\ndog":                        {`: skipped 1 entry with no letter: "12"`},
		"cat\n12\n34\ndog":                    {`: skipped 2 entries with no letter: "12", "34"`},
		"cat\ndog\nBirds:\nhen":               {`keep-headings: skipped 1 heading: "Birds:"`},
		"cat\ndog\nBirds:\nhen\nFish:\ncod":   {`keep-headings: skipped 2 headings: "Birds:", "Fish:"`},
		"word,hint\n,hoots\ncat,meows":        {header, `: skipped 1 row with no word: "hoots"`},
		"word,hint\n,hoots\n,moos\ncat,meows": {header, `: skipped 2 rows with no word: "hoots", "moos"`},

		"cat\tit meows\ndog\tit barks":       {"column: took words from column A and hints from column B"},
		"cat\tchat\tgato\ndog\tchien\tperro": {"column: took words from column A and hints from column B" + orAll},
		"word,French\ncat,chat": {
			`header: skipped the header "word, French"`, `hint-column: took hints from column B "French"`,
		},
		"English,French,hint\ncat,chat,meows": {
			`header: skipped the header "English, French, hint"`, `column: took words from column A "English"`,
		},

		`{"pets":["cat"],"birds":["hen"]}`: {`: joined the lists "pets, birds"`},
		`{"words":["cat"],"tags":["pet"]}`: {`: read only "words" of the lists "words, tags"`},
		twoSheets(t):                       {`sheet: read only "Sheet1" of the sheets "Sheet1", "Other"`},
	} {
		list, err := wordlist.Read(strings.NewReader(file), wordlist.Options{})
		if err != nil {
			t.Errorf("%.60q: %v", file, err)
			continue
		}
		var got []string
		for _, notice := range list.Notices {
			got = append(got, notice.Option+": "+notice.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%.60q:\ngot  %q\nwant %q", file, got, want)
		}
	}
}

//go:build linux

package bounds

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/hangman/hangman/wordlist"
)

// A costly request has its body made only when it is sent. Status 0 allows success, or a refusal for taking too long.
type costly struct {
	route  string
	body   func() any
	status int
	text   string
}

func (c costly) check(t testing.TB, got answer) {
	t.Helper()
	switch {
	case c.status != 0:
		got.want(t, c.status, c.text)
	case got.status == http.StatusOK, got.status == http.StatusCreated:
	default:
		got.want(t, http.StatusUnprocessableEntity, "too long to")
	}
}

func list(item string, count int) string { return "[" + strings.Repeat(item+",", count-1) + item + "]" }

func sending(body string) func() any { return func() any { return body } }

func uploading(b func() book) func() any { return func() any { return object{"file": b().file()} } }

// packing sends a document in which one text is repeated to some megabytes.
func packing(name, frame, text string, megabytes float64) func() any {
	return func() any {
		content := fmt.Sprintf(frame, filling(text, megabytes))
		kind := map[string]string{"content.xml": "application/vnd.oasis.opendocument.spreadsheet"}[name]
		return object{"file": archive("mimetype", kind, name, content)}
	}
}

func typing(text string) func() any {
	return func() any { return object{"file": []byte(filling(text, 3))} }
}

func printing(format string, words []wordlist.Entry, size string, copies int) func() any {
	return func() any {
		return object{"entries": words, "size": size, "copies": copies, "format": format, "key": "yes", "clues": true}
	}
}

const (
	rooms, read, worksheets = "POST /rooms", "POST /lists/read", "POST /worksheets"
	refused                 = http.StatusUnprocessableEntity
	bloated                 = "too many cells, texts or styles"
)

var costlyRequests = map[string]costly{
	"two million zeros": {rooms, sending(`{"entries":` + list("0", 2e6) + "}"), refused, "at most 100000 items"},
	"zeros in depth":    {rooms, sending(`{"entries":[` + list("0", 2e6) + "]}"), refused, "at most 400000 items"},
	"the most faults":   {rooms, sending(`{"entries":` + list(`{"a":0,"b":0,"c":0}`, 99_000) + "}"), refused, "word"},
	"the most entries":  {route: rooms, body: func() any { return object{"entries": withHints(entries(1, 1e5), "")} }},

	"too many lines":    {rooms, typing("a\n"), refused, "more than 400"},
	"one letter a line": {route: rooms, body: func() any { return object{"file": []byte(filling("a\n", 0.79))} }},
	"empty cells":       {route: read, body: typing("cat" + strings.Repeat(",", 900) + "\n")},
	"one line of words": {read, typing("a,"), refused, "more than 400"},
	"lines of words":    {route: read, body: func() any { return object{"file": []byte(filling("a,b,c,d,e,f,g,h\n", 0.79))} }},
	"empty JSON":        {read, func() any { return object{"file": []byte(list("{}", 399_000))} }, refused, "empty"},

	"the longest workbook": {route: rooms, body: uploading(longestBook)},
	"empty paragraphs":     {read, packing("word/document.xml", "<d>%s</d>", "<p/>", 30), refused, "more than 400"},
	"one long paragraph":   {read, packing("word/document.xml", "<p>%s</p>", "<t>cat </t>", 30), refused, ""},
	"repeated cells": {read, packing("content.xml", "<table>%s</table>",
		`<table-row><table-cell number-columns-repeated="9999"><p>a</p></table-cell></table-row>`, 1), refused, "too many cells"},
	"the most YAML": {route: read, body: func() any { return object{"file": []byte(strings.Repeat("- word: a\n", 130_000))} }},
	"nested Markdown": {read, func() any {
		return object{"file": []byte("# a\n- a\n" + strings.Repeat("[a](<", 13_000) + "\n" + strings.Repeat("> ", 30_000))}
	}, refused, ""},
	"many clozes":          {read, typing(strings.Repeat("{{c1::a}} and ", 30) + "\n"), refused, "more than 400"},
	"empty shared strings": {rooms, uploading(func() book { return book{texts: filling("<si/>", 30)} }), refused, bloated},
	"empty styles":         {read, uploading(func() book { return book{styles: filling("<xf/>", 30)} }), refused, bloated},
	"the most styles":      {route: read, body: uploading(func() book { return book{styles: filling("<xf/>", 1.3)} })},
	"the most texts":       {route: read, body: uploading(func() book { return book{texts: filling("<si/>", 3.4)} })},
	"the most runs": {route: read, body: uploading(func() book {
		return book{texts: strings.Repeat("<si>"+filling("<r/>", 0.9)+"</si>", 3)}
	})},
	"the most cells": {route: read, body: uploading(func() book {
		return book{rows: "<row>" + filling("<c/>", 11) + "</row>"}
	})},
	"attributes": {read, uploading(func() book { return book{rows: "<row" + filling(` a=""`, 30) + "/>"} }), refused, bloated},
	"depth":      {read, uploading(func() book { return book{rows: filling("<v>", 8)} }), refused, bloated},
	"the last column": {read, uploading(func() book {
		return book{rows: numbered(`<row r="%d"><c r="XFD%[1]d"><v>1</v></c></row>`, 3, 3000)}
	}), refused, "too many cells"},
	"one long text in every cell": {read, uploading(func() book {
		row := `<row r="3">` + strings.Repeat(`<c t="s"><v>2</v></c>`, 10) + "</row>"
		return book{texts: "<si><t>" + filling("a", 0.5) + "</t></si>", rows: strings.Repeat(row, 1000)}
	}), refused, bloated},
	"33 MB unpacked": {read, uploading(func() book {
		return book{rows: filling("<row/>"+strings.Repeat(" ", 1000), 34)}
	}), refused, "unpacks to more than 32 MB"},
	"a large picture": {read, uploading(func() book { return book{picture: filling("\x00", 40)} }), http.StatusOK, "dog"},

	"60 large copies":      {worksheets, printing("pdf", entries(1, 400), "60", 60), refused, "fewer"},
	"60 copies as a page":  {route: worksheets, body: printing("html", entries(1, 100), "60", 60)},
	"60 copies as text":    {route: worksheets, body: printing("text", entries(1, 20), "100", 60)},
	"60 copies as CSV":     {route: worksheets, body: printing("csv", entries(1, 20), "100", 60)},
	"the heaviest PDF":     {route: worksheets, body: printing("pdf", entries(1, 60), "40", 60)},
	"a PNG of 100 by 100":  {route: worksheets, body: printing("png", entries(1, 800), "100", 1)},
	"long clues in a PNG":  {route: worksheets, body: printing("png", withHints(entries(1, 500), filling("a b ", 9e-4)), "100", 1)},
	"long clues in an SVG": {route: worksheets, body: printing("svg", withHints(entries(1, 500), filling("a b ", 9e-4)), "100", 1)},
	"joined letters":       {route: worksheets, body: printing("pdf", withHints(entries(1, 500), filling("بت", 3e-4)), "100", 1)},
	"the largest mask":     {route: worksheets, body: func() any { return object{"list": "en/easy", "mask": largestMask()} }},
	"a grid of one letter": {route: worksheets, body: func() any {
		words := entries(1, 2000)
		for i := range words {
			words[i].Word = strings.Repeat("a", 30) + words[i].Word
		}
		return object{"entries": words, "grid": strings.Repeat(strings.Repeat("a", 100)+"\n", 100), "allow_missing": true}
	}},
}

func TestNoRequestTakesTooMuchMemory(t *testing.T) {
	for name, request := range costlyRequests {
		t.Run(name, func(t *testing.T) {
			s, body := start(t), request.body()
			s.within(mostPerRequest, func() {
				request.check(t, s.call(request.route, "", body))
			})
		})
	}
}

package wordlist

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strings"
)

// A dialect names the elements of a word processor's format.
type dialect struct {
	paragraphs []string
	// run holds a paragraph's characters. If it is "", the paragraph itself does.
	run, row, cell, reading string
	// characters has what each empty element stands for.
	characters map[string]string
	skipped    []string
	// kindOf returns what an element makes of the paragraph that it begins or is in.
	kindOf func(xml.StartElement) blockKind
}

// headingStyle finds Word's styles by their ids, which are in the writer's language.
var headingStyle = pattern(`(?i)^(heading|title|subtitle|titre|t.?tulo|titolo|titel|.?berschrift|kop|rubrik|nag.?.?wek)`)

var wordDocument = dialect{
	paragraphs: []string{"p"}, run: "t", row: "tr", cell: "tc", reading: "rt",
	characters: map[string]string{"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"},
	skipped:    []string{"tabs", "del", "moveFrom", "Fallback", "pPrChange"},
	kindOf: func(e xml.StartElement) blockKind {
		style := attribute(e, "val")
		switch name := e.Name.Local; {
		case name == "pStyle" && headingStyle().MatchString(style):
			return heading
		case name == "ilvl" && style != "0":
			return subItem
		case name == "numId" && style != "0", name == "pStyle" && strings.HasPrefix(style, "List"):
			return listItem
		}
		return paragraph
	},
}

var openDocument = dialect{
	paragraphs: []string{"p", "h"}, row: "table-row", cell: "table-cell", reading: "ruby-text",
	characters: map[string]string{"tab": "\t", "line-break": "\n", "s": " "},
	skipped:    []string{"annotation", "note", "tracked-changes", "table-of-content", "automatic-styles", "desc", "title"},
	kindOf: func(e xml.StartElement) blockKind {
		switch name := e.Name.Local; {
		case name == "h", name == "p" && attribute(e, "style-name") == "Title":
			return heading
		case name == "list-item":
			return listItem
		}
		return paragraph
	},
}

// A writingReader gathers the paragraphs and rows of a text document.
type writingReader struct {
	dialect
	blocks     []block
	mostBlocks int
	tooMany    error
	// line is the paragraph or the cell in hand, and cells the row's earlier cells.
	line  strings.Builder
	kind  blockKind
	cells []string
	// said is the reading of a ruby, which Word puts before its characters, and base the line up to that.
	said, base string
	// These count the elements that are open.
	rows, texts, items int
}

func parseWriting(content part, d dialect, o Options) (*table, error) {
	r := &writingReader{dialect: d}
	r.mostBlocks, r.tooMany = o.items(MaxEntries)
	if err := content.walk(d.skipped, r); err != nil {
		return nil, err
	}
	return parseDocument(flattenOutline(r.blocks), o)
}

func (r *writingReader) text(data xml.CharData) {
	if r.texts > 0 {
		r.line.WriteString(strings.ReplaceAll(string(data), "\n", " "))
	}
}

func (r *writingReader) checkSize() error {
	if len(r.blocks) > r.mostBlocks {
		return r.tooMany
	}
	if len(r.cells) > maxColumns {
		return errTooWide
	}
	return nil
}

func (r *writingReader) holdsText(name string) bool {
	return name == r.run || r.run == "" && slices.Contains(r.paragraphs, name)
}

func (r *writingReader) start(e xml.StartElement) {
	name := e.Name.Local
	if r.kind != heading && r.kind != subItem {
		r.kind = cmp.Or(r.kindOf(e), r.kind)
	}
	if name == "list-item" {
		r.items++
	}
	if r.kind == listItem && r.items > 1 {
		r.kind = subItem
	}
	r.line.WriteString(r.characters[name])
	switch {
	case r.holdsText(name):
		r.texts++
	case name == r.row:
		r.rows++
	case name == r.reading:
		r.base = r.takeLine()
	}
}

func (r *writingReader) end(name string) {
	if r.holdsText(name) {
		r.texts--
	}
	isParagraph := slices.Contains(r.paragraphs, name)
	switch {
	case name == r.reading:
		r.said = r.takeLine()
		r.line.WriteString(r.base)
	case name == "list-item":
		r.items--
	case name == "ruby":
		r.line.WriteString("[" + r.said + "]")
	case isParagraph && r.rows > 0:
		r.line.WriteString("\n")
	case isParagraph:
		r.add(r.kind, r.takeLine())
	case (name == r.cell || name == "covered-table-cell") && r.rows == 1: // a merged cell covers its neighbours
		r.cells = append(r.cells, r.takeLine())
	case name == r.row:
		r.rows--
		if r.rows == 0 {
			r.add(tableRow, r.cells...)
			r.cells = nil
		}
	}
}

func (r *writingReader) takeLine() string {
	defer r.line.Reset()
	return r.line.String()
}

func (r *writingReader) add(kind blockKind, cells ...string) {
	r.blocks = append(r.blocks, block{cells, kind})
	r.kind = paragraph
}

//go:build linux

package bounds

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/hangman/hangman/wordlist"
)

type object = map[string]any

// archive packs each name with the content that follows it.
func archive(parts ...string) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for i := 0; i < len(parts); i += 2 {
		must(io.WriteString(must(w.Create(parts[i])), parts[i+1]))
	}
	must(0, w.Close())
	return file.Bytes()
}

const (
	relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	mainSpace = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	twoRows   = `<row r="1"><c r="A1" t="s"><v>0</v></c></row><row r="2"><c r="A2" t="s"><v>1</v></c></row>`
)

// A book is a workbook of two words, and what is added to each of its parts.
type book struct{ rows, texts, styles, picture string }

func (b book) file() []byte {
	link := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="r1" Type="` + relations + "/" + kind + `" Target="` + target + `"/></Relationships>`
	}
	return archive(
		"_rels/.rels", link("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml", `<workbook`+mainSpace+` xmlns:r="`+relations+`">`+
			`<sheets><sheet name="Words" sheetId="1" r:id="r1"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml", `<worksheet`+mainSpace+`><sheetData>`+twoRows+b.rows+`</sheetData></worksheet>`,
		"xl/sharedStrings.xml", `<sst`+mainSpace+`><si><t>cat</t></si><si><t>dog</t></si>`+b.texts+`</sst>`,
		"xl/styles.xml", `<styleSheet`+mainSpace+`><cellXfs>`+b.styles+`</cellXfs></styleSheet>`,
		"xl/media/image1.bmp", b.picture,
	)
}

// filling repeats a text to about so many megabytes.
func filling(text string, megabytes float64) string {
	return strings.Repeat(text, int(megabytes*1e6)/len(text))
}

// numbered joins a format for each number from first on.
func numbered(format string, first, count int) string {
	var all strings.Builder
	for n := range count {
		fmt.Fprintf(&all, format, first+n)
	}
	return all.String()
}

// entries returns different words of seven letters, the same ones for the same seed.
func entries(seed uint64, count int) []wordlist.Entry {
	random := rand.New(rand.NewPCG(seed, 0))
	seen := map[string]bool{}
	var all []wordlist.Entry
	for len(all) < count {
		var word strings.Builder
		for range 7 {
			word.WriteByte("dehilmnorstuw"[random.IntN(13)])
		}
		if !seen[word.String()] {
			seen[word.String()] = true
			all = append(all, wordlist.Entry{Word: word.String()})
		}
	}
	return all
}

func withHints(entries []wordlist.Entry, hint string) []wordlist.Entry {
	for i := range entries {
		entries[i].Hint = entries[i].Word + " " + hint
	}
	return entries
}

// longestBook has the most words that a room takes, each with a hint, as a spreadsheet program stores them.
func longestBook() book {
	var texts, rows strings.Builder
	for i, e := range entries(1, 99_998) {
		fmt.Fprintf(&texts, "<si><t>%s</t></si><si><t>like a %[1]s</t></si>", e.Word)
		fmt.Fprintf(&rows, `<row r="%d"><c r="A%[1]d" t="s"><v>%d</v></c><c r="B%[1]d" t="s"><v>%[3]d</v></c></row>`,
			i+3, 2*i+2, 2*i+3)
	}
	return book{rows: rows.String(), texts: texts.String()}
}

// largestMask is a small file that takes eight bytes a pixel once it is read.
func largestMask() []byte {
	picture := image.NewNRGBA64(image.Rect(0, 0, 4096, 4096))
	for i := 6; i < len(picture.Pix)/2; i += 8 {
		picture.Pix[i] = 0xff
	}
	var file bytes.Buffer
	must(0, png.Encode(&file, picture))
	return file.Bytes()
}

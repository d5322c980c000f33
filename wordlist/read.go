// Package wordlist reads word lists as people save them, and holds the
// built-in lists.
//
// [Read] tells the format and the encoding from the content. What it drops or
// guesses, it reports in [List.Notices], and [Options] override each guess.
package wordlist

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"io/fs"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/charset"
)

// Options override what [Read] would guess. The zero value guesses everything.
type Options struct {
	Header Header
	// Column and HintColumn are each a header name, a letter or a number from 1.
	// The Column "all" takes every cell for a word.
	Column, HintColumn string
	// ReadingColumn is the column that says how the words are read, as in kana or pinyin.
	ReadingColumn string
	// PictureColumn is the column of emoji.
	PictureColumn string
	// Sheet is the name of a workbook's sheet, or its number from 1.
	Sheet string
	// Separator is what stands between the cells of a text: some characters, or "tab", "space" or "none".
	Separator string
	// Each of these takes for words what would be skipped. Comments include a document's text around its list.
	KeepFooter, KeepHeadings, KeepComments, KeepHidden bool
	// Encoding is a name such as "utf-8", "windows-1251" or "latin1".
	Encoding string
	// Lang is the list's language, if known. It helps to guess a code page.
	Lang string
	// MaxUnpacked bounds the bytes that a workbook's sheets, texts and styles may
	// unpack to, and with that the memory for reading it. By default it is 512 MB.
	MaxUnpacked int64
	// MaxItems bounds the values in JSON or YAML, the paragraphs of a document, and the
	// words of a text with their repeats. It lets a server refuse them before they are built.
	MaxItems int
}

// items returns the most items that may be built, and the error for more.
func (o Options) items(usual int) (most int, tooMany error) {
	if o.MaxItems > 0 && o.MaxItems < usual {
		return o.MaxItems, message.Error("read.too_many", "most", o.MaxItems)
	}
	return usual, errTooMany
}

// Header says whether a list's first line is a title or header.
type Header string

// The choices for [Options.Header].
const (
	HeaderAuto Header = ""
	HeaderYes  Header = "yes"
	HeaderNo   Header = "no"
)

// The limits of [Read]. An entry has at most [hangman.MaxLetters] letters.
const (
	MaxBytes   = 128 << 20
	MaxEntries = 2_000_000

	maxUnpacked = 512 << 20 // bytes in a workbook
	maxCells    = 40_000_000
	maxColumns  = 1000
	maxDepth    = 100 // of JSON and XML
)

var (
	errEmpty    = message.Error("read.empty")
	errTooLarge = message.Error("read.too_large", "most", MaxBytes>>20)
	errTooMany  = message.Error("read.too_many", "most", MaxEntries)
	errTooWide  = message.Error("read.too_wide")
	errTooDeep  = message.Error("read.too_deep", "most", maxDepth)
)

// formats are tried in order on the decoded text.
var formats = []struct {
	matches func(text string) bool
	parse   func(text string, o Options) (*table, error)
}{
	{isGlossary, parseGlossary},
	{isXML, parseKVTML},
	{isJSON, parseJSON},
	{isAnki, parseAnki},
	{isMarkdown, parseMarkdown},
	{isYAML, parseYAML},
}

// Read reads a list in any supported format. An error names the cause and the way out.
//
// If r is an [os.File] named NAME.dic and its encoding is in doubt, Read takes the
// one that a hunspell NAME.aff beside it declares.
func Read(r io.Reader, o Options) (*List, error) { return ReadContext(context.Background(), r, o) }

// ReadContext is [Read], but it gives up on a workbook with ctx's error once ctx has ended.
// The other formats take a time in proportion to their size.
func ReadContext(ctx context.Context, r io.Reader, o Options) (*List, error) {
	if o.Header != HeaderAuto && o.Header != HeaderYes && o.Header != HeaderNo {
		return nil, message.Error("read.header_option", "given", message.QuoteStart(string(o.Header), 40))
	}
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	t, err := parse(ctx, data, affixPath(r), o)
	if err != nil {
		return nil, err
	}
	return t.list(o)
}

func readAll(r io.Reader) ([]byte, error) {
	var buf bytes.Buffer
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > MaxBytes {
				return nil, errTooLarge
			}
			buf.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	n, err := buf.ReadFrom(io.LimitReader(r, MaxBytes+1))
	if n > MaxBytes {
		return nil, errTooLarge
	}
	return buf.Bytes(), err
}

// parse takes the path of a hunspell .aff file that may go with the data, or "".
func parse(ctx context.Context, data []byte, affixPath string, o Options) (*table, error) {
	if isArchive(data) {
		return parseArchive(ctx, data, cmp.Or(o.MaxUnpacked, maxUnpacked), o)
	}
	if o.Sheet != "" {
		return nil, message.Error("read.no_sheets")
	}
	text, guessed, err := decode(data, o)
	if err != nil {
		return nil, err
	}
	if guessed != "" && affixPath != "" {
		if declared, ok := decodeAsDeclared(data, affixPath); ok {
			text, guessed = declared, ""
		}
	}
	text = unfence(text)
	parser := parseText
	if isHunspell(text) {
		parser = func(text string, _ Options) (*table, error) { return parseHunspell(text, affixPath) }
	}
	for _, format := range formats {
		if o.Separator == "" && format.matches(text) {
			parser = format.parse
			break
		}
	}
	t, err := parser(text, o)
	switch {
	case err != nil || guessed == "":
	case guessed == charset.Mixed:
		t.notify("encoding", "notice.mixed_encoding")
	default:
		t.notify("encoding", "notice.encoding", "encoding", guessed)
	}
	return t, err
}

package wordlist

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

var (
	errBadDocument   = message.Error("read.bad_document")
	errLargeDocument = message.Error("read.large_document")
)

func isArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// parseArchive reads a document or a workbook, of Microsoft's or in OpenDocument.
func parseArchive(ctx context.Context, data []byte, limit int64, o Options) (*table, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errBadWorkbook
	}
	var content part
	for _, file := range archive.File {
		if file.UncompressedSize64 > 0 && (file.Name == "word/document.xml" || file.Name == "content.xml") {
			content = part{ctx, file, budgetFor(len(data), limit)}
		}
	}
	switch kind := mediaType(archive); {
	case content.file == nil:
		return parseWorkbook(ctx, data, limit, o)
	case strings.Contains(kind, "opendocument.spreadsheet"):
		return parseSpreadsheet(content, o)
	case strings.Contains(kind, "opendocument.text"):
		return parseWriting(content, openDocument, o)
	case content.file.Name == "word/document.xml":
		return parseWriting(content, wordDocument, o)
	}
	return nil, message.Error("read.other_archive")
}

func mediaType(archive fs.FS) string {
	file, err := archive.Open("mimetype")
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 200))
	return string(start)
}

// A part is the XML of a document, and the bytes that reading it may take.
type part struct {
	ctx    context.Context
	file   *zip.File
	budget int64
}

// A gatherer takes in a document's XML as it goes by.
type gatherer interface {
	start(xml.StartElement)
	text(xml.CharData)
	end(name string)
	// checkSize returns an error once it has gathered too much.
	checkSize() error
}

func visit(g gatherer, token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		g.start(token)
	case xml.CharData:
		g.text(token)
	case xml.EndElement:
		g.end(token.Name.Local)
	}
	return g.checkSize()
}

// walk visits each token, but for those inside elements of some names. Its decoder builds nothing.
func (p part) walk(skip []string, g gatherer) error {
	if p.file.UncompressedSize64 > uint64(p.budget) {
		return errLargeDocument
	}
	content, err := p.file.Open()
	if err != nil {
		return errBadDocument
	}
	defer content.Close()
	allowance := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(allowance)
	depth, skipBelow := 0, maxDepth
	for err == nil {
		allowance.N = maxTokenBytes
		token, tokenErr := decoder.Token()
		if errors.Is(tokenErr, io.EOF) {
			return nil
		}
		start, isStart := token.(xml.StartElement)
		if isStart {
			depth++
		}
		if tokenErr != nil || depth >= maxDepth {
			return errBadDocument
		}
		if isStart && slices.Contains(skip, start.Name.Local) {
			skipBelow = min(skipBelow, depth)
		}
		err = p.ctx.Err()
		if depth < skipBelow && err == nil {
			err = visit(g, token)
		}
		if _, isEnd := token.(xml.EndElement); isEnd {
			depth--
		}
		if depth < skipBelow {
			skipBelow = maxDepth
		}
	}
	return err
}

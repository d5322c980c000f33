package wordlist

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/hangman/hangman/internal/message"
)

// What the workbook reader spends on each thing, in bytes of a budget.
const (
	objectCost  = 48  // an element that it keeps, such as a style or a shared string
	markCost    = 12  // an element of a sheet's rows, which it only passes
	cellCost    = 8   // a place in a row, filled or not
	siblingCost = 128 // one of the objects in a single list, which is copied whenever it grows
)

// These are far above what a spreadsheet program writes.
const (
	maxTokenBytes  = 1 << 20
	maxFormatBytes = 1 << 10
	maxRowCells    = 1 << 14
)

var errBloated = message.Error("read.bloated_workbook")

// idleParts begin the names of a workbook's parts on which no cell's text depends.
var idleParts = []string{
	"xl/calcchain", "xl/charts/", "xl/comments", "xl/drawings", "xl/externallinks", "xl/pivot", "xl/theme", "customxml",
}

// A survey counts what a workbook holds before any of it is built, since
// a few kilobytes can unpack to millions of things that each take memory.
type survey struct {
	budget         int64
	objects, marks int64
	// One shared text may fill a whole row, which the reader builds at once.
	longestText, widestRow int64
	// outlandish says that something is as no spreadsheet program writes it, and would be costly to read.
	outlandish bool
	place
	findings
}

// A place is how far the survey has come in one part.
type place struct {
	depth, row           int
	rowValues, textStart int64
	// siblings counts, by depth, the objects in the element that is open there.
	siblings [maxDepth + 3]int64
}

// budgetFor returns how many bytes a workbook of a size is worth. Real ones unpack to under 30 times their size.
func budgetFor(size int, limit int64) int64 { return min(limit, 32<<20+64*int64(size)) }

// surveyed returns a workbook with only the parts that are needed, or refuses one that is beyond the budget.
func surveyed(ctx context.Context, data []byte, limit int64) ([]byte, findings, error) {
	s := survey{budget: budgetFor(len(data), limit), findings: newFindings()}
	parts, err := neededParts(data)
	if err != nil {
		return nil, s.findings, err
	}
	var size int64
	for _, part := range parts {
		size += int64(min(part.UncompressedSize64, 1<<40))
	}
	switch {
	case size > limit:
		return nil, s.findings, message.Error("read.large_workbook", "most", limit>>20)
	case size > s.budget:
		return nil, s.findings, errBloated
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, part := range parts {
		if err := s.addPart(ctx, part); err != nil {
			return nil, s.findings, err
		}
		if archive.Copy(part) != nil {
			return nil, s.findings, errBadWorkbook
		}
	}
	err = archive.Close()
	return packed.Bytes(), s.findings, err
}

func neededParts(data []byte) (parts []*zip.File, _ error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errBadWorkbook
	}
	isExcel := false
	for _, part := range archive.File {
		name := strings.ReplaceAll(strings.ToLower(part.Name), `\`, "/")
		isExcel = isExcel || strings.HasPrefix(name, "xl")
		isXML := path.Ext(name) == ".xml" || path.Ext(name) == ".rels"
		isIdle := slices.ContainsFunc(idleParts, func(start string) bool { return strings.HasPrefix(name, start) })
		if isXML && !isIdle {
			parts = append(parts, part)
		}
	}
	if !isExcel {
		return nil, message.Error("read.other_archive")
	}
	return parts, nil
}

// addPart stops at a fault in the XML, as the reader does.
func (s *survey) addPart(ctx context.Context, part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return errBadWorkbook
	}
	defer content.Close()
	allowance := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(allowance)
	decoder.CharsetReader = charset.NewReaderLabel
	s.place = place{}
	key := partKey(part.Name)
	for ctx.Err() == nil {
		allowance.N = maxTokenBytes
		token, err := decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			s.enter(token, decoder.InputOffset())
			s.note(key, token)
		case xml.EndElement:
			s.leave(token, decoder.InputOffset())
		}
		if allowance.N == 0 || s.isOverBudget() {
			return errBloated
		}
		if err != nil && (!errors.Is(err, io.EOF) || s.depth > 0 || decoder.InputOffset() == 0) {
			s.markBroken(key)
		}
		if err != nil {
			return nil
		}
	}
	return ctx.Err()
}

func (s *survey) enter(e xml.StartElement, offset int64) {
	const textDepth, rowDepth = 2, 3
	name := e.Name.Local
	s.depth++
	if s.depth > maxDepth {
		s.outlandish = true
		return
	}
	s.siblings[s.depth+1] = 0
	switch name {
	case "row", "c", "v", "f", "is", "t":
		s.marks++
	case "si": // real workbooks have very many
		s.objects++
	default:
		s.objects++
		s.siblings[s.depth]++
	}
	switch {
	case name == "c" && s.depth < rowDepth, len(attribute(e, "formatCode")) > maxFormatBytes:
		s.outlandish = true
	case name == "si" && s.depth == textDepth:
		s.textStart = offset
	case name == "row" && s.depth == rowDepth:
		s.startRow(attribute(e, "r"))
	case name == "v":
		s.rowValues++
		s.widestRow = max(s.widestRow, s.rowValues)
	}
}

// startRow follows the reader, for which a row that repeats a number goes on with the last one.
func (s *survey) startRow(written string) {
	number, _ := strconv.Atoi(written)
	number = cmp.Or(number, s.row+1)
	if number > s.row {
		s.row, s.rowValues = number, 0
	}
}

func (s *survey) leave(e xml.EndElement, offset int64) {
	s.depth = max(0, s.depth-1)
	if e.Name.Local == "si" {
		s.longestText = max(s.longestText, offset-s.textStart)
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (s *survey) isOverBudget() bool {
	return s.outlandish || s.widestRow > maxRowCells ||
		s.objects*objectCost+s.marks*markCost > s.budget ||
		s.siblings[s.depth]*siblingCost > s.budget ||
		s.widestRow*s.longestText > s.budget
}

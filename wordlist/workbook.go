package wordlist

import (
	"archive/zip"
	"bytes"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/internal/message"
)

var errBadWorkbook = message.Error("read.bad_workbook")

func isWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// parseWorkbook reads the first visible sheet that holds anything.
func parseWorkbook(data []byte, limit int64) (t *table, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a file
			t, err = nil, errBadWorkbook
		}
	}()
	// With equal limits, nothing is unpacked to the disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return nil, errBadWorkbook
	}
	defer book.Close()
	sheets := book.GetSheetList()
	for i, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		if t, err = readSheet(book, sheet); err != nil {
			return nil, err
		}
		if len(t.rows) > 0 {
			if i < len(sheets)-1 {
				t.notify("", "notice.one_sheet", "sheet", quote(sheet))
			}
			return t, nil
		}
	}
	return nil, errEmpty
}

func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errBadWorkbook
	}
	size, isExcel := uint64(0), false
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, maxUnpacked+1)
		isExcel = isExcel || strings.HasPrefix(strings.ToLower(file.Name), "xl")
	}
	if !isExcel {
		return message.Error("read.other_archive")
	}
	if size > maxUnpacked {
		return message.Error("read.large_workbook", "most", maxUnpacked>>20)
	}
	return nil
}

func readSheet(book *excelize.File, sheet string) (*table, error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, errBadWorkbook
	}
	defer rows.Close()
	t := &table{}
	for n := 0; rows.Next(); n++ {
		cells, err := rows.Columns()
		if err != nil || n > excelize.TotalRows {
			return nil, errBadWorkbook
		}
		if err := t.add(cells...); err != nil {
			return nil, err
		}
	}
	if rows.Error() != nil {
		return nil, errBadWorkbook
	}
	return t, nil
}

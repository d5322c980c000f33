package wordlist

import (
	"bytes"
	"context"

	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/internal/message"
)

var errBadWorkbook = message.Error("read.bad_workbook")

func isWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// parseWorkbook reads the first visible sheet that holds anything.
func parseWorkbook(ctx context.Context, data []byte, limit int64) (t *table, err error) {
	needed, err := surveyed(ctx, data, limit)
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a file
			t, err = nil, errBadWorkbook
		}
	}()
	// With equal limits, nothing is unpacked to the disk.
	book, err := excelize.OpenReader(bytes.NewReader(needed), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return nil, errBadWorkbook
	}
	defer book.Close()
	sheets := book.GetSheetList()
	if len(sheets) == 0 {
		return nil, errBadWorkbook
	}
	for i, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		if t, err = readSheet(ctx, book, sheet, budgetFor(len(data), limit)); err != nil {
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

// readSheet refuses a sheet whose cells and their texts are beyond a budget of bytes.
func readSheet(ctx context.Context, book *excelize.File, sheet string, budget int64) (*table, error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, errBadWorkbook
	}
	defer rows.Close()
	t := &table{}
	for n := 0; ctx.Err() == nil && rows.Next(); n++ {
		cells, err := rows.Columns()
		if err != nil || n > excelize.TotalRows {
			return nil, errBadWorkbook
		}
		for _, cell := range cells {
			budget -= cellCost + int64(len(cell))
		}
		if budget < 0 {
			return nil, errTooWide
		}
		if err := t.add(cells...); err != nil {
			return nil, err
		}
	}
	if rows.Error() != nil {
		return nil, errBadWorkbook
	}
	return t, ctx.Err()
}

package wordlist

import (
	"bytes"
	"cmp"
	"context"

	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/internal/message"
)

var errBadWorkbook = message.Error("read.bad_workbook")

// parseWorkbook reads one sheet of an xlsx file.
func parseWorkbook(ctx context.Context, data []byte, limit int64, o Options) (t *table, err error) {
	needed, found, err := surveyed(ctx, data, limit)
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
	budget := budgetFor(len(data), limit)
	var sheets []sheet
	for _, name := range book.GetSheetList() {
		facts := found.ofSheet(name)
		sheets = append(sheets, sheet{
			name: name, hidden: facts.hidden, hiddenColumns: facts.hiddenColumns,
			read: func(add func(sheetRow) error) error {
				if facts.broken {
					return errBadWorkbook
				}
				return readRows(ctx, book, name, &budget, add)
			},
		})
	}
	if len(sheets) == 0 {
		return nil, errBadWorkbook
	}
	return chooseSheet(sheets, o)
}

// readRows refuses a sheet whose cells and their texts are beyond what is left of a budget of bytes.
func readRows(ctx context.Context, book *excelize.File, sheet string, budget *int64, add func(sheetRow) error) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return errBadWorkbook
	}
	defer rows.Close()
	for n := 0; rows.Next(); n++ {
		hidden := rows.GetRowOpts().Hidden
		cells, err := rows.Columns()
		if err != nil || n > excelize.TotalRows {
			return errBadWorkbook
		}
		for _, cell := range cells {
			*budget -= cellCost + int64(len(cell))
		}
		if *budget < 0 {
			return errTooWide
		}
		if err := cmp.Or(ctx.Err(), add(sheetRow{cells, hidden})); err != nil {
			return err
		}
	}
	if rows.Error() != nil {
		return errBadWorkbook
	}
	return nil
}

package wordlist

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
)

// A spreadsheetReader gathers the sheets of an OpenDocument spreadsheet.
type spreadsheetReader struct {
	sheets []sheet
	// hiddenStyles has the names of the styles that hide a sheet, and style the one in hand.
	hiddenStyles map[string]bool
	style        string
	budget       int64

	rows          *[]sheetRow // of the sheet in hand
	hiddenColumns map[int]bool
	columns       int

	row             sheetRow
	blanks, repeats int // empty cells that no filled one has followed yet, and the copies of the cell in hand
	cell            strings.Builder
	paragraphs      int
}

func parseSpreadsheet(content part, o Options) (*table, error) {
	r := &spreadsheetReader{hiddenStyles: map[string]bool{}, budget: content.budget, rows: new([]sheetRow)}
	r.hiddenColumns = map[int]bool{}
	if err := content.walk([]string{"annotation", "shapes", "frame", "tracked-changes"}, r); err != nil {
		return nil, err
	}
	return chooseSheet(r.sheets, o)
}

func (r *spreadsheetReader) text(data xml.CharData) {
	if r.paragraphs > 0 {
		r.cell.Write(data)
	}
}

func (r *spreadsheetReader) checkSize() error {
	if r.budget < 0 {
		return errTooWide
	}
	return nil
}

// repeats reads an attribute that says how many rows, columns or cells an element stands for.
func repeats(e xml.StartElement, name string) int {
	count, _ := strconv.Atoi(attribute(e, name))
	return min(max(count, 1), maxRowCells)
}

func isHidden(e xml.StartElement) bool {
	return slices.Contains([]string{"collapse", "filter"}, attribute(e, "visibility"))
}

func (r *spreadsheetReader) start(e xml.StartElement) {
	switch e.Name.Local {
	case "style":
		r.style = attribute(e, "name")
	case "table-properties":
		r.hiddenStyles[r.style] = attribute(e, "display") == "false"
	case "table":
		r.startSheet(e)
	case "table-column":
		count := repeats(e, "number-columns-repeated")
		for c := r.columns; isHidden(e) && c < min(r.columns+count, maxColumns); c++ {
			r.hiddenColumns[c] = true
		}
		r.columns += count
	case "table-row":
		r.row, r.blanks = sheetRow{hidden: isHidden(e)}, 0
	case "table-cell", "covered-table-cell":
		r.repeats = repeats(e, "number-columns-repeated")
		r.cell.Reset()
	case "p":
		r.paragraphs++
	case "s", "tab", "line-break":
		r.cell.WriteByte(' ')
	}
}

func (r *spreadsheetReader) startSheet(e xml.StartElement) {
	const sheetCost = 4096
	rows := new([]sheetRow)
	r.rows, r.hiddenColumns, r.columns = rows, map[int]bool{}, 0
	r.budget -= sheetCost
	r.sheets = append(r.sheets, sheet{
		name: attribute(e, "name"), hidden: r.hiddenStyles[attribute(e, "style-name")], hiddenColumns: r.hiddenColumns,
		read: func(add func(sheetRow) error) error {
			for _, row := range *rows {
				if err := add(row); err != nil {
					return err
				}
			}
			return nil
		},
	})
}

func (r *spreadsheetReader) end(name string) {
	switch name {
	case "p":
		r.paragraphs--
		r.cell.WriteByte(' ')
	case "table-cell", "covered-table-cell":
		r.endCell(strings.TrimSpace(r.cell.String()))
	case "table-row":
		// A row's copies would be dropped as duplicates, and a million empty ones are one gap.
		*r.rows = append(*r.rows, r.row)
		r.budget -= objectCost
	}
}

func (r *spreadsheetReader) endCell(text string) {
	if text == "" {
		r.blanks += r.repeats
		return
	}
	r.budget -= int64(cellCost*r.blanks + (cellCost+len(text))*r.repeats)
	if r.budget >= 0 {
		r.row.cells = append(r.row.cells, make([]string, r.blanks)...)
		r.row.cells = append(r.row.cells, slices.Repeat([]string{text}, r.repeats)...)
	}
	r.blanks = 0
}

package sqlite

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"slices"
)

// pagesPerStep is how many pages are scrubbed in one transaction, during which moves wait.
const pagesPerStep = 100

// scrub overwrites the unused middle of each page that holds records. When SQLite rearranges such
// a page it may leave old copies of them there, which secure_delete does not reach.
func (s *database) scrub(ctx context.Context) error {
	pages, err := s.pagesWithLeftovers(ctx)
	if err != nil {
		return err
	}
	for step := range slices.Chunk(pages, pagesPerStep) {
		if err := s.write(func(tx *sql.Tx) error { return scrubPages(ctx, tx, step) }); err != nil {
			return err
		}
	}
	return nil
}

// pagesWithLeftovers reads the whole file, and holds up no move.
func (s *database) pagesWithLeftovers(ctx context.Context) (numbers []int64, _ error) {
	rows, err := s.db.QueryContext(ctx, `SELECT pgno, data FROM sqlite_dbpage WHERE substr(data, 1, 1) IN (x'0a', x'0d')`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var number int64
		var page sql.RawBytes
		if err := rows.Scan(&number, &page); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(unusedMiddle(page), func(b byte) bool { return b != 0 }) {
			numbers = append(numbers, number)
		}
	}
	return numbers, rows.Err()
}

// scrubPages reads each page again, since it may have been changed or given back meanwhile.
func scrubPages(ctx context.Context, tx *sql.Tx, numbers []int64) error {
	for _, number := range numbers {
		var page []byte
		err := tx.QueryRowContext(ctx, `SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number).Scan(&page)
		if errors.Is(err, sql.ErrNoRows) {
			continue
		}
		if err != nil {
			return err
		}
		clear(unusedMiddle(page))
		if _, err := tx.ExecContext(ctx, `UPDATE sqlite_dbpage SET data = $1 WHERE pgno = $2`, page, number); err != nil {
			return err
		}
	}
	return nil
}

// unusedMiddle returns what lies between the cell pointers and the cells of a leaf page, and nothing for any other.
// The layout is in https://www.sqlite.org/fileformat.html#b_tree_pages. In a file of under 600 GB,
// no page of another kind begins with a leaf's byte.
func unusedMiddle(page []byte) []byte {
	const indexLeaf, tableLeaf, headerBytes = 0x0a, 0x0d, 8
	if page[0] != indexLeaf && page[0] != tableLeaf {
		return nil
	}
	start := headerBytes + 2*int(binary.BigEndian.Uint16(page[3:]))
	end := int(binary.BigEndian.Uint16(page[5:]))
	if start > end || end > len(page) {
		return nil
	}
	return page[start:end]
}

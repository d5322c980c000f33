// Package sqlstore is what the SQL databases share: their statements, and the
// committer that lets many writes share one sync of the disk. It links no driver.
package sqlstore

import "github.com/hangman/hangman/internal/store"

// ApplicationID marks a SQLite file as ours, and names our lock in PostgreSQL.
const ApplicationID = 0x48616e67

// The statements that both databases understand.
const (
	// Get leaves out the data of a version that the caller knows.
	Get = `SELECT version, CASE WHEN version <> $3 THEN data END FROM records
		WHERE kind = $1 AND name = $2 AND expires > $4`
	Names = `SELECT name FROM records WHERE kind = $1 AND expires > $2 ORDER BY name`
	Scan  = `SELECT name, data, expires FROM records
		WHERE kind = $1 AND name >= $2 AND name < $3 AND expires > $4 ORDER BY name`
	First  = Scan + ` LIMIT 1`
	Sweep  = `DELETE FROM records WHERE expires <= $1`
	Count  = `SELECT kind, count(*) FROM records GROUP BY kind`
	Size   = `SELECT coalesce(sum(length(data)), 0) FROM records`
	Delete = `DELETE FROM records WHERE kind = $1 AND name = $2 AND version = $3 AND expires > $4`
	Update = `UPDATE records SET version = $3, expires = $4, data = $5
		WHERE kind = $1 AND name = $2 AND expires > $6 AND version = $7`
	// Insert takes over the row of a record that has expired and is not swept yet.
	Insert = `INSERT INTO records (kind, name, version, expires, data) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (kind, name) DO UPDATE SET version = $3, expires = $4, data = $5, uses = NULL
		WHERE records.expires <= $6`
)

// applied holds if the record $1, $2 has the version $3, or with 0 is gone. A batch cannot
// branch on an earlier statement's result, so each effect asks whether its write happened.
const applied = `(SELECT coalesce(max(version), 0) FROM records WHERE kind = $1 AND name = $2) = $3`

// The statements of effects.
const (
	put = `INSERT INTO records (kind, name, version, expires, data) SELECT $4, $5, 1, $6, $7 WHERE ` + applied + `
		ON CONFLICT (kind, name) DO UPDATE SET expires = excluded.expires, data = excluded.data`
	amend = `UPDATE records SET data = $6 WHERE kind = $4 AND name = $5 AND ` + applied
	renew = `UPDATE records SET expires = $7
		WHERE kind = $4 AND name >= $5 AND name < $6 AND expires > $8 AND ` + applied
	erase = `DELETE FROM records WHERE kind = $4 AND name >= $5 AND name < $6 AND ` + applied
)

// Frequent are the statements that are worth preparing.
var Frequent = []string{Get, Scan, First, Insert, Update, Delete, put, amend, renew, erase}

// PastPrefix returns a name that sorts after every ASCII name with a prefix.
func PastPrefix(prefix string) string { return prefix + "\x7f" }

// EffectStatement returns the SQL of one of a write's effects, to run after the write's own.
func EffectStatement(w store.Write, e store.Effect) (sql string, args []any) {
	args = []any{w.Kind, w.Name, w.Version, e.Kind, e.Name}
	switch e.Op {
	case store.Put:
		return put, append(args, e.Expires, e.Data)
	case store.Amend:
		return amend, append(args, e.Data)
	case store.Renew:
		return renew, append(args, PastPrefix(e.Name), e.Expires, store.Now())
	}
	return erase, append(args, PastPrefix(e.Name))
}

// Statement returns the SQL of a write. It changes one row, or none if the write is in conflict.
func Statement(w store.Write) (sql string, args []any) {
	switch {
	case w.Data == nil:
		return Delete, []any{w.Kind, w.Name, w.Old, store.Now()}
	case w.Old == 0:
		return Insert, []any{w.Kind, w.Name, w.Version, w.Expires, w.Data, store.Now()}
	}
	return Update, []any{w.Kind, w.Name, w.Version, w.Expires, w.Data, store.Now(), w.Old}
}

// Rows is what the two drivers' results have in common.
type Rows interface {
	Next() bool
	Scan(...any) error
	Err() error
}

// ScanNames reads the result of [Names].
func ScanNames(rows Rows) ([]string, error) {
	var names []string
	for rows.Next() {
		var name string
		if err := rows.Scan(&name); err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, rows.Err()
}

// ScanRows reads the result of [Scan].
func ScanRows(rows Rows) ([]store.Row, error) {
	var all []store.Row
	for rows.Next() {
		var row store.Row
		if err := rows.Scan(&row.Name, &row.Data, &row.Expires); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// ScanCounts reads the result of [Count].
func ScanCounts(rows Rows) (map[string]int, error) {
	counts := map[string]int{}
	for rows.Next() {
		var kind string
		var n int
		if err := rows.Scan(&kind, &n); err != nil {
			return nil, err
		}
		counts[kind] = n
	}
	return counts, rows.Err()
}

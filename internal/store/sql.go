package store

import "time"

// The statements that both databases understand.
const (
	sqlGet    = `SELECT version, CASE WHEN version <> $3 THEN data END FROM records WHERE kind = $1 AND name = $2 AND expires > $4`
	sqlNames  = `SELECT name FROM records WHERE kind = $1 AND expires > $2 ORDER BY name`
	sqlSweep  = `DELETE FROM records WHERE expires <= $1`
	sqlCount  = `SELECT kind, count(*) FROM records GROUP BY kind`
	sqlDelete = `DELETE FROM records WHERE kind = $1 AND name = $2 AND version = $3`
	sqlUpdate = `UPDATE records SET version = $3, expires = $4, data = $5
		WHERE kind = $1 AND name = $2 AND expires > $6 AND version = $7`
	sqlInsert = `INSERT INTO records (kind, name, version, expires, data) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (kind, name) DO UPDATE SET version = $3, expires = $4, data = $5 WHERE records.expires <= $6`
)

// statement returns SQL that changes one row if the write may succeed.
func (w Write) statement() (sql string, args []any) {
	switch {
	case w.Data == nil:
		return sqlDelete, []any{w.Kind, w.Name, w.Old}
	case w.Old == 0:
		return sqlInsert, []any{w.Kind, w.Name, w.Version, w.Expires, w.Data, now()}
	}
	return sqlUpdate, []any{w.Kind, w.Name, w.Version, w.Expires, w.Data, now(), w.Old}
}

func now() int64 { return time.Now().Unix() }

// rows is what the two drivers' results have in common.
type rows interface {
	Next() bool
	Scan(...any) error
	Err() error
}

func scanNames(r rows) (names []string, err error) {
	for r.Next() {
		var name string
		if err := r.Scan(&name); err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, r.Err()
}

func scanCounts(r rows) (map[string]int, error) {
	counts := map[string]int{}
	for r.Next() {
		var kind string
		var n int
		if err := r.Scan(&kind, &n); err != nil {
			return nil, err
		}
		counts[kind] = n
	}
	return counts, r.Err()
}

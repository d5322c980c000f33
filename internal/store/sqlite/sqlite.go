// Package sqlite keeps records in one SQLite file.
package sqlite

import (
	"context"
	"database/sql"
	"errors"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlstore"
)

// A database is an open file. Its Put is the committer's.
type database struct {
	*sqlstore.Committer
	db       *sql.DB
	prepared map[string]*sql.Stmt // by their SQL
}

// commit runs a group of writes in one transaction. Like Get it ignores its context,
// because the driver would start a goroutine for each statement to watch it.
func (s *database) commit(_ context.Context, group []*sqlstore.Pending) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // nothing to undo after a commit
	for _, p := range group {
		query, args := sqlstore.Statement(p.Write)
		result, err := tx.Stmt(s.prepared[query]).Exec(args...)
		if err != nil {
			return err
		}
		changed, _ := result.RowsAffected() // SQLite always knows
		p.Applied = changed == 1
		for _, effect := range p.Effects {
			query, args := sqlstore.EffectStatement(p.Write, effect)
			if _, err := tx.Stmt(s.prepared[query]).Exec(args...); err != nil {
				return err
			}
		}
	}
	return tx.Commit()
}

func (s *database) Get(_ context.Context, key store.Key, known int64) (store.Record, error) {
	var record store.Record
	row := s.prepared[sqlstore.Get].QueryRow(key.Kind, key.Name, known, store.Now())
	err := row.Scan(&record.Version, &record.Data)
	if errors.Is(err, sql.ErrNoRows) {
		return store.Record{}, store.ErrNotFound
	}
	return record, err
}

func (s *database) Names(ctx context.Context, kind string) ([]string, error) {
	rows, err := s.db.QueryContext(ctx, sqlstore.Names, kind, store.Now())
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return sqlstore.ScanNames(rows)
}

func (s *database) Scan(ctx context.Context, kind, prefix string) ([]store.Row, error) {
	rows, err := s.prepared[sqlstore.Scan].QueryContext(ctx, kind, prefix, sqlstore.PastPrefix(prefix), store.Now())
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return sqlstore.ScanRows(rows)
}

func (s *database) Sweep(ctx context.Context) (map[string]int, error) {
	if _, err := s.db.ExecContext(ctx, sqlstore.Sweep, store.Now()); err != nil {
		return nil, err
	}
	rows, err := s.db.QueryContext(ctx, sqlstore.Count)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return sqlstore.ScanCounts(rows)
}

// Listen returns at once: SQLite cannot tell of the writes of other processes.
func (s *database) Listen(context.Context, func(store.Key)) {}

func (s *database) Close() error {
	s.Stop()
	return s.db.Close()
}

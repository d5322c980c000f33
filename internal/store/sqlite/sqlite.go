// Package sqlite keeps records in one SQLite file.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlstore"
)

// A database is an open file. Its Put is the committer's.
type database struct {
	*sqlstore.Committer
	db       *sql.DB
	prepared map[string]*sql.Stmt // by their SQL
	// deletions counts the calls of eraseSoon.
	deletions atomic.Int64

	// writing gives this process's writers their turns, which SQLite's own lock would make them poll for.
	// It also guards the fields below.
	writing   sync.Mutex
	erasing   *time.Timer // nil unless erasing is planned or under way
	eraseTook time.Duration
	closed    bool
}

// write runs one transaction.
func (s *database) write(statements func(*sql.Tx) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // nothing to undo after a commit
	if err := statements(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// commit runs a group of writes in one transaction. Like Get it ignores its context,
// because the driver would start a goroutine for each statement to watch it.
func (s *database) commit(_ context.Context, group []*sqlstore.Pending) error {
	return s.write(func(tx *sql.Tx) error {
		for _, p := range group {
			if err := s.apply(tx, p); err != nil {
				return err
			}
		}
		if slices.ContainsFunc(group, deletes) {
			s.eraseSoon()
		}
		return swapShares(tx, group)
	})
}

func deletes(p *sqlstore.Pending) bool {
	erases := func(e store.Effect) bool { return e.Op == store.Erase }
	return p.Data == nil || p.Leaves != "" || slices.ContainsFunc(p.Effects, erases)
}

func (s *database) apply(tx *sql.Tx, p *sqlstore.Pending) error {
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
	return nil
}

func swapShares(tx *sql.Tx, group []*sqlstore.Pending) error {
	queries, err := sqlstore.ShareQueries(group, func(name string) (stored bool, err error) {
		err = tx.QueryRow(sqlstore.HasShare, name).Scan(&stored)
		return stored, err
	})
	if err != nil {
		return err
	}
	for _, query := range queries {
		if _, err := tx.Exec(query.SQL, query.Args...); err != nil {
			return err
		}
	}
	return nil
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
	return s.scan(ctx, sqlstore.Scan, kind, prefix)
}

func (s *database) First(ctx context.Context, kind, prefix string) ([]store.Row, error) {
	return s.scan(ctx, sqlstore.First, kind, prefix)
}

func (s *database) scan(ctx context.Context, query, kind, prefix string) ([]store.Row, error) {
	rows, err := s.prepared[query].QueryContext(ctx, kind, prefix, sqlstore.PastPrefix(prefix), store.Now())
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return sqlstore.ScanRows(rows)
}

func (s *database) Size(ctx context.Context) (bytes int64, err error) {
	err = s.db.QueryRowContext(ctx, sqlstore.Size).Scan(&bytes)
	return bytes, err
}

// Listen returns at once: SQLite cannot tell of the writes of other processes.
func (s *database) Listen(context.Context, func(store.Key)) {}

func (s *database) Close() error {
	s.Stop()
	s.stopErasing()
	return s.db.Close()
}

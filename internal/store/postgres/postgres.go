// Package postgres keeps records in PostgreSQL, which several servers can share.
package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlstore"
)

// A database is a pool of connections. Its Put is the committer's, and its Listen the notifier's.
type database struct {
	*sqlstore.Committer
	*notifier
	pool *pgxpool.Pool
}

func (s *database) commit(ctx context.Context, group []*sqlstore.Pending) error {
	var err error
	if sqlstore.Swaps(group) {
		err = s.sharing(ctx, func(tx pgx.Tx) error { return sendWithShares(ctx, tx, group) })
	} else {
		err = send(ctx, s.pool, group, nil)
	}
	if err != nil {
		s.pool.Reset() // if the server has restarted, the other connections are dead too
		return err
	}
	s.announce(group)
	return nil
}

// sharing runs a transaction that changes shared records. Those of all servers take turns,
// or one could delete a record as unused while another gives it a user.
func (s *database) sharing(ctx context.Context, statements func(pgx.Tx) error) error {
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, sqlstore.ApplicationID); err != nil {
			return err
		}
		return statements(tx)
	})
}

func sendWithShares(ctx context.Context, tx pgx.Tx, group []*sqlstore.Pending) error {
	queries, err := sqlstore.ShareQueries(group, func(name string) (stored bool, err error) {
		err = tx.QueryRow(ctx, sqlstore.HasShare, name).Scan(&stored)
		return stored, err
	})
	if err != nil {
		return err
	}
	return send(ctx, tx, group, queries)
}

// A batcher is a pool or a transaction.
type batcher interface {
	SendBatch(context.Context, *pgx.Batch) pgx.BatchResults
}

// send sends a group and then some more queries as one batch, which is one transaction.
func send(ctx context.Context, to batcher, group []*sqlstore.Pending, more []sqlstore.Query) error {
	var batch pgx.Batch
	for _, p := range group {
		query, args := sqlstore.Statement(p.Write)
		batch.Queue(query, args...)
		for _, effect := range p.Effects {
			query, args := sqlstore.EffectStatement(p.Write, effect)
			batch.Queue(query, args...)
		}
	}
	for _, query := range more {
		batch.Queue(query.SQL, query.Args...)
	}
	results := to.SendBatch(ctx, &batch)
	for _, p := range group {
		tag, err := results.Exec() // Close returns the first error again
		p.Applied = err == nil && tag.RowsAffected() == 1
		for range p.Effects {
			_, _ = results.Exec()
		}
	}
	return results.Close()
}

func (s *database) Get(ctx context.Context, key store.Key, known int64) (store.Record, error) {
	var record store.Record
	row := s.pool.QueryRow(ctx, sqlstore.Get, key.Kind, key.Name, known, store.Now())
	err := row.Scan(&record.Version, &record.Data)
	if errors.Is(err, pgx.ErrNoRows) {
		return store.Record{}, store.ErrNotFound
	}
	return record, err
}

func (s *database) Names(ctx context.Context, kind string) ([]string, error) {
	rows, _ := s.pool.Query(ctx, sqlstore.Names, kind, store.Now()) // the rows carry the error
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
	end := sqlstore.PastPrefix(prefix)
	rows, _ := s.pool.Query(ctx, query, kind, prefix, end, store.Now()) // the rows carry the error
	defer rows.Close()
	return sqlstore.ScanRows(rows)
}

func (s *database) Sweep(ctx context.Context) (map[string]int, error) {
	if _, err := s.pool.Exec(ctx, sqlstore.Sweep, store.Now()); err != nil {
		return nil, err
	}
	err := s.sharing(ctx, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, sqlstore.SweepShares)
		return err
	})
	if err != nil {
		return nil, err
	}
	rows, _ := s.pool.Query(ctx, sqlstore.Count) // the rows carry the error
	defer rows.Close()
	return sqlstore.ScanCounts(rows)
}

func (s *database) Size(ctx context.Context) (bytes int64, err error) {
	err = s.pool.QueryRow(ctx, sqlstore.Size).Scan(&bytes)
	return bytes, err
}

func (s *database) Close() error {
	s.Stop()
	s.stopAnnouncing()
	s.pool.Close()
	return nil
}

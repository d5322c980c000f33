// Package postgres keeps records in PostgreSQL, which several servers can share.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlstore"
)

// postgresMigrations lead from each format version to the next. Only ever add to them.
var postgresMigrations = []string{
	`CREATE TABLE records (
		kind text NOT NULL, name text NOT NULL, version bigint NOT NULL, expires bigint NOT NULL, data bytea NOT NULL,
		PRIMARY KEY (kind, name)) WITH (fillfactor = 50)`,
}

type postgresStore struct {
	*sqlstore.Committer
	*notifier
	pool *pgxpool.Pool
}

// Open connects to a database, and sets it up if it is empty. A newer one is left as it is.
func Open(ctx context.Context, url string) (store.Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil || !strings.HasPrefix(url, "postgres") { // the parser's error may quote a password
		return nil, message.Error("store.bad_url")
	}
	config.ConnConfig.ConnectTimeout = store.Timeout
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err == nil {
		if err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return migratePostgres(ctx, tx) }); err != nil {
			pool.Close()
		}
	}
	if err != nil {
		return nil, message.Error("store.cannot_connect", "name", message.Quote(config.ConnConfig.Database), "host", config.ConnConfig.Host, "cause", lastTry(err))
	}
	s := &postgresStore{pool: pool, notifier: newNotifier(pool)}
	s.Committer = sqlstore.NewCommitter(s.commit)
	return s, nil
}

// lastTry keeps of a failure to connect only the last line. The driver has one for each
// way that it tried, and a server without TLS puts a harmless one first.
func lastTry(err error) error {
	tries, ok := errors.AsType[*pgconn.ConnectError](err)
	if !ok {
		return err
	}
	text := tries.Unwrap().Error()
	return errors.New(strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:]))
}

func migratePostgres(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d);
		CREATE TABLE IF NOT EXISTS hangman_format (version integer NOT NULL)`, sqlstore.ApplicationID))
	if err != nil {
		return err
	}
	var version int
	if err := tx.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM hangman_format`).Scan(&version); err != nil {
		return err
	}
	if version > len(postgresMigrations) {
		return store.TooNew(version, len(postgresMigrations))
	}
	for ; version < len(postgresMigrations); version++ {
		if _, err := tx.Exec(ctx, fmt.Sprintf("%s; INSERT INTO hangman_format VALUES (%d)", postgresMigrations[version], version+1)); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(ctx, sqlstore.Get, "", "", 0, 0); err != nil {
		return message.Error("store.damaged_database", "cause", err)
	}
	return nil
}

// commit sends the group as one batch, which is one transaction.
func (s *postgresStore) commit(ctx context.Context, group []*sqlstore.Pending) error {
	var batch pgx.Batch
	for _, p := range group {
		query, args := sqlstore.Statement(p.Write)
		batch.Queue(query, args...)
	}
	results := s.pool.SendBatch(ctx, &batch)
	for _, p := range group {
		tag, err := results.Exec()
		p.Applied = err == nil && tag.RowsAffected() == 1
	}
	if err := results.Close(); err != nil {
		s.pool.Reset() // after a restart, the other connections are dead too
		return err
	}
	s.announce(group)
	return nil
}

func (s *postgresStore) Get(ctx context.Context, key store.Key, known int64) (r store.Record, err error) {
	err = s.pool.QueryRow(ctx, sqlstore.Get, key.Kind, key.Name, known, store.Now()).Scan(&r.Version, &r.Data)
	if errors.Is(err, pgx.ErrNoRows) {
		err = store.ErrNotFound
	}
	return r, err
}

func (s *postgresStore) Names(ctx context.Context, kind string) ([]string, error) {
	rows, _ := s.pool.Query(ctx, sqlstore.Names, kind, store.Now()) // the rows carry the error
	defer rows.Close()
	return sqlstore.ScanNames(rows)
}

func (s *postgresStore) Sweep(ctx context.Context) (map[string]int, error) {
	if _, err := s.pool.Exec(ctx, sqlstore.Sweep, store.Now()); err != nil {
		return nil, err
	}
	rows, _ := s.pool.Query(ctx, sqlstore.Count) // the rows carry the error
	defer rows.Close()
	return sqlstore.ScanCounts(rows)
}

func (s *postgresStore) Close() error {
	s.Stop()
	s.notifier.close()
	s.pool.Close()
	return nil
}

package store

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// postgresMigrations lead from each format version to the next. Only ever add to them.
var postgresMigrations = []string{
	`CREATE TABLE records (
		kind text NOT NULL, name text NOT NULL, version bigint NOT NULL, expires bigint NOT NULL, data bytea NOT NULL,
		PRIMARY KEY (kind, name)) WITH (fillfactor = 50)`,
}

type postgresStore struct {
	*committer
	*notifier
	pool *pgxpool.Pool
}

// OpenPostgres connects to a database, and sets it up if it is empty. A newer one is left as it is.
func OpenPostgres(ctx context.Context, url string) (Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil || !strings.HasPrefix(url, "postgres") { // the parser's error may quote a password
		return nil, errors.New("the database must be a URL such as postgres://user:password@host/name")
	}
	config.ConnConfig.ConnectTimeout = Timeout
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err == nil {
		if err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return migratePostgres(ctx, tx) }); err != nil {
			pool.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %q on %s: %w", config.ConnConfig.Database, config.ConnConfig.Host, lastTry(err))
	}
	s := &postgresStore{pool: pool, notifier: newNotifier(pool)}
	s.committer = newCommitter(s.commit)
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
		CREATE TABLE IF NOT EXISTS hangman_format (version integer NOT NULL)`, applicationID))
	if err != nil {
		return err
	}
	var version int
	if err := tx.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM hangman_format`).Scan(&version); err != nil {
		return err
	}
	if version > len(postgresMigrations) {
		return errNewer(version, len(postgresMigrations))
	}
	for ; version < len(postgresMigrations); version++ {
		if _, err := tx.Exec(ctx, fmt.Sprintf("%s; INSERT INTO hangman_format VALUES (%d)", postgresMigrations[version], version+1)); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(ctx, sqlGet, "", "", 0, 0); err != nil {
		return fmt.Errorf("it is damaged (%w); restore a backup", err)
	}
	return nil
}

// commit sends the group as one batch, which is one transaction.
func (s *postgresStore) commit(ctx context.Context, group []*pending) error {
	var batch pgx.Batch
	for _, p := range group {
		query, args := p.statement()
		batch.Queue(query, args...)
	}
	results := s.pool.SendBatch(ctx, &batch)
	for _, p := range group {
		tag, err := results.Exec()
		p.applied = err == nil && tag.RowsAffected() == 1
	}
	if err := results.Close(); err != nil {
		s.pool.Reset() // after a restart, the other connections are dead too
		return err
	}
	s.announce(group)
	return nil
}

func (s *postgresStore) Get(ctx context.Context, key Key, known int64) (r Record, err error) {
	err = s.pool.QueryRow(ctx, sqlGet, key.Kind, key.Name, known, now()).Scan(&r.Version, &r.Data)
	if errors.Is(err, pgx.ErrNoRows) {
		err = ErrNotFound
	}
	return r, err
}

func (s *postgresStore) Names(ctx context.Context, kind string) ([]string, error) {
	rows, _ := s.pool.Query(ctx, sqlNames, kind, now()) // the rows carry the error
	defer rows.Close()
	return scanNames(rows)
}

func (s *postgresStore) Sweep(ctx context.Context) (map[string]int, error) {
	if _, err := s.pool.Exec(ctx, sqlSweep, now()); err != nil {
		return nil, err
	}
	rows, _ := s.pool.Query(ctx, sqlCount) // the rows carry the error
	defer rows.Close()
	return scanCounts(rows)
}

func (s *postgresStore) Close() error {
	s.committer.close()
	s.notifier.close()
	s.pool.Close()
	return nil
}

// Package sqlite keeps records in one SQLite file.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	driver "modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlstore"
)

// sqliteMigrations lead from each format version to the next. Only ever add to them.
var sqliteMigrations = []string{
	`CREATE TABLE records (
		kind TEXT NOT NULL, name TEXT NOT NULL, version INTEGER NOT NULL, expires INTEGER NOT NULL, data BLOB NOT NULL,
		PRIMARY KEY (kind, name))`,
}

type sqliteStore struct {
	*sqlstore.Committer
	db       *sql.DB
	prepared map[string]*sql.Stmt
}

// Open opens or creates a database file. One that is damaged, newer or
// not ours is left as it is.
func Open(ctx context.Context, path string) (store.Store, error) {
	s, err := openSQLite(ctx, path)
	for start := time.Now(); isBusy(err) && time.Since(start) < store.Timeout; time.Sleep(20 * time.Millisecond) {
		s, err = openSQLite(ctx, path) // another process is creating it
	}
	if err != nil {
		return nil, message.Error("store.cannot_open", "path", path, "cause", err)
	}
	return s, nil
}

func isBusy(err error) bool {
	e, ok := errors.AsType[*driver.Error](err)
	return ok && e.Code()&0xff == sqlite3.SQLITE_BUSY
}

func openSQLite(ctx context.Context, path string) (*sqliteStore, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	if err := inspect(ctx, path); err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", dsn(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate"))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(4)
	db.SetMaxIdleConns(4)
	s := &sqliteStore{db: db, prepared: map[string]*sql.Stmt{}}
	if err := s.prepare(ctx); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.Committer = sqlstore.NewCommitter(s.commit)
	return s, nil
}

func createPrivate(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil // closing a file would drop this process's locks on it
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func dsn(path, query string) string {
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: "_pragma=busy_timeout(4000)&" + query}).String()
}

// inspect only reads, so that it cannot harm what it refuses.
func inspect(ctx context.Context, path string) error {
	db, err := sql.Open("sqlite", dsn(path, "mode=ro"))
	if err != nil {
		return err
	}
	defer db.Close()
	var id, version, tables int
	var health string
	err = db.QueryRowContext(ctx, `SELECT (SELECT * FROM pragma_application_id), (SELECT * FROM pragma_user_version),
		(SELECT count(*) FROM sqlite_schema), (SELECT * FROM pragma_quick_check LIMIT 1)`).Scan(&id, &version, &tables, &health)
	e, _ := errors.AsType[*driver.Error](err)
	switch {
	case e != nil && (e.Code()&0xff == sqlite3.SQLITE_CORRUPT || e.Code() == sqlite3.SQLITE_NOTADB) || err == nil && health != "ok":
		return message.Error("store.damaged_file")
	case err != nil:
		return err
	case tables > 0 && id != sqlstore.ApplicationID:
		return message.Error("store.foreign_file")
	case version > len(sqliteMigrations):
		return store.TooNew(version, len(sqliteMigrations))
	}
	return nil
}

func (s *sqliteStore) prepare(ctx context.Context) (err error) {
	if err := s.migrate(ctx); err != nil {
		return err
	}
	for _, query := range []string{sqlstore.Get, sqlstore.Insert, sqlstore.Update, sqlstore.Delete} {
		if s.prepared[query], err = s.db.PrepareContext(ctx, query); err != nil {
			return err
		}
	}
	return nil
}

func (s *sqliteStore) migrate(ctx context.Context) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // nothing to undo after a commit
	var version int
	if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil || version >= len(sqliteMigrations) {
		return err
	}
	steps := strings.Join(sqliteMigrations[version:], ";")
	if _, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d; PRAGMA application_id = %d", steps, len(sqliteMigrations), sqlstore.ApplicationID)); err != nil {
		return err
	}
	return tx.Commit()
}

// commit passes on no context: the driver would start a goroutine for each statement.
func (s *sqliteStore) commit(_ context.Context, group []*sqlstore.Pending) error {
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
		n, _ := result.RowsAffected()
		p.Applied = n == 1
	}
	return tx.Commit()
}

func (s *sqliteStore) Get(_ context.Context, key store.Key, known int64) (r store.Record, err error) {
	err = s.prepared[sqlstore.Get].QueryRow(key.Kind, key.Name, known, store.Now()).Scan(&r.Version, &r.Data)
	if errors.Is(err, sql.ErrNoRows) {
		err = store.ErrNotFound
	}
	return r, err
}

func (s *sqliteStore) Names(ctx context.Context, kind string) ([]string, error) {
	rows, err := s.db.QueryContext(ctx, sqlstore.Names, kind, store.Now())
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return sqlstore.ScanNames(rows)
}

func (s *sqliteStore) Sweep(ctx context.Context) (map[string]int, error) {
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

func (s *sqliteStore) Listen(context.Context, func(store.Key)) {}

func (s *sqliteStore) Close() error {
	s.Stop()
	return s.db.Close()
}

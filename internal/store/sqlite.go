package store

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

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// sqliteMigrations lead from each format version to the next. Only ever add to them.
var sqliteMigrations = []string{
	`CREATE TABLE records (
		kind TEXT NOT NULL, name TEXT NOT NULL, version INTEGER NOT NULL, expires INTEGER NOT NULL, data BLOB NOT NULL,
		PRIMARY KEY (kind, name))`,
}

// applicationID marks a SQLite file as ours.
const applicationID = 0x48616e67

type sqliteStore struct {
	*committer
	db       *sql.DB
	prepared map[string]*sql.Stmt
}

// OpenSQLite opens or creates a database file. One that is damaged, newer or
// not ours is left as it is.
func OpenSQLite(ctx context.Context, path string) (Store, error) {
	s, err := openSQLite(ctx, path)
	for start := time.Now(); isBusy(err) && time.Since(start) < Timeout; time.Sleep(20 * time.Millisecond) {
		s, err = openSQLite(ctx, path) // another process is creating it
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return s, nil
}

func isBusy(err error) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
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
	s.committer = newCommitter(s.commit)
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
	e, _ := errors.AsType[*sqlite.Error](err)
	switch {
	case e != nil && (e.Code()&0xff == sqlite3.SQLITE_CORRUPT || e.Code() == sqlite3.SQLITE_NOTADB) || err == nil && health != "ok":
		return errors.New("it is damaged; restore a backup, or move it away to start afresh")
	case err != nil:
		return err
	case tables > 0 && id != applicationID:
		return errors.New("it belongs to another program; choose another folder")
	case version > len(sqliteMigrations):
		return errNewer(version, len(sqliteMigrations))
	}
	return nil
}

func (s *sqliteStore) prepare(ctx context.Context) (err error) {
	if err := s.migrate(ctx); err != nil {
		return err
	}
	for _, query := range []string{sqlGet, sqlInsert, sqlUpdate, sqlDelete} {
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
	if _, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d; PRAGMA application_id = %d", steps, len(sqliteMigrations), applicationID)); err != nil {
		return err
	}
	return tx.Commit()
}

// commit passes on no context: the driver would start a goroutine for each statement.
func (s *sqliteStore) commit(_ context.Context, group []*pending) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // nothing to undo after a commit
	for _, p := range group {
		query, args := p.statement()
		result, err := tx.Stmt(s.prepared[query]).Exec(args...)
		if err != nil {
			return err
		}
		n, _ := result.RowsAffected()
		p.applied = n == 1
	}
	return tx.Commit()
}

func (s *sqliteStore) Get(_ context.Context, key Key, known int64) (r Record, err error) {
	err = s.prepared[sqlGet].QueryRow(key.Kind, key.Name, known, now()).Scan(&r.Version, &r.Data)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return r, err
}

func (s *sqliteStore) Names(ctx context.Context, kind string) ([]string, error) {
	rows, err := s.db.QueryContext(ctx, sqlNames, kind, now())
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return scanNames(rows)
}

func (s *sqliteStore) Sweep(ctx context.Context) (map[string]int, error) {
	if _, err := s.db.ExecContext(ctx, sqlSweep, now()); err != nil {
		return nil, err
	}
	rows, err := s.db.QueryContext(ctx, sqlCount)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return scanCounts(rows)
}

func (s *sqliteStore) Listen(context.Context, func(Key)) {}

func (s *sqliteStore) Close() error {
	s.close()
	return s.db.Close()
}

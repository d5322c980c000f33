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

// migrations lead from each format version to the next. Only ever add to them.
var migrations = []string{
	`CREATE TABLE records (
		kind TEXT NOT NULL, name TEXT NOT NULL, version INTEGER NOT NULL, expires INTEGER NOT NULL, data BLOB NOT NULL,
		PRIMARY KEY (kind, name))`,
	`ALTER TABLE records ADD COLUMN uses TEXT;
	UPDATE records SET uses = coalesce(
		CAST(data AS TEXT) ->> '$.value.shoe.deck', CAST(data AS TEXT) ->> '$.value.dealing.deck')
		WHERE kind = 'room' AND json_valid(CAST(data AS TEXT)); ` + sqlstore.KeepSharesByUse,
}

const (
	connections = 8
	// lockPatience is the wait for another process's lock.
	lockPatience = 4 * time.Second
	// busyPause is the wait between tries at a file that another process is creating.
	busyPause = 20 * time.Millisecond

	// The driver's options. With those for writing, a commit returns only once it is on disk,
	// which on macOS takes fullfsync, and what is deleted is overwritten.
	forReading = "mode=ro"
	forWriting = "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)" +
		"&_pragma=secure_delete(ON)&_txlock=immediate"
)

// Open opens or creates a database file. One that is damaged, newer or
// not ours is left as it is.
func Open(ctx context.Context, path string) (store.Store, error) {
	deadline := time.Now().Add(store.Timeout)
	for {
		s, err := open(ctx, path)
		if err == nil {
			return s, nil
		}
		mayPass := resultCode(err) == sqlite3.SQLITE_BUSY || errors.Is(err, errOlderInUse)
		if !mayPass || time.Now().After(deadline) {
			return nil, message.Error("store.cannot_open", "path", path, "cause", err)
		}
		time.Sleep(busyPause)
	}
}

// errOlderInUse keeps a file from being migrated under a release that would go on writing in the old way.
var errOlderInUse = message.Error("store.older_in_use")

// InUse reports whether another connection has a database open.
func InUse(ctx context.Context, path string) bool {
	path, _ = filepath.Abs(path) // without it, the file is not found
	db, err := sql.Open("sqlite", fileURL(path, "mode=rw"))
	if err != nil {
		return false
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, `PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK`)
	return resultCode(err) == sqlite3.SQLITE_BUSY
}

// resultCode returns SQLite's primary result code for an error, or 0 if the error is not SQLite's.
func resultCode(err error) int {
	failure, ok := errors.AsType[*driver.Error](err)
	if !ok {
		return 0
	}
	return failure.Code() & 0xff // the higher bits only refine it
}

func open(ctx context.Context, path string) (*database, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	version, err := inspect(ctx, path)
	if err != nil {
		return nil, err
	}
	if version > 0 && version < len(migrations) && InUse(ctx, path) {
		return nil, errOlderInUse
	}
	db, err := sql.Open("sqlite", fileURL(path, forWriting))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	_ = shrinkable(ctx, db) // a disk that is too full for it must not keep a class from playing
	prepared, err := prepare(ctx, db)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s := &database{db: db, prepared: prepared}
	s.Committer = sqlstore.NewCommitter(s.commit)
	return s, nil
}

// createPrivate creates a missing file so that only its owner can read it. SQLite would let everyone.
func createPrivate(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil // opening and closing it here would drop this process's locks on it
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

// fileURL names an absolute path to the driver, with options.
func fileURL(path, options string) string {
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), // one on Windows starts with a drive
		RawQuery: fmt.Sprintf("_pragma=busy_timeout(%d)&%s", lockPatience.Milliseconds(), options),
	}
	return address.String()
}

// inspect returns a file's format version, or refuses one that is damaged, newer or not ours.
// It only reads, so it cannot harm what it refuses.
func inspect(ctx context.Context, path string) (version int, _ error) {
	const query = `SELECT (SELECT * FROM pragma_application_id), (SELECT * FROM pragma_user_version),
		(SELECT count(*) FROM sqlite_schema), (SELECT * FROM pragma_quick_check LIMIT 1)`
	db, err := sql.Open("sqlite", fileURL(path, forReading))
	if err != nil {
		return 0, err
	}
	defer db.Close()
	var application, tables int
	var health string
	err = db.QueryRowContext(ctx, query).Scan(&application, &version, &tables, &health)
	code := resultCode(err)
	switch {
	case code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB:
		return 0, message.Error("store.damaged_file")
	case err != nil:
		return 0, err
	case health != "ok":
		return 0, message.Error("store.damaged_file")
	case tables > 0 && application != sqlstore.ApplicationID:
		return 0, message.Error("store.foreign_file")
	case version > len(migrations):
		return 0, store.TooNew(version, len(migrations))
	}
	return version, nil
}

// migrate brings a database to this release's format, in one transaction.
func migrate(ctx context.Context, db *sql.DB) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // nothing to undo after a commit
	var version int
	if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
		return err
	}
	if version >= len(migrations) {
		return nil
	}
	steps := strings.Join(migrations[version:], ";")
	marks := fmt.Sprintf("PRAGMA user_version = %d; PRAGMA application_id = %d", len(migrations), sqlstore.ApplicationID)
	if _, err := tx.Exec(steps + ";" + marks); err != nil {
		return err
	}
	return tx.Commit()
}

// prepare compiles the statements that every move uses, and returns them by their SQL.
func prepare(ctx context.Context, db *sql.DB) (map[string]*sql.Stmt, error) {
	prepared := map[string]*sql.Stmt{}
	for _, query := range sqlstore.Frequent {
		statement, err := db.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		prepared[query] = statement
	}
	return prepared, nil
}

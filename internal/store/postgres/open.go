package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlstore"
)

// migrations lead from each format version to the next. Only ever add to them.
var migrations = []string{
	`CREATE TABLE records (
		kind text NOT NULL, name text NOT NULL, version bigint NOT NULL, expires bigint NOT NULL, data bytea NOT NULL,
		PRIMARY KEY (kind, name)) WITH (fillfactor = 50)`,
	// Names that share a prefix are neighbours only in the order of their bytes.
	`ALTER TABLE records ALTER COLUMN name TYPE text COLLATE "C"`,
	// The pattern reads a room of either format, and cannot fail on one that is damaged.
	`ALTER TABLE records ADD COLUMN uses text COLLATE "C";
	UPDATE records SET uses = substring(encode(data, 'escape') from '"(?:shoe|dealing)":[{]"deck":"([^"]+)"')
		WHERE kind = 'room'; ` + sqlstore.KeepSharesByUse,
	// A large room is compressed again at each move, which calls for the faster of the two methods.
	// A server that is older than version 14, or was built without LZ4, keeps that method.
	`DO $$ BEGIN
		EXECUTE 'ALTER TABLE records ALTER COLUMN data SET COMPRESSION lz4';
	EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
	END $$`,
}

// Open connects to a database, and sets it up if it is empty. A newer one is left as it is.
func Open(ctx context.Context, url string) (store.Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil || !strings.HasPrefix(url, "postgres") {
		return nil, message.Error("store.bad_url") // with no cause, since the parser's may quote a password
	}
	server := config.ConnConfig
	server.ConnectTimeout = store.Timeout
	suitPoolers(server, url)
	pool, err := connect(ctx, config)
	if err != nil {
		name := message.Quote(server.Database)
		return nil, message.Error("store.cannot_connect", "name", name, "host", server.Host, "cause", lastTry(err))
	}
	s := &database{pool: pool, notifier: newNotifier(pool)}
	s.Committer = sqlstore.NewCommitter(s.commit)
	return s, nil
}

// suitPoolers makes connections work when each transaction may get another session, as behind PgBouncer.
func suitPoolers(server *pgx.ConnConfig, url string) {
	if !strings.Contains(url, "default_query_exec_mode=") {
		server.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe // it leaves no statement in a session
	}
	// A session that once listened gets notices, which the driver would keep for ever.
	server.OnNotification = func(*pgconn.PgConn, *pgconn.Notification) {}
}

// connect returns a pool whose database is in this release's format.
func connect(ctx context.Context, config *pgxpool.Config) (*pgxpool.Pool, error) {
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return migrate(ctx, tx) })
	if err != nil {
		pool.Close()
		return nil, err
	}
	return pool, nil
}

// lastTry shortens a failure to connect to its last line. The driver writes a line for
// each way that it tried, and with a server that has no TLS the first one misleads.
func lastTry(err error) error {
	tries, ok := errors.AsType[*pgconn.ConnectError](err)
	if !ok {
		return err
	}
	lines := strings.Split(tries.Unwrap().Error(), "\n")
	return errors.New(strings.TrimSpace(lines[len(lines)-1]))
}

// migrate checks that a database's records can be read, and brings it to this release's format.
func migrate(ctx context.Context, tx pgx.Tx) error {
	version, err := lockFormat(ctx, tx)
	if err != nil {
		return err
	}
	if version > len(migrations) {
		return store.TooNew(version, len(migrations))
	}
	if version > 0 {
		if _, err := tx.Exec(ctx, sqlstore.Get, "", "", 0, 0); err != nil {
			return nameDamage(err)
		}
	}
	for ; version < len(migrations); version++ {
		step := fmt.Sprintf("%s; INSERT INTO hangman_format VALUES (%d)", migrations[version], version+1)
		if _, err := tx.Exec(ctx, step); err != nil {
			return err
		}
	}
	return nil
}

// lockFormat returns the database's format version, which is 0 for an empty one.
// Other servers that are starting wait here until the transaction ends.
func lockFormat(ctx context.Context, tx pgx.Tx) (version int, err error) {
	_, err = tx.Exec(ctx, fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d);
		CREATE TABLE IF NOT EXISTS hangman_format (version integer NOT NULL)`, sqlstore.ApplicationID))
	if err != nil {
		return 0, err
	}
	err = tx.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM hangman_format`).Scan(&version)
	return version, err
}

// damage has the SQLSTATEs of a missing table or column, a column of the wrong type, and corrupt data or indexes.
var damage = []string{"42P01", "42703", "42883", "XX001", "XX002"}

// nameDamage calls a database damaged if an error shows that it is. Any other error, such as
// a lost connection or a missing permission, is no reason to restore a backup.
func nameDamage(err error) error {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	if ok && slices.Contains(damage, failure.Code) {
		return message.Error("store.damaged_database", "cause", err)
	}
	return err
}

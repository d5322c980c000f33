package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlstore"
)

const (
	// eraseDelay lets the deletions of one moment share a checkpoint.
	eraseDelay = time.Second
	// eraseRest is the pause after erasing, in times as long as it took. It keeps a large file from being read all day.
	eraseRest = 50
	// closePatience is how long closing may spend on erasing. The next sweep of the file does what is left.
	closePatience = 3 * time.Second
	// readerPatience is how long moves wait while a checkpoint waits for a reader, such as a backup.
	readerPatience = 20 * time.Millisecond
	// sweepStep is about how long moves wait while expired records are deleted.
	sweepStep = 10 * time.Millisecond
)

// shrinkable makes a file give back the space of what is deleted. A file that was made without
// that is rewritten once, which also erases what had been deleted from it.
func shrinkable(ctx context.Context, db *sql.DB) error {
	var mode int
	err := db.QueryRowContext(ctx, `PRAGMA auto_vacuum`).Scan(&mode)
	if err != nil || mode != 0 {
		return err
	}
	_, err = db.ExecContext(ctx, `PRAGMA auto_vacuum = FULL; VACUUM`)
	return err
}

// eraseSoon plans to erase the copies of what was just deleted. The caller holds s.writing.
func (s *database) eraseSoon() {
	s.deletions.Add(1)
	if s.erasing == nil && !s.closed {
		s.erasing = time.AfterFunc(max(eraseDelay, eraseRest*s.eraseTook), s.eraseAsPlanned)
	}
}

func (s *database) eraseAsPlanned() {
	covered, start := s.deletions.Load(), time.Now()
	err := s.erase(context.Background())

	s.writing.Lock()
	defer s.writing.Unlock()
	s.erasing, s.eraseTook = nil, time.Since(start)
	if err != nil || s.deletions.Load() != covered {
		s.eraseSoon()
	}
}

// stopErasing does now what was planned. If another process is in the way, the last to close the file removes the log.
func (s *database) stopErasing() {
	s.writing.Lock()
	s.closed = true
	planned := s.erasing
	s.writing.Unlock()
	if planned == nil {
		return
	}
	planned.Stop()
	ctx, cancel := context.WithTimeout(context.Background(), closePatience)
	defer cancel()
	_ = s.erase(ctx)
}

// erase removes the copies of deleted records from the file's pages and from its log.
func (s *database) erase(ctx context.Context) error {
	return errors.Join(s.scrub(ctx), s.emptyLog())
}

var errLogInUse = errors.New("a reader still needs the log")

// emptyLog moves the log's pages into the file, and cuts the log to nothing.
func (s *database) emptyLog() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	ctx := context.Background()
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	wait := func(patience time.Duration) error {
		_, err := conn.ExecContext(ctx, fmt.Sprintf(`PRAGMA busy_timeout = %d`, patience.Milliseconds()))
		return err
	}
	if err := wait(readerPatience); err != nil {
		return err
	}
	var blocked bool
	var pages, moved int
	err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, &pages, &moved)
	if blocked {
		err = errLogInUse
	}
	return errors.Join(err, wait(lockPatience))
}

func (s *database) Sweep(ctx context.Context) (map[string]int, error) {
	const (
		expired = `SELECT rowid FROM records WHERE expires <= $1`
		drop    = `DELETE FROM records WHERE rowid = $1 AND expires <= $2`
	)
	now := store.Now()
	if err := s.deleteFound(ctx, expired, drop, now); err != nil {
		return nil, err
	}
	if err := s.deleteFound(ctx, sqlstore.Unused, sqlstore.DropShare); err != nil {
		return nil, err
	}
	s.writing.Lock()
	s.eraseSoon() // also for what was only overwritten, and for what a crash left in the log
	s.writing.Unlock()

	rows, err := s.db.QueryContext(ctx, sqlstore.Count)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return sqlstore.ScanCounts(rows)
}

// deleteFound runs drop for each key that find returns. The search holds up no move,
// and the deletions go in short transactions, so that moves get in between.
func (s *database) deleteFound(ctx context.Context, find, drop string, args ...any) error {
	rows, err := s.db.QueryContext(ctx, find, args...)
	if err != nil {
		return err
	}
	keys, err := sqlstore.ScanNames(rows)
	err = errors.Join(err, rows.Close())
	for err == nil && len(keys) > 0 {
		err = s.write(func(tx *sql.Tx) error {
			for start := time.Now(); len(keys) > 0 && time.Since(start) < sweepStep; keys = keys[1:] {
				if _, err := tx.ExecContext(ctx, drop, append([]any{keys[0]}, args...)...); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return err
}

package postgres

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlstore"
)

const (
	channel = "hangman"
	// keysPerNotice keeps a payload under PostgreSQL's 8,000 bytes.
	keysPerNotice = 80
	noticeGap     = 5 * time.Millisecond
)

// A notifier tells the other servers which records changed. It does so after
// the commit, because a NOTIFY inside one makes all commits queue for one lock.
type notifier struct {
	db     *pgxpool.Pool
	sender string
	wake   chan struct{}
	done   chan struct{}

	mu      sync.Mutex
	changed map[string]bool
}

func newNotifier(db *pgxpool.Pool) *notifier {
	n := &notifier{db: db, sender: rand.Text(), wake: make(chan struct{}, 1), done: make(chan struct{}), changed: map[string]bool{}}
	go func() {
		defer close(n.done)
		for range n.wake {
			n.send()
			time.Sleep(noticeGap)
		}
	}()
	return n
}

func (n *notifier) announce(group []*sqlstore.Pending) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, p := range group {
		if p.Applied {
			n.changed[p.Kind+":"+p.Name] = true
		}
	}
	select {
	case n.wake <- struct{}{}:
	default:
	}
}

func (n *notifier) send() {
	n.mu.Lock()
	keys := slices.Collect(maps.Keys(n.changed))
	clear(n.changed)
	n.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), store.Timeout)
	defer cancel()
	for some := range slices.Chunk(keys, keysPerNotice) {
		// A lost notice only delays: watched rooms are also read again every few seconds.
		_, _ = n.db.Exec(ctx, `SELECT pg_notify($1, $2)`, channel, n.sender+" "+strings.Join(some, " "))
	}
}

func (n *notifier) close() {
	close(n.wake)
	<-n.done
}

func (n *notifier) Listen(ctx context.Context, changed func(store.Key)) {
	for ctx.Err() == nil {
		if conn, err := pgx.ConnectConfig(ctx, n.db.Config().ConnConfig); err == nil {
			n.receive(ctx, conn, changed)
			_ = conn.Close(ctx)
		}
		select {
		case <-ctx.Done():
		case <-time.After(250 * time.Millisecond):
		}
	}
}

func (n *notifier) receive(ctx context.Context, conn *pgx.Conn, changed func(store.Key)) {
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return
	}
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		if sender, keys, _ := strings.Cut(notice.Payload, " "); sender != n.sender {
			for key := range strings.FieldsSeq(keys) {
				kind, name, _ := strings.Cut(key, ":")
				changed(store.Key{Kind: kind, Name: name})
			}
		}
	}
}

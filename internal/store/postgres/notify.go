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
	// noticeGap is the pause after each round of notices, in which changes gather for the next.
	noticeGap = 5 * time.Millisecond
	// reconnectPause is the wait before a listener connects again.
	reconnectPause = 250 * time.Millisecond
)

// A notifier tells the other servers which records changed. It does so after
// the commit, because a NOTIFY inside one makes all commits queue for one lock.
//
// A notice is its sender and then keys, with spaces between: "SENDER room:BCDFGH game:kept".
type notifier struct {
	pool *pgxpool.Pool
	// sender is random. By it a server knows its own notices, and skips them.
	sender string
	wake   chan struct{}
	done   chan struct{}

	mu     sync.Mutex
	unsent map[string]bool // keys, as a notice has them
}

func newNotifier(pool *pgxpool.Pool) *notifier {
	n := &notifier{
		pool:   pool,
		sender: rand.Text(),
		wake:   make(chan struct{}, 1),
		done:   make(chan struct{}),
		unsent: map[string]bool{},
	}
	go n.run()
	return n
}

func (n *notifier) run() {
	defer close(n.done)
	for range n.wake {
		n.send(n.takeUnsent())
		time.Sleep(noticeGap)
	}
}

// stopAnnouncing returns once all that was announced has been sent.
func (n *notifier) stopAnnouncing() {
	close(n.wake)
	<-n.done
}

// announce queues a notice of each write that changed a record.
func (n *notifier) announce(group []*sqlstore.Pending) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, p := range group {
		if p.Applied {
			n.unsent[p.Kind+":"+p.Name] = true
		}
	}
	select {
	case n.wake <- struct{}{}:
	default: // a round is due already, and will take these keys too
	}
}

func (n *notifier) takeUnsent() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	keys := slices.Collect(maps.Keys(n.unsent))
	clear(n.unsent)
	return keys
}

func (n *notifier) send(keys []string) {
	ctx, cancel := context.WithTimeout(context.Background(), store.Timeout)
	defer cancel()
	for chunk := range slices.Chunk(keys, keysPerNotice) {
		notice := n.sender + " " + strings.Join(chunk, " ")
		// A lost notice only delays: watched rooms are also read again every few seconds.
		_, _ = n.pool.Exec(ctx, `SELECT pg_notify($1, $2)`, channel, notice)
	}
}

// Listen connects again whenever its connection is lost, and misses the writes in between.
func (n *notifier) Listen(ctx context.Context, changed func(store.Key)) {
	for ctx.Err() == nil {
		n.receive(ctx, changed)
		select {
		case <-ctx.Done():
		case <-time.After(reconnectPause):
		}
	}
}

// receive passes on other servers' notices for as long as one connection lasts.
func (n *notifier) receive(ctx context.Context, changed func(store.Key)) {
	config := n.pool.Config().ConnConfig
	config.OnNotification = nil // the pool's connections drop notices, and this one keeps them
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return
	}
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		sender, keys, _ := strings.Cut(notice.Payload, " ")
		if sender == n.sender {
			continue
		}
		for key := range strings.FieldsSeq(keys) {
			kind, name, _ := strings.Cut(key, ":")
			changed(store.Key{Kind: kind, Name: name})
		}
	}
}

package limits

import (
	"sync"
	"sync/atomic"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// A Quota bounds the stored records of each kind, and the space that they take. It knows this server's
// own creations at once, and those of other servers from the next [Quota.Recount].
type Quota struct {
	*Space
	most int

	mu   sync.Mutex
	used map[string]int
}

// NewQuota allows so many records of each kind, or with 0 any number.
func NewQuota(most int, space *Space) *Quota {
	return &Quota{Space: space, most: most, used: map[string]int{}}
}

// Admit refuses a kind that is at its limit, and any kind once the space is used up.
func (q *Quota) Admit(kind string) error {
	if q.most > 0 && q.Used(kind) >= q.most {
		return refusal.New(protocol.ErrFull, "quota."+kind, "n", q.most)
	}
	return q.CheckSpace()
}

// Count notes that records were created or deleted.
func (q *Quota) Count(kind string, change int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.used[kind] += change
	if change < 0 {
		q.freed.Store(true)
	}
}

// Recount replaces the counts by the store's own.
func (q *Quota) Recount(used map[string]int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.used = used
}

// Used returns about how many records of a kind there are.
func (q *Quota) Used(kind string) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.used[kind]
}

// Connections bounds the live connections.
type Connections struct {
	most int64
	open atomic.Int64
}

// NewConnections allows so many at once.
func NewConnections(most int) *Connections { return &Connections{most: int64(most)} }

// Acquire counts one more connection, or refuses it. After a success, call [Connections.Release].
func (c *Connections) Acquire() error {
	if c.open.Add(1) > c.most {
		c.Release()
		return refusal.New(protocol.ErrUnavailable, "limit.connections")
	}
	return nil
}

// Release counts one connection fewer.
func (c *Connections) Release() { c.open.Add(-1) }

// Open returns how many connections there are.
func (c *Connections) Open() int { return int(c.open.Load()) }

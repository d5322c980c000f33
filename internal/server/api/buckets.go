package api

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// buckets keeps a token bucket for each key. Nil allows everything.
type buckets[K comparable] struct {
	rate  rate.Limit
	burst int

	mu     sync.Mutex
	byKey  map[K]*rate.Limiter
	pruned time.Time
}

// take reports whether the key has anything left, and then spends n, even into debt.
func (b *buckets[K]) take(key K, n int) bool {
	if b == nil {
		return true
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	if b.byKey == nil {
		b.byKey = map[K]*rate.Limiter{}
	}
	if now.Sub(b.pruned) > 10*time.Second {
		b.pruned = now
		maps.DeleteFunc(b.byKey, func(_ K, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(b.burst) })
	}
	if b.byKey[key] == nil {
		b.byKey[key] = rate.NewLimiter(b.rate, b.burst)
	}
	return b.byKey[key].TokensAt(now) >= 1 && b.byKey[key].ReserveN(now, min(n, b.burst)).OK()
}

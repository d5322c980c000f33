package limits

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// pruneEvery is how often the buckets that are full again are dropped.
const pruneEvery = 10 * time.Second

// buckets keeps a token bucket for each key. Nil allows everything.
type buckets[K comparable] struct {
	rate  rate.Limit
	burst int

	mu     sync.Mutex
	byKey  map[K]*rate.Limiter
	pruned time.Time
}

func newBuckets[K comparable](perSecond float64, burst int) *buckets[K] {
	return &buckets[K]{rate: rate.Limit(perSecond), burst: burst, byKey: map[K]*rate.Limiter{}}
}

// take reports whether the key has anything left, and if so spends n, even into debt.
func (b *buckets[K]) take(key K, n int) bool {
	if b == nil {
		return true
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	if now.Sub(b.pruned) > pruneEvery {
		b.pruned = now
		maps.DeleteFunc(b.byKey, func(_ K, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(b.burst) })
	}
	if b.byKey[key] == nil {
		b.byKey[key] = rate.NewLimiter(b.rate, b.burst)
	}
	bucket := b.byKey[key]
	return bucket.TokensAt(now) >= 1 && bucket.ReserveN(now, min(n, b.burst)).OK()
}

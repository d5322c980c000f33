package deckstore

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// leastWeight is what even the smallest value counts as, in bytes. It bounds how many there are.
const leastWeight = 16 << 10

// A cache keeps the values that were used last, up to a number of bytes. A value may grow while it is kept.
type cache[V any] struct {
	most  int
	weigh func(V) int

	mu    sync.Mutex
	slots map[any]*slot[V]
}

type slot[V any] struct {
	build func() (V, error) // it runs once
	value V
	built bool
	used  time.Time
}

func newCache[V any](most int, weigh func(V) int) *cache[V] {
	return &cache[V]{most: most, weigh: weigh, slots: map[any]*slot[V]{}}
}

// get returns the value of a key. If it is not at hand, all who ask for it meanwhile share one build.
func (c *cache[V]) get(key any, build func() (V, error)) (V, error) {
	c.mu.Lock()
	s := c.slots[key]
	if s == nil {
		s = &slot[V]{build: sync.OnceValues(build)}
		c.slots[key] = s
	}
	s.used = time.Now()
	c.mu.Unlock()

	value, err := s.build()

	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case s.built || c.slots[key] != s:
	case err != nil:
		delete(c.slots, key)
	default:
		s.value, s.built = value, true
		c.dropOldest()
	}
	return value, err
}

// trim weighs the values again, and drops those that are too many or have been idle for a while.
func (c *cache[V]) trim(idle time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.slots, func(_ any, s *slot[V]) bool { return time.Since(s.used) > idle })
	c.dropOldest()
}

func (c *cache[V]) dropOldest() {
	total := 0
	for _, s := range c.slots {
		total += c.weight(s)
	}
	if total <= c.most {
		return
	}
	olderFirst := func(a, b any) int { return c.slots[a].used.Compare(c.slots[b].used) }
	for _, key := range slices.SortedFunc(maps.Keys(c.slots), olderFirst) {
		weight := c.weight(c.slots[key])
		if total > c.most && weight > 0 {
			total -= weight
			delete(c.slots, key)
		}
	}
}

func (c *cache[V]) weight(s *slot[V]) int {
	if !s.built {
		return 0
	}
	return max(leastWeight, c.weigh(s.value))
}

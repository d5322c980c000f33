package limits

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// measureGap is how long a store that was found full is taken to be so, unless something is deleted.
const measureGap = time.Second

// Space bounds the bytes in a store. Measuring them is slow, so between measurements it adds up
// what may have been added. It refuses only by a measurement.
type Space struct {
	most int64
	size func(context.Context) (int64, error)
	// estimate is never below what this server knows to be stored.
	estimate atomic.Int64
	freed    atomic.Bool

	measuring sync.Mutex
	foundFull time.Time
}

// NewSpace allows so many megabytes, or with 0 any number. Size measures the store.
func NewSpace(megabytes int, size func(context.Context) (int64, error)) *Space {
	s := &Space{most: min(int64(megabytes), 1<<40) << 20, size: size}
	s.estimate.Store(s.most) // so the first check measures
	return s
}

// Grow notes that a write may have added some bytes.
func (s *Space) Grow(bytes int) { s.estimate.Add(int64(bytes)) }

// CheckSpace returns an error if the store is full.
func (s *Space) CheckSpace() error {
	if s.most == 0 || s.estimate.Load() < s.most {
		return nil
	}
	s.measuring.Lock()
	defer s.measuring.Unlock()
	stale := s.freed.Swap(false) || time.Since(s.foundFull) >= measureGap
	if stale && s.estimate.Load() >= s.most {
		s.measure()
	}
	if s.foundFull.IsZero() {
		return nil
	}
	return refusal.New(protocol.ErrFull, "quota.storage", "most", s.most>>20)
}

// Measure learns what has expired, and what other servers have stored.
func (s *Space) Measure() {
	if s.most > 0 {
		s.measuring.Lock()
		defer s.measuring.Unlock()
		s.measure()
	}
}

// measure changes nothing if the store does not answer, since a write will then fail with its own error.
func (s *Space) measure() {
	ctx, cancel := context.WithTimeout(context.Background(), store.Timeout)
	defer cancel()
	before := s.estimate.Load()
	size, err := s.size(ctx)
	if err != nil {
		return
	}
	s.estimate.Add(size - before) // what was written meanwhile stays counted
	s.foundFull = time.Time{}
	if size >= s.most {
		s.foundFull = time.Now()
	}
}

package limits

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/hangman/hangman/internal/engine/gate"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

var errBusy = refusal.New(protocol.ErrTooFast, "limit.busy")

// A Lane lets a few jobs run at once, and has the others wait in order.
type Lane struct {
	places   chan struct{}
	patience time.Duration
}

// NewLane has places for so many jobs. Unless patience is 0, a job is refused after that wait.
func NewLane(places int, patience time.Duration) *Lane {
	return &Lane{make(chan struct{}, places), patience}
}

// Enter waits for a place, and refuses once ctx ends. After a success, call [Lane.Leave].
func (l *Lane) Enter(ctx context.Context) error {
	if l.patience > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.patience)
		defer cancel()
	}
	select {
	case l.places <- struct{}{}:
		countJobs(1)
		return nil
	case <-ctx.Done():
		return errBusy
	}
}

// Leave gives the place to the next job.
func (l *Lane) Leave() {
	<-l.places
	countJobs(-1)
}

// OneAtATime returns a lane with one place, as the engine takes it.
func OneAtATime(patience time.Duration) gate.Gate {
	lane := NewLane(1, patience)
	return func(ctx context.Context, work func() error) error {
		if err := lane.Enter(ctx); err != nil {
			return err
		}
		defer lane.Leave()
		return work()
	}
}

// A Budget bounds the bytes that are held at once.
type Budget struct{ left atomic.Int64 }

// NewBudget allows so many bytes.
func NewBudget(bytes int64) *Budget {
	b := new(Budget)
	b.left.Store(bytes)
	return b
}

// Take sets some bytes aside, or refuses them at once. After a success, call [Budget.Give].
func (b *Budget) Take(bytes int64) error {
	if b.left.Add(-bytes) < 0 {
		b.Give(bytes)
		return errBusy
	}
	return nil
}

// Give returns bytes that were taken.
func (b *Budget) Give(bytes int64) { b.left.Add(bytes) }

package gate_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/engine/gate"
)

// crowded returns a gate for one at a time, at which one owner has eight jobs of a second each.
func crowded(t *testing.T, jobs *sync.WaitGroup) *gate.Fair {
	place := make(chan struct{}, 1)
	fair := &gate.Fair{Gate: func(ctx context.Context, work func() error) error {
		select {
		case place <- struct{}{}:
			defer func() { <-place }()
			return work()
		case <-ctx.Done():
			return ctx.Err()
		}
	}}
	for range 8 {
		jobs.Go(func() {
			err := fair.Run(t.Context(), "crowded", func() error {
				time.Sleep(time.Second)
				return nil
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	synctest.Wait()
	return fair
}

func TestAnOwnerWaitsForOnlyOneOfAnothersJobs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var jobs sync.WaitGroup
		start, fair := time.Now(), crowded(t, &jobs)
		err := fair.Run(t.Context(), "quiet", func() error { return nil })
		if err != nil || time.Since(start) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
		jobs.Wait()
		if time.Since(start) != 8*time.Second {
			t.Errorf("the eight jobs took %v", time.Since(start))
		}
	})
}

func TestAJobBehindItsOwnersOthersIsRefusedWhenItsCallerLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var jobs sync.WaitGroup
		ctx, cancel := context.WithTimeout(t.Context(), time.Second/2)
		defer cancel()
		err := crowded(t, &jobs).Run(ctx, "crowded", func() error { return nil })
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		jobs.Wait()
	})
}

package limits

import (
	"context"
	"time"

	"github.com/hangman/hangman/internal/engine/gate"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// OneAtATime returns a gate that runs one job at a time, which leaves a core for
// moves. A job is refused once its context ends or, unless patience is 0, after that wait.
func OneAtATime(patience time.Duration) gate.Gate {
	turn := make(chan struct{}, 1)
	return func(ctx context.Context, work func() error) error {
		if patience > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, patience)
			defer cancel()
		}
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
			return work()
		case <-ctx.Done():
			return refusal.New(protocol.ErrTooFast, "limit.busy")
		}
	}
}

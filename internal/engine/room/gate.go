package room

import (
	"context"
	"time"

	"github.com/hangman/hangman/protocol"
)

// A gate lets one costly job run at a time, which leaves a core for moves.
type gate chan struct{}

func newGate() gate { return make(gate, 1) }

// run calls f in its turn, or refuses if ctx ends first.
func (g gate) run(ctx context.Context, f func() error) error {
	select {
	case g <- struct{}{}:
		defer func() { <-g }()
		return f()
	case <-ctx.Done():
		return protocol.ErrTooFast.Errorf("the server is busy; try again in a moment")
	}
}

// Heavy runs work such as reading a file in its turn, or refuses if the wait is long.
func (s *Service) Heavy(f func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	return s.heavy.run(ctx, f)
}

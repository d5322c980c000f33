package gate_test

import (
	"context"
	"errors"
	"testing"

	"github.com/hangman/hangman/internal/engine/gate"
)

func TestAGateDecidesWhetherWorkRuns(t *testing.T) {
	errWorked := errors.New("the work ran")
	work := func() error { return errWorked }
	whileWanted := gate.Gate(func(ctx context.Context, work func() error) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return work()
	})
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, test := range map[string]struct{ got, want error }{
		"an open gate": {whileWanted.Run(t.Context(), work), errWorked},
		"a shut gate":  {whileWanted.Run(ended, work), context.Canceled},
		"no gate":      {gate.Gate(nil).Run(ended, work), errWorked},
	} {
		if !errors.Is(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", name, test.got, test.want)
		}
	}
}

package limits

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/protocol"
)

func TestSpaceIsRefusedOnlyByAMeasurement(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stored, measurements int64
		quota := NewQuota(0, NewSpace(1, func(context.Context) (int64, error) {
			measurements++
			return stored, nil
		}))
		want := func(err error, measured int64) {
			t.Helper()
			wantError(t, quota.Admit("room"), err)
			if measurements != measured {
				t.Errorf("it has measured %d times, want %d", measurements, measured)
			}
		}
		want(nil, 1)
		quota.Grow(1 << 19)
		want(nil, 1)
		quota.Grow(1 << 19) // words that were stored already
		want(nil, 2)

		stored = 1 << 20
		quota.Grow(1 << 20)
		want(protocol.ErrFull, 3)
		want(protocol.ErrFull, 3)
		time.Sleep(measureGap)
		want(protocol.ErrFull, 4)

		stored = 0
		quota.Count("room", -1)
		want(nil, 5)
	})
}

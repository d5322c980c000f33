package limits

import (
	"runtime"
	"testing"
)

func TestJobsNeverTakeEveryThread(t *testing.T) {
	usual := runtime.GOMAXPROCS(0)
	lane := NewLane(usual+1, 0)
	for jobs := 1; jobs <= usual+1; jobs++ {
		wantError(t, lane.Enter(t.Context()), nil)
		if runtime.GOMAXPROCS(0) <= jobs {
			t.Errorf("%d jobs have %d threads", jobs, runtime.GOMAXPROCS(0))
		}
	}
	for range usual + 1 {
		lane.Leave()
	}
	if runtime.GOMAXPROCS(0) != usual {
		t.Errorf("%d threads became %d", usual, runtime.GOMAXPROCS(0))
	}
}

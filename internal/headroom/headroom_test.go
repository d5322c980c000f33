package headroom

import (
	"os"
	"runtime"
	"runtime/metrics"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func percent() uint64 {
	sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func TestOnlyTheFirstCollectionIsPutOffAndAServerHasItsOwnRule(t *testing.T) {
	if os.Getenv("GOGC") != "" {
		t.Skip("GOGC is set")
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if memory.NumGC == 0 && percent() != firstPercent {
		t.Errorf("before any collection the percentage is %d", percent())
	}
	runtime.GC()
	testkit.Eventually(t, "the usual percentage is back", func() bool { return percent() == usualPercent })
	ForServer()
	runtime.GC()
	runtime.ReadMemStats(&memory)
	if percent() != serverPercent || memory.HeapAlloc < ballastBytes {
		t.Errorf("a server has the percentage %d, and a live heap of %d", percent(), memory.HeapAlloc)
	}
}

package limits

import (
	"runtime"
	"sync"
)

// spareThreads is how many threads are kept free for moves, once costly jobs would take them all.
const spareThreads = 2

// running counts the jobs in every lane of the process.
var running struct {
	sync.Mutex
	jobs int
	// usual is the number of threads that Go chose, or 0 until it has been asked.
	usual int
}

// countJobs gives Go more threads while jobs would fill those that it has. A move passes through several
// goroutines, and Go has each wait 10 ms or more behind a busy one, where the system lets a rested thread in at once.
func countJobs(change int) {
	running.Lock()
	defer running.Unlock()
	if running.usual == 0 {
		running.usual = runtime.GOMAXPROCS(0)
	}
	running.jobs += change
	wanted := running.usual
	if running.jobs >= running.usual {
		wanted = running.jobs + spareThreads
	}
	if wanted != runtime.GOMAXPROCS(0) {
		runtime.GOMAXPROCS(wanted)
	}
}

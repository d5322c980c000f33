// Package headroom says how far the heap may grow between garbage collections, unless GOGC does.
//
// Importing it puts off the first collection until the heap has 16 MB. The libraries' own tables come to
// the usual 4 MB, so every command would otherwise begin with a collection.
package headroom

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

// These are percentages of the live heap. The first also multiplies the size at which the first collection starts.
const (
	firstPercent  = 400
	usualPercent  = 100
	serverPercent = 60
)

// ballastBytes are never touched, and so take no memory. They count as live, which gives a small heap more room.
const ballastBytes = 32 << 20

var (
	settle  sync.Once
	ballast []byte
)

func init() {
	setPercent(firstPercent)
	garbage := new(*int)
	runtime.AddCleanup(garbage, func(percent int) { settle.Do(func() { setPercent(percent) }) }, usualPercent)
}

// ForServer suits a process that may have ten connections or ten thousand. A small heap gets more room
// than usual, or the collector would take a tenth of the time under load, and a large heap gets less.
var ForServer = sync.OnceFunc(func() {
	settle.Do(func() {})
	ballast = make([]byte, ballastBytes)
	runtime.KeepAlive(ballast)
	setPercent(serverPercent)
})

func setPercent(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

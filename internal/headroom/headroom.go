// Package headroom, when imported, puts off the program's first garbage collection until the heap has 16 MB.
// The libraries' own tables come to the usual 4 MB, so every command would otherwise begin with a collection.
package headroom

import (
	"runtime"
	"runtime/debug"
)

const (
	usualPercent = 100
	// firstPercent also multiplies the size of heap at which the first collection starts.
	firstPercent = 400
)

func init() {
	chosen := debug.SetGCPercent(firstPercent)
	if chosen != usualPercent {
		debug.SetGCPercent(chosen) // the user has set GOGC
		return
	}
	garbage := new(*int)
	runtime.AddCleanup(garbage, func(percent int) { debug.SetGCPercent(percent) }, usualPercent)
}

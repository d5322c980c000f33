// Package health tells those who run a server whether it works, and how hard.
package health

import (
	"sync"
	"time"

	"github.com/hangman/hangman/internal/store"
)

var probeKind = store.Kind{Name: "probe"}

// A Probe finds out whether a store takes writes.
type Probe struct {
	mu    sync.Mutex // one write at a time, however often it is asked
	table store.Table[int64]
}

// NewProbe returns the probe of a store.
func NewProbe(db store.Store) *Probe {
	return &Probe{table: store.Table[int64]{Store: db, Kind: probeKind, Keep: time.Hour}}
}

// Check writes the time, and returns an error if that fails.
func (p *Probe) Check() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, err := p.table.Apply("health", func(*int64) (*int64, error) { return new(time.Now().UnixMilli()), nil })
	return err
}

// Package health tells those who run a server whether it works, and how hard.
package health

import (
	"sync"
	"time"

	"github.com/hangman/hangman/internal/store"
)

var probeKind = store.Kind{Name: "probe"}

// proofLasts is how long one write answers for, so that asking often costs nothing.
const proofLasts = time.Second

// A Probe finds out whether a store takes writes.
type Probe struct {
	mu      sync.Mutex // one write at a time, however often it is asked
	table   store.Table[int64]
	written time.Time
}

// NewProbe returns the probe of a store.
func NewProbe(db store.Store) *Probe {
	return &Probe{table: store.Table[int64]{Store: db, Kind: probeKind, Keep: time.Hour}}
}

// Check writes the time, unless it has just done so, and returns an error if that fails.
func (p *Probe) Check() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.written) < proofLasts {
		return nil
	}
	_, err := p.table.Apply("health", func(*int64) (*int64, error) { return new(time.Now().UnixMilli()), nil })
	if err == nil {
		p.written = time.Now()
	}
	return err
}

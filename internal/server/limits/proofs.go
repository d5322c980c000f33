package limits

import (
	"sync"
	"time"
)

const (
	// provenFor is the least time for which a proof is remembered, unless there are more than maxProofs.
	provenFor = 2 * time.Hour
	maxProofs = 100_000
)

// proofs has the hashes of the tokens that have lately opened something.
type proofs struct {
	mu            sync.Mutex
	recent, older map[uint64]bool
	since         time.Time // when recent was begun
}

func (p *proofs) add(hash uint64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.since) >= provenFor || len(p.recent) >= maxProofs {
		p.recent, p.older, p.since = map[uint64]bool{}, p.recent, time.Now()
	}
	p.recent[hash] = true
}

func (p *proofs) has(hash uint64) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.recent[hash] || p.older[hash]
}

package desk

import (
	"crypto/sha256"
	"sync"
	"time"
)

const (
	// pauseLasts is how long a load that ran out of time can be taken up again where it stopped.
	pauseLasts = 10 * time.Minute
	maxPauses  = 8
)

// progress is how far the loading of one file onto one desk has come.
type progress struct {
	Loaded
	// checked and stored count the file's things.
	checked, stored int
	// lists has the id that each list of the file has here.
	lists map[string]string
	// classIsKnown says that the class in hand has so far brought nothing new.
	classIsKnown bool
}

type loadKey struct {
	desk string
	file [sha256.Size]byte
}

type pause struct {
	progress
	loadKey
	since time.Time
}

// pauses has the latest loads that ran out of time. Losing one loses nothing, since a file can be loaded twice.
type pauses struct {
	mu     sync.Mutex
	latest []pause
}

func (p *pauses) put(key loadKey, made progress) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.latest = append(p.latest, pause{made, key, time.Now()})
	p.latest = p.latest[max(0, len(p.latest)-maxPauses):]
}

// take returns the progress to go on from, which may be none.
func (p *pauses) take(key loadKey) progress {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, paused := range p.latest {
		if paused.loadKey == key && time.Since(paused.since) < pauseLasts {
			p.latest[i] = pause{}
			return paused.progress
		}
	}
	return progress{lists: map[string]string{}}
}

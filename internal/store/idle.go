package store

import (
	"cmp"
	"time"
)

const (
	defaultCacheBytes = 2 << 20
	// entryBytes is what remembering a record costs, beside its data.
	entryBytes = 300
)

// Forget drops from memory the values that have not been used for a while.
func (t *Table[T]) Forget(idle time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for name, e := range t.entries {
		if !e.busy && time.Since(e.used) >= idle {
			t.drop(name)
		}
	}
}

// rest notes that an entry has been served, and makes room for it among the others. The table must be locked.
func (t *Table[T]) rest(name string, e *entry[T]) {
	e.place = t.idle.PushBack(name)
	t.idleBytes += entryBytes + e.size
	for t.idleBytes > cmp.Or(t.CacheBytes, defaultCacheBytes) && t.idle.Len() > 1 {
		t.drop(t.idle.Front().Value.(string))
	}
}

// wake takes an entry out of those that may be dropped. The table must be locked.
func (t *Table[T]) wake(e *entry[T]) {
	if e.place != nil {
		t.idle.Remove(e.place)
		t.idleBytes -= entryBytes + e.size
		e.place = nil
	}
}

func (t *Table[T]) drop(name string) {
	t.wake(t.entries[name])
	delete(t.entries, name)
}

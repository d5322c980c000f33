package store

import (
	"context"
	"maps"
	"slices"
	"sync"
)

type memoryStore struct {
	mu sync.Mutex
	// records has the last write of each key, until a sweep finds it expired.
	records map[Key]Write
}

// NewMemory returns a store for games that end with the process.
func NewMemory() Store { return &memoryStore{records: map[Key]Write{}} }

// current returns a record, or the zero Record if it is missing or has expired. The store must be locked.
func (s *memoryStore) current(key Key) Record {
	last := s.records[key]
	if last.Expires <= Now() {
		return Record{}
	}
	return last.Record
}

func (s *memoryStore) Get(_ context.Context, key Key, known int64) (Record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	record := s.current(key)
	if record.Version == 0 {
		return Record{}, ErrNotFound
	}
	if record.Version == known {
		record.Data = nil
	}
	return record, nil
}

func (s *memoryStore) Put(_ context.Context, w Write) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.current(w.Key).Version != w.Old {
		return ErrConflict
	}
	if w.Data == nil {
		delete(s.records, w.Key)
	} else {
		s.records[w.Key] = w
	}
	return nil
}

func (s *memoryStore) Names(_ context.Context, kind string) ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	for key := range s.records {
		if key.Kind == kind && s.current(key).Version != 0 {
			names = append(names, key.Name)
		}
	}
	slices.Sort(names)
	return names, nil
}

func (s *memoryStore) Sweep(context.Context) (map[string]int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.records, func(_ Key, w Write) bool { return w.Expires <= Now() })
	counts := map[string]int{}
	for key := range s.records {
		counts[key.Kind]++
	}
	return counts, nil
}

// Listen returns at once: no other server can write here.
func (s *memoryStore) Listen(context.Context, func(Key)) {}

func (s *memoryStore) Close() error { return nil }

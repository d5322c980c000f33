package store

import (
	"context"
	"maps"
	"slices"
	"sync"
)

type memoryStore struct {
	mu      sync.Mutex
	records map[Key]Write
}

// NewMemory returns a store for games that end with the process.
func NewMemory() Store { return &memoryStore{records: map[Key]Write{}} }

func (s *memoryStore) live(key Key) Record {
	if w := s.records[key]; w.Expires > Now() {
		return w.Record
	}
	return Record{}
}

func (s *memoryStore) Get(_ context.Context, key Key, known int64) (Record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.live(key)
	if r.Version == 0 {
		return r, ErrNotFound
	}
	if r.Version == known {
		r.Data = nil
	}
	return r, nil
}

func (s *memoryStore) Put(_ context.Context, w Write) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.live(w.Key).Version != w.Old {
		return ErrConflict
	}
	if s.records[w.Key] = w; w.Data == nil {
		delete(s.records, w.Key)
	}
	return nil
}

func (s *memoryStore) Names(_ context.Context, kind string) (names []string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for key := range s.records {
		if key.Kind == kind && s.live(key).Version != 0 {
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

func (s *memoryStore) Listen(context.Context, func(Key)) {}
func (s *memoryStore) Close() error                      { return nil }

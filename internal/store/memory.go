package store

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
)

type memoryStore struct {
	mu sync.Mutex
	// records has the last write of each key, until a sweep finds it expired.
	records map[Key]Write
	// uses names the shared record of each record that has one.
	uses map[Key]string
}

// NewMemory returns a store for games that end with the process.
func NewMemory() Store { return &memoryStore{records: map[Key]Write{}, uses: map[Key]string{}} }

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
		s.records[w.Key] = Write{Record: w.Record, Expires: w.Expires}
	}
	for _, effect := range w.Effects {
		s.apply(effect)
	}
	if w.Swaps() || w.Old == 0 { // a new record may take the place of one that expired
		s.swap(w)
	}
	return nil
}

func (s *memoryStore) swap(w Write) {
	delete(s.uses, w.Key)
	if w.Takes.Name != "" {
		s.uses[w.Key] = w.Takes.Name
		s.apply(Effect{Op: Put, Key: Key{SharedKind, w.Takes.Name}, Data: w.Takes.Data, Expires: Expiry(0)})
	}
	if w.Leaves != "" {
		s.dropUnused()
	}
}

// dropUnused deletes the shared records that have no user. The store must be locked.
func (s *memoryStore) dropUnused() {
	used := map[string]bool{}
	for _, name := range s.uses {
		used[name] = true
	}
	maps.DeleteFunc(s.records, func(key Key, _ Write) bool { return key.Kind == SharedKind && !used[key.Name] })
}

func (s *memoryStore) apply(e Effect) {
	switch e.Op {
	case Put:
		s.records[e.Key] = Write{Record: Record{Version: 1, Data: e.Data}, Expires: e.Expires}
	case Amend:
		last, exists := s.records[e.Key]
		if exists {
			last.Data = e.Data
			s.records[e.Key] = last
		}
	case Renew:
		for _, key := range s.under(e.Key) {
			s.records[key] = Write{Record: s.records[key].Record, Expires: e.Expires}
		}
	case Erase:
		for _, key := range s.under(e.Key) {
			delete(s.records, key)
		}
	}
}

// under returns the sorted keys of the current records with a prefix. The store must be locked.
func (s *memoryStore) under(prefix Key) (keys []Key) {
	for key := range s.records {
		if key.Kind == prefix.Kind && strings.HasPrefix(key.Name, prefix.Name) && s.current(key).Version != 0 {
			keys = append(keys, key)
		}
	}
	slices.SortFunc(keys, func(a, b Key) int { return strings.Compare(a.Name, b.Name) })
	return keys
}

func (s *memoryStore) Scan(_ context.Context, kind, prefix string) (rows []Row, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, key := range s.under(Key{kind, prefix}) {
		rows = append(rows, Row{Name: key.Name, Data: s.records[key].Data, Expires: s.records[key].Expires})
	}
	return rows, nil
}

func (s *memoryStore) First(ctx context.Context, kind, prefix string) ([]Row, error) {
	rows, err := s.Scan(ctx, kind, prefix)
	return rows[:min(1, len(rows))], err
}

func (s *memoryStore) Names(_ context.Context, kind string) ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	for _, key := range s.under(Key{Kind: kind}) {
		names = append(names, key.Name)
	}
	return names, nil
}

func (s *memoryStore) Sweep(context.Context) (map[string]int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.records, func(_ Key, w Write) bool { return w.Expires <= Now() })
	maps.DeleteFunc(s.uses, func(user Key, _ string) bool { return s.records[user].Version == 0 })
	s.dropUnused()
	counts := map[string]int{}
	for key := range s.records {
		counts[key.Kind]++
	}
	return counts, nil
}

func (s *memoryStore) Size(context.Context) (bytes int64, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range s.records {
		bytes += int64(len(w.Data))
	}
	return bytes, nil
}

// Listen returns at once: no other server can write here.
func (s *memoryStore) Listen(context.Context, func(Key)) {}

func (s *memoryStore) Close() error { return nil }

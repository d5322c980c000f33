package store_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlite"
	"github.com/hangman/hangman/internal/testkit"
)

const never = math.MaxInt64

// A subject is an empty database under test.
type subject struct {
	store.Store
	t *testing.T
	// other is the same database, as a second server has it.
	other store.Store
}

// contract is what every [store.Store] must do.
var contract = map[string]func(subject){
	"a write is read back":                writeIsReadBack,
	"a known version comes without data":  knownVersionHasNoData,
	"a write needs the current version":   writeNeedsCurrentVersion,
	"a deletion needs it too":             deletionNeedsCurrentVersion,
	"keys are compared exactly":           keysAreExact,
	"an expired record is gone":           expiredRecordIsGone,
	"a write sets the expiry afresh":      writeSetsExpiry,
	"names are sorted and of one kind":    namesAreSorted,
	"a sweep counts what is left":         sweepCounts,
	"one of many rival writes wins":       oneRivalWins,
	"a conflict fails only its own write": conflictFailsAlone,
	"two servers lose no change":          noChangeIsLost,
	"listening ends with its context":     listeningEnds,
	"effects go with their write":         effectsGoWithTheirWrite,
	"effects reach only their prefix":     effectsReachOnlyTheirPrefix,
	"effects revive nothing":              effectsReviveNothing,
	"a share goes with its last user":     shareGoesWithLastUser,
	"a conflict swaps no share":           conflictSwapsNothing,
	"a share goes when its users expire":  shareGoesWithExpiredUsers,
	"a share in use is never lost":        shareInUseIsNeverLost,
	"the size is that of the data":        sizeIsOfData,
}

// conform holds a kind of store to the contract. For each part, empty returns two ways into one new database.
func conform(t *testing.T, empty func(*testing.T) (one, other store.Store)) {
	for _, name := range slices.Sorted(maps.Keys(contract)) {
		t.Run(name, func(t *testing.T) {
			one, other := empty(t)
			contract[name](subject{Store: one, t: t, other: other})
		})
	}
}

func closing(t *testing.T, db store.Store) store.Store {
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return db
}

func TestMemoryConforms(t *testing.T) {
	conform(t, func(t *testing.T) (store.Store, store.Store) {
		db := closing(t, store.NewMemory())
		return db, db
	})
}

func TestSQLiteConforms(t *testing.T) {
	conform(t, func(t *testing.T) (store.Store, store.Store) {
		path := filepath.Join(t.TempDir(), "test.db")
		open := func() store.Store { return closing(t, testkit.Must(sqlite.Open(t.Context(), path))) }
		return open(), open()
	})
}

// keyOf reads a key that is written as "kind/name".
func keyOf(text string) store.Key {
	kind, name, _ := strings.Cut(text, "/")
	return store.Key{Kind: kind, Name: name}
}

func write(key string, old, version int64, data string) store.Write {
	record := store.Record{Version: version, Data: []byte(data)}
	return store.Write{Key: keyOf(key), Old: old, Record: record, Expires: never}
}

func deletion(key string, old int64) store.Write { return store.Write{Key: keyOf(key), Old: old} }

// expired makes a write expire in this very second.
func expired(w store.Write) store.Write {
	w.Expires = store.Now()
	return w
}

func (s subject) put(w store.Write, want error) {
	s.t.Helper()
	err := s.Put(s.t.Context(), w)
	if !errors.Is(err, want) {
		s.t.Fatalf("writing %v over version %d: got %v, want %v", w.Key, w.Old, err, want)
	}
}

// has checks a record as the other server reads it.
func (s subject) has(key string, version int64, data string) {
	s.t.Helper()
	record, err := s.other.Get(s.t.Context(), keyOf(key), 0)
	if err != nil || record.Version != version || string(record.Data) != data {
		s.t.Errorf("%s is %.40q at %d (%v), want %.40q at %d", key, record.Data, record.Version, err, data, version)
	}
}

func (s subject) lacks(key string) {
	s.t.Helper()
	record, err := s.other.Get(s.t.Context(), keyOf(key), 0)
	if !errors.Is(err, store.ErrNotFound) || record.Version != 0 {
		s.t.Errorf("%s is at version %d (%v), want no record", key, record.Version, err)
	}
}

func writeIsReadBack(s subject) {
	s.lacks("room/a")
	notText := string(bytes.Repeat([]byte{0, 0xff, '\'', '\\'}, 50_000))
	s.put(write("room/a", 0, math.MaxInt64, notText), nil)
	s.has("room/a", math.MaxInt64, notText)
}

func knownVersionHasNoData(s subject) {
	s.put(write("room/a", 0, 7, "one"), nil)
	for known, want := range map[int64]string{6: "one", 7: "", 8: "one"} {
		record := testkit.Must(s.Get(s.t.Context(), keyOf("room/a"), known))
		if record.Version != 7 || string(record.Data) != want {
			s.t.Errorf("knowing version %d: got %q at %d", known, record.Data, record.Version)
		}
	}
}

func writeNeedsCurrentVersion(s subject) {
	s.put(write("room/a", 7, 8, "of nothing"), store.ErrConflict)
	s.lacks("room/a")
	s.put(write("room/a", 0, 7, "one"), nil)
	s.put(write("room/a", 0, 8, "created again"), store.ErrConflict)
	s.put(write("room/a", 6, 8, "stale"), store.ErrConflict)
	s.has("room/a", 7, "one")
	s.put(write("room/a", 7, 3, "two"), nil) // versions need not rise
	s.has("room/a", 3, "two")
}

func deletionNeedsCurrentVersion(s subject) {
	s.put(write("room/a", 0, 7, "one"), nil)
	s.put(deletion("room/a", 6), store.ErrConflict)
	s.put(deletion("game/a", 7), store.ErrConflict)
	s.has("room/a", 7, "one")
	s.put(deletion("room/a", 7), nil)
	s.lacks("room/a")
	s.put(deletion("room/a", 7), store.ErrConflict)
	s.put(write("room/a", 0, 8, "two"), nil)
	s.has("room/a", 8, "two")
}

func keysAreExact(s subject) {
	keys := []string{"room/a", "room/A", "game/a", "room/a ", "room/á", "room/%", "room/1", "room/01", "room/';--"}
	for _, key := range keys {
		s.put(write(key, 0, 1, key), nil)
	}
	for _, key := range keys {
		s.has(key, 1, key)
	}
}

func expiredRecordIsGone(s subject) {
	s.put(expired(write("room/a", 0, 7, "one")), nil)
	s.lacks("room/a")
	s.put(write("room/a", 7, 8, "revived"), store.ErrConflict)
	s.put(deletion("room/a", 7), store.ErrConflict)
	s.put(write("room/a", 0, 9, "new"), nil)
	s.has("room/a", 9, "new")
}

func writeSetsExpiry(s subject) {
	s.put(write("room/a", 0, 1, "one"), nil)
	s.put(expired(write("room/a", 1, 2, "two")), nil)
	s.lacks("room/a")
}

func namesAreSorted(s subject) {
	for _, key := range []string{"room/c", "room/a", "game/d", "room/b"} {
		s.put(write(key, 0, 1, "x"), nil)
	}
	s.put(expired(write("room/e", 0, 1, "x")), nil)
	for kind, want := range map[string]string{"room": "a b c", "game": "d", "list": ""} {
		names := testkit.Must(s.Names(s.t.Context(), kind))
		if strings.Join(names, " ") != want {
			s.t.Errorf("the names of %s are %q, want %q", kind, names, want)
		}
	}
}

func sweepCounts(s subject) {
	// The quota counts on in the map, so it must never be nil.
	counts := testkit.Must(s.Sweep(s.t.Context()))
	if counts == nil || len(counts) > 0 {
		s.t.Errorf("an empty store has the counts %#v", counts)
	}
	for _, key := range []string{"room/a", "room/b", "game/a"} {
		s.put(write(key, 0, 1, "x"), nil)
	}
	s.put(expired(write("room/c", 0, 1, "x")), nil)
	s.put(expired(write("list/a", 0, 1, "x")), nil)
	counts = testkit.Must(s.Sweep(s.t.Context()))
	if !maps.Equal(counts, map[string]int{"room": 2, "game": 1}) {
		s.t.Errorf("the counts are %v", counts)
	}
	s.has("room/a", 1, "x")
}

// together runs so many calls at once, half of them on each server.
func (s subject) together(calls int64, call func(db store.Store, n int64)) {
	var all sync.WaitGroup
	for n := range calls {
		all.Go(func() { call([]store.Store{s.Store, s.other}[n%2], n) })
	}
	all.Wait()
}

func oneRivalWins(s subject) {
	var current int64 // the rivals first create the record, and then replace it
	for _, base := range []int64{100, 200} {
		var wins, winner atomic.Int64
		s.together(20, func(db store.Store, n int64) {
			err := db.Put(s.t.Context(), write("room/a", current, base+n, fmt.Sprint(base+n)))
			if err == nil {
				wins.Add(1)
				winner.Store(base + n)
			} else if !errors.Is(err, store.ErrConflict) {
				s.t.Error(err)
			}
		})
		if wins.Load() != 1 {
			s.t.Fatalf("%d writes over version %d succeeded", wins.Load(), current)
		}
		current = winner.Load()
		s.has("room/a", current, fmt.Sprint(current))
	}
}

func conflictFailsAlone(s subject) {
	s.together(60, func(db store.Store, n int64) {
		key, old := fmt.Sprint("room/", n), n%3 // there is no record yet, so only 0 is right
		err := db.Put(s.t.Context(), write(key, old, 5, key))
		switch {
		case old == 0 && err == nil:
			s.has(key, 5, key)
		case old != 0 && errors.Is(err, store.ErrConflict):
			s.lacks(key)
		default:
			s.t.Errorf("writing %s over version %d: got %v", key, old, err)
		}
	})
}

func noChangeIsLost(s subject) {
	tables := map[store.Store]*store.Table[int]{s.Store: counters(s.Store), s.other: counters(s.other)}
	seen := make([]int, 40)
	s.together(int64(len(seen)), func(db store.Store, n int64) {
		seen[n] = *testkit.Must(tables[db].Apply("a", increment))
	})
	slices.Sort(seen)
	for i, count := range seen {
		if count != i+1 {
			s.t.Fatalf("the changes left the counts %v", seen)
		}
	}
}

func listeningEnds(s subject) {
	ctx, cancel := context.WithCancel(s.t.Context())
	var ended atomic.Bool
	go func() {
		s.Listen(ctx, func(key store.Key) { s.t.Errorf("heard of %v, which no other server wrote", key) })
		ended.Store(true)
	}()
	s.put(write("room/a", 0, 1, "x"), nil)
	cancel()
	testkit.Eventually(s.t, "Listen returns", ended.Load)
}

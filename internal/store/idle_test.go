package store_test

import (
	"context"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

// A rereads store notes the records whose data a table asks for.
type rereads struct {
	store.Store
	names string
}

func (s *rereads) Get(ctx context.Context, key store.Key, known int64) (store.Record, error) {
	if known == 0 {
		s.names += key.Name
	}
	return s.Store.Get(ctx, key, known)
}

func TestATableKeepsInMemoryOnlyWhatWasUsedLast(t *testing.T) {
	db := &rereads{Store: store.NewMemory()}
	table := store.Table[string]{Store: db, Kind: store.Kind{Name: "text"}, CacheBytes: 25_000}
	for _, name := range []string{"a", "b", "c"} {
		wantError(t, table.Create(name, new(strings.Repeat(name, 10_000))), nil)
	}
	for _, name := range []string{"c", "b", "a", "b", "c"} {
		if *testkit.Must(table.Get(name)) != strings.Repeat(name, 10_000) {
			t.Errorf("%s has changed", name)
		}
	}
	if db.names != "ac" {
		t.Errorf("it read %q again", db.names)
	}
}

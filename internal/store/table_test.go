package store_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

var (
	errRefused = errors.New("refused")
	errDown    = errors.New("the disk is gone")
)

func counters(db store.Store) *store.Table[int] {
	return &store.Table[int]{Store: db, Kind: store.Kind{Name: "game"}}
}

func increment(n *int) (*int, error) {
	if n == nil {
		return new(1), nil
	}
	return new(*n + 1), nil
}

func anyone(*int) error { return nil }

func show(n *int) string {
	if n == nil {
		return "none"
	}
	return fmt.Sprint(*n)
}

func wantCount(t *testing.T, table *store.Table[int], name, want string) {
	t.Helper()
	got := show(testkit.Must(table.Get(name)))
	if got != want {
		t.Errorf("%s is %s, want %s", name, got, want)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A spy is a memory store that counts its work, and can be slow or fail.
type spy struct {
	store.Store
	writes, fullReads int
	delay             time.Duration
	getErr, putErr    error
}

func newSpy() *spy { return &spy{Store: store.NewMemory()} }

func (s *spy) Get(ctx context.Context, key store.Key, known int64) (store.Record, error) {
	if s.getErr != nil {
		return store.Record{}, s.getErr
	}
	record, err := s.Store.Get(ctx, key, known)
	if record.Data != nil {
		s.fullReads++
	}
	return record, err
}

func (s *spy) Put(ctx context.Context, w store.Write) error {
	s.writes++
	time.Sleep(s.delay)
	if s.putErr != nil {
		return s.putErr
	}
	return s.Store.Put(ctx, w)
}

func TestCreateAndDelete(t *testing.T) {
	table := counters(store.NewMemory())
	wantError(t, table.Create("a", new(5)), nil)
	wantError(t, table.Create("a", new(6)), store.ErrConflict)
	wantError(t, table.Delete("a", func(*int) error { return errRefused }), errRefused)
	wantCount(t, table, "a", "5")
	wantError(t, table.Delete("a", anyone), nil)
	wantCount(t, table, "a", "none")
}

func TestAChangeCountsEvenWithAnError(t *testing.T) {
	db := store.NewMemory()
	_, err := counters(db).Apply("a", func(*int) (*int, error) { return new(3), errRefused })
	wantError(t, err, errRefused)
	wantCount(t, counters(db), "a", "3")
}

func TestWhatAnotherServerChangedIsSeen(t *testing.T) {
	db := store.NewMemory()
	here, there := counters(db), counters(db)
	for _, table := range []*store.Table[int]{here, there, here, there} {
		testkit.Must(table.Apply("a", increment))
	}
	wantCount(t, here, "a", "4")

	// A refusal that rests on a stale value must not stand either.
	wantError(t, there.Delete("a", anyone), nil)
	wantError(t, here.Create("a", new(9)), nil)
	wantCount(t, there, "a", "9")
}

func TestAValueIsReadOnceUntilItIsForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := newSpy()
		table := counters(db)
		wantError(t, table.Create("a", new(1)), nil)
		for _, step := range []struct {
			idle  time.Duration
			reads int
		}{{0, 0}, {59 * time.Second, 0}, {59 * time.Second, 0}, {time.Minute, 1}, {0, 1}} {
			time.Sleep(step.idle)
			table.Forget(time.Minute)
			wantCount(t, table, "a", "1")
			if db.fullReads != step.reads || db.writes != 1 {
				t.Errorf("after %v idle: %d reads and %d writes", step.idle, db.fullReads, db.writes)
			}
		}
	})
}

func TestChangesThatWaitTogetherShareOneWriteAndKeepTheirOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := newSpy()
		db.delay = time.Second
		table := counters(db)
		seen := make([]int, 5)
		for i := range seen {
			go func() { seen[i] = *testkit.Must(table.Apply("a", increment)) }()
			synctest.Wait()
		}
		time.Sleep(time.Minute)
		synctest.Wait()
		if !slices.Equal(seen, []int{1, 2, 3, 4, 5}) || db.writes != 2 {
			t.Errorf("%d writes left %v", db.writes, seen)
		}
	})
}

func TestARecordExpiresAfterItsLastChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		brief, lasting := counters(store.NewMemory()), counters(store.NewMemory())
		brief.Keep = time.Hour
		testkit.Must(lasting.Apply("a", increment))
		for range 3 {
			testkit.Must(brief.Apply("a", increment))
			time.Sleep(time.Hour)
		}
		wantCount(t, brief, "a", "3") // a look is no change, and puts nothing off
		time.Sleep(time.Second)
		wantCount(t, brief, "a", "none")
		wantError(t, brief.Create("a", new(1)), nil)

		time.Sleep(100 * 365 * 24 * time.Hour)
		wantCount(t, lasting, "a", "1")
	})
}

// A quotaOfTwo counts records by kind.
type quotaOfTwo map[string]int

func (q quotaOfTwo) Count(kind string, change int) { q[kind] += change }

func (q quotaOfTwo) CheckSpace() error { return nil }
func (q quotaOfTwo) Grow(bytes int)    { q["bytes"] += bytes }

func (q quotaOfTwo) Admit(kind string) error {
	if q[kind] >= 2 {
		return errRefused
	}
	return nil
}

func TestAQuotaCountsOnlyWhatHappened(t *testing.T) {
	quota := quotaOfTwo{}
	table := counters(store.NewMemory())
	table.Quota = quota
	wantError(t, table.Create("a", new(1)), nil)
	wantError(t, table.Create("a", new(1)), store.ErrConflict)
	wantError(t, table.Create("b", new(1)), nil)
	wantError(t, table.Create("c", new(1)), errRefused)
	wantCount(t, table, "c", "none")

	testkit.Must(table.Apply("a", increment)) // what exists may still change
	wantError(t, table.Delete("missing", anyone), nil)
	wantError(t, table.Delete("a", func(*int) error { return errRefused }), errRefused)
	if quota["game"] != 2 {
		t.Errorf("the quota counts %v", quota)
	}
	wantError(t, table.Delete("a", anyone), nil)
	wantError(t, table.Create("c", new(1)), nil)
}

func TestChangedIsToldOfEachStoredValue(t *testing.T) {
	db := newSpy()
	table := counters(db)
	var told []string
	table.Changed = func(name string, n *int) {
		wantCount(t, counters(db), name, show(n)) // it is in the store already
		told = append(told, name+"="+show(n))
	}
	testkit.Must(table.Apply("a", increment))
	testkit.Must(table.Get("a"))
	testkit.Must(table.Get("missing"))
	testkit.Must(counters(db).Apply("a", increment))
	testkit.Must(table.Apply("a", increment))
	db.putErr = errDown
	wantError(t, table.Delete("a", anyone), errDown)
	db.putErr = nil
	wantError(t, table.Delete("a", anyone), nil)
	got := strings.Join(told, " ")
	if got != "a=1 a=2 a=3 a=none" {
		t.Errorf("it was told %s", got)
	}
}

func TestAFailureOfTheDatabaseIsAFault(t *testing.T) {
	db := newSpy()
	table := counters(db)
	wantError(t, table.Create("a", new(1)), nil)
	db.getErr, db.putErr = errDown, errDown
	_, readErr := table.Get("a")
	_, writeErr := table.Apply("a", increment)
	for _, err := range []error{readErr, writeErr} {
		if !errors.As(err, new(store.Fault)) || !errors.Is(err, errDown) {
			t.Errorf("got %v", err)
		}
	}
	db.getErr, db.putErr = nil, nil
	wantCount(t, table, "a", "1")
}

func TestEndlessConflictsEndInAFault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := newSpy()
		db.putErr = store.ErrConflict
		_, err := counters(db).Apply("a", increment)
		if !errors.As(err, new(store.Fault)) || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAPanicLeavesTheRecordUsable(t *testing.T) {
	table := counters(store.NewMemory())
	wantError(t, table.Create("a", new(1)), nil)
	_, err := table.Apply("a", func(*int) (*int, error) { panic("a bug") })
	if err == nil || !strings.Contains(err.Error(), "a bug") {
		t.Errorf("got %v", err)
	}
	testkit.Must(table.Apply("a", increment))
	wantCount(t, table, "a", "2")
}

package sqlstore

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/store"
)

// A disk takes a second for each commit. It applies every write but that of the name "stale".
type disk struct {
	*Committer
	failure error

	mu      sync.Mutex
	groups  []string         // the keys of each commit
	answers map[string]error // by key, for the writes that have returned
}

func newDisk(failure error) *disk {
	d := &disk{failure: failure, answers: map[string]error{}}
	d.Committer = NewCommitter(d.sync)
	return d
}

func (d *disk) sync(_ context.Context, group []*Pending) error {
	time.Sleep(time.Second)
	var keys []string
	for _, p := range group {
		p.Applied = p.Name != "stale"
		keys = append(keys, p.Kind+"/"+p.Name)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.groups = append(d.groups, strings.Join(keys, " "))
	return d.failure
}

// send starts a write of each key, one after the other, and does not wait for the answers.
func (d *disk) send(ctx context.Context, keys ...string) {
	for _, key := range keys {
		kind, name, _ := strings.Cut(key, "/")
		go func() {
			err := d.Put(ctx, store.Write{Key: store.Key{Kind: kind, Name: name}})
			d.mu.Lock()
			defer d.mu.Unlock()
			d.answers[key] = err
		}()
		synctest.Wait()
	}
}

func (d *disk) wantAfter(t *testing.T, wait time.Duration, want map[string]error) {
	t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	if !maps.EqualFunc(d.answers, want, errors.Is) {
		t.Errorf("the answers are %v, want %v", d.answers, want)
	}
}

func TestWritesThatWaitShareOneSortedCommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk(nil)
		defer d.Stop()
		d.send(t.Context(), "room/first", "room/stale", "room/b", "game/z")
		d.wantAfter(t, 0, nil)
		d.wantAfter(t, time.Second, map[string]error{"room/first": nil})
		d.wantAfter(t, time.Second, map[string]error{
			"room/first": nil, "room/stale": store.ErrConflict, "room/b": nil, "game/z": nil,
		})
		if !slices.Equal(d.groups, []string{"room/first", "game/z room/b room/stale"}) {
			t.Errorf("the commits are %q", d.groups)
		}
	})
}

func TestAGroupHasABound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk(nil)
		for n := range 1 + maxGroup + 3 {
			d.send(t.Context(), fmt.Sprint("room/", n))
		}
		time.Sleep(time.Minute)
		d.Stop()
		var sizes []int
		for _, group := range d.groups {
			sizes = append(sizes, len(strings.Fields(group)))
		}
		if !slices.Equal(sizes, []int{1, maxGroup, 3}) {
			t.Errorf("the commits have %v writes", sizes)
		}
	})
}

func TestAFailedCommitFailsEveryWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		full := errors.New("the disk is full")
		d := newDisk(full)
		defer d.Stop()
		d.send(t.Context(), "room/a", "room/b", "room/stale")
		d.wantAfter(t, time.Minute, map[string]error{"room/a": full, "room/b": full, "room/stale": full})
	})
}

func TestOnlyAWriteThatStillWaitsCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk(nil)
		defer d.Stop()
		ctx, cancel := context.WithCancel(t.Context())
		d.send(ctx, "room/begun", "room/waiting")
		cancel()
		d.wantAfter(t, time.Minute, map[string]error{"room/begun": nil, "room/waiting": context.Canceled})
	})
}

func TestStopFinishesTheCommitAndRefusesTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk(nil)
		d.send(t.Context(), "room/begun", "room/waiting")
		d.Stop()
		d.send(t.Context(), "room/late")
		d.wantAfter(t, 0, map[string]error{"room/begun": nil, "room/waiting": errClosed, "room/late": errClosed})
	})
}

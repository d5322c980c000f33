package deckstore

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// A counted cache holds weights, and notes the keys that it had to build.
type counted struct {
	*cache[*int]
	built string
}

// newCounted has room for three of the least weight.
func newCounted() *counted {
	return &counted{cache: newCache(3*leastWeight, func(weight *int) int { return *weight * leastWeight })}
}

func (c *counted) use(key string, weight int) *int {
	time.Sleep(time.Second)
	value, _ := c.get(key, func() (*int, error) {
		c.built += key
		return &weight, nil
	})
	return value
}

func TestAFullCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounted()
		for _, key := range "abcadab" {
			c.use(string(key), 0)
		}
		if c.built != "abcdb" {
			t.Errorf("it built %q", c.built)
		}
	})
}

func TestAValueThatOutgrowsTheCacheLeavesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounted()
		*c.use("a", 1) = 4
		c.trim(time.Hour)
		c.use("a", 1)
		if c.built != "aa" {
			t.Errorf("it built %q", c.built)
		}
	})
}

func TestThoseWhoAskTogetherShareOneBuild(t *testing.T) {
	c := newCounted()
	var builds atomic.Int64
	var class sync.WaitGroup
	for range 200 {
		class.Go(func() {
			_, _ = c.get("a", func() (*int, error) {
				builds.Add(1)
				time.Sleep(20 * time.Millisecond)
				return new(1), nil
			})
		})
	}
	class.Wait()
	if builds.Load() != 1 {
		t.Errorf("there were %d builds", builds.Load())
	}
}

func TestAFailedBuildIsNotKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, errDown := newCounted(), errors.New("down")
		_, err := c.get("a", func() (*int, error) { return nil, errDown })
		if !errors.Is(err, errDown) || c.use("a", 1) == nil {
			t.Errorf("got %v, and then it built %q", err, c.built)
		}
	})
}

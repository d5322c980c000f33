package api

import (
	"hash/maphash"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/hangman/hangman/protocol"
)

// limits are rates. Those by address leave room for a class of 200 behind one.
type limits struct {
	tokens            *buckets[uint64]
	creations, misses *buckets[netip.Prefix]
	looks             *buckets[netip.Prefix]
	// effort is milliseconds of costly work.
	effort *buckets[netip.Prefix]
	seed   maphash.Seed
}

func newLimits(perToken float64) limits {
	if perToken == 0 {
		return limits{seed: maphash.MakeSeed()}
	}
	return limits{
		seed:      maphash.MakeSeed(),
		tokens:    &buckets[uint64]{rate: rate.Limit(perToken), burst: max(1, int(3*perToken))},
		creations: &buckets[netip.Prefix]{rate: 5, burst: 600},
		misses:    &buckets[netip.Prefix]{rate: 2, burst: 400},
		effort:    &buckets[netip.Prefix]{rate: 300, burst: 30_000},
		looks:     &buckets[netip.Prefix]{rate: 500, burst: 10_000},
	}
}

func (l limits) request(c *call) error {
	if c.token != "" && !l.tokens.take(maphash.String(l.seed, c.token), 1) || c.token == "" && !l.looks.take(c.address, 1) {
		return protocol.ErrTooFast.Errorf("too many requests; slow down")
	}
	return nil
}

func (l limits) create(c *call) error {
	if !l.creations.take(c.address, 1) {
		return protocol.ErrTooFast.Errorf("too many new games from this address; wait a moment")
	}
	return nil
}

// work charges the address for the time that f takes.
func (l limits) work(c *call, f func() error) error {
	if !l.effort.take(c.address, 0) {
		return protocol.ErrTooFast.Errorf("this address has had its share of the server for now; wait a moment")
	}
	defer func(start time.Time) { l.effort.take(c.address, int(time.Since(start).Milliseconds())) }(time.Now())
	return f()
}

var errGuessing = protocol.ErrTooFast.Errorf("too many wrong codes from this address; wait a moment")

func (l limits) missed(c *call) error {
	if !l.misses.take(c.address, 1) {
		return errGuessing
	}
	return nil
}

// lookUp refuses even a right code to an address that is guessing, or the limit would hide nothing.
func (l limits) lookUp(c *call) error {
	if !l.misses.take(c.address, 0) {
		return errGuessing
	}
	return nil
}

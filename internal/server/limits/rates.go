// Package limits keeps one caller from taking a server from the others: by
// rates, by quotas on what is stored and connected, and by turns at costly work.
package limits

import (
	"hash/maphash"
	"net/netip"
	"time"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

var errGuessing = refusal.New(protocol.ErrTooFast, "limit.wrong_codes")

// Rates bound how often things are done. Those by address leave room for a class of 200 behind one.
type Rates struct {
	// requests is by a hash of the token, so that none is kept in memory.
	requests *buckets[uint64]
	seed     maphash.Seed
	proven   proofs

	anonymous, creations, wrongCodes *buckets[netip.Prefix]
	// effort is milliseconds of work.
	effort *buckets[Share]
}

// A Share is an address's allowance for small work or for large, so that in one school neither uses up the other's.
type Share struct {
	Address netip.Prefix
	Small   bool
}

// NewRates allows each token so many requests a second. With 0, there are no rates at all.
func NewRates(perToken float64) *Rates {
	r := &Rates{seed: maphash.MakeSeed()}
	if perToken == 0 {
		return r
	}
	r.requests = newBuckets[uint64](perToken, max(1, int(3*perToken)))
	r.anonymous = newBuckets[netip.Prefix](500, 10_000)
	r.creations = newBuckets[netip.Prefix](5, 600)
	r.wrongCodes = newBuckets[netip.Prefix](2, 400)
	r.effort = newBuckets[Share](300, 30_000)
	return r
}

// Request counts a request against its token, if it has one. Unless that is proven, it counts
// against its address too, since anybody can make up tokens.
func (r *Rates) Request(token string, address netip.Prefix) error {
	hash := maphash.String(r.seed, token)
	allowed := r.proven.has(hash) || r.anonymous.take(address, 1)
	if allowed && token != "" {
		allowed = r.requests.take(hash, 1)
	}
	if !allowed {
		return refusal.New(protocol.ErrTooFast, "limit.requests")
	}
	return nil
}

// Prove notes that a token has opened something.
func (r *Rates) Prove(token string) {
	if token != "" && r.requests != nil {
		r.proven.add(maphash.String(r.seed, token))
	}
}

// Create counts a request that stores something new.
func (r *Rates) Create(address netip.Prefix) error {
	if !r.creations.take(address, 1) {
		return refusal.New(protocol.ErrTooFast, "limit.creations")
	}
	return nil
}

// MayWork refuses an address that has had its share of costly work.
func (r *Rates) MayWork(share Share) error {
	if !r.effort.take(share, 0) {
		return refusal.New(protocol.ErrTooFast, "limit.effort")
	}
	return nil
}

// Worked charges an address for the time that work took.
func (r *Rates) Worked(share Share, took time.Duration) {
	r.effort.take(share, int(took.Milliseconds()))
}

// WrongCode counts a code or token that opened nothing.
func (r *Rates) WrongCode(address netip.Prefix) error {
	if !r.wrongCodes.take(address, 1) {
		return errGuessing
	}
	return nil
}

// LookUp refuses even a right code to an address that is guessing, or the limit would hide nothing.
func (r *Rates) LookUp(address netip.Prefix) error {
	if !r.wrongCodes.take(address, 0) {
		return errGuessing
	}
	return nil
}

package limits

import (
	"context"
	"crypto/rand"
	"errors"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

var (
	school = netip.MustParsePrefix("192.0.2.1/32")
	home   = netip.MustParsePrefix("192.0.2.2/32")
)

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// wantAllowed checks that a request succeeds so many times, and is then too fast.
func wantAllowed(t *testing.T, times int, request func() error) {
	t.Helper()
	for n := range times {
		if err := request(); err != nil {
			t.Fatalf("request %d of %d: %v", n+1, times, err)
		}
	}
	wantError(t, request(), protocol.ErrTooFast)
}

func TestEachRateHasABurstAndThenAPace(t *testing.T) {
	for name, test := range map[string]struct {
		burst, perSecond int
		request          func(*Rates, netip.Prefix) error
	}{
		"token":       {30, 10, func(r *Rates, caller netip.Prefix) error { return r.Request(caller.String(), school) }},
		"no token":    {10_000, 500, func(r *Rates, caller netip.Prefix) error { return r.Request("", caller) }},
		"creations":   {600, 5, (*Rates).Create},
		"wrong codes": {400, 2, (*Rates).WrongCode},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				rates := NewRates(10)
				request := func() error { return test.request(rates, school) }
				wantAllowed(t, test.burst, request)
				wantError(t, test.request(rates, home), nil)
				time.Sleep(time.Second)
				wantAllowed(t, test.perSecond, request)
				time.Sleep(time.Hour)
				wantAllowed(t, test.burst, request)

				none := NewRates(0)
				for range test.burst + 1 {
					wantError(t, test.request(none, school), nil)
				}
			})
		})
	}
}

func TestOnlyAProvenTokenHasARateApartFromItsAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rates := NewRates(10)
		rates.Prove("real")
		time.Sleep(provenFor * 3 / 4)
		wantAllowed(t, 10_000, func() error { return rates.Request(rand.Text(), school) })
		wantError(t, rates.Request("", school), protocol.ErrTooFast)
		wantAllowed(t, 30, func() error { return rates.Request("real", school) })
	})
}

func TestAProofIsForgottenOnlyIfItIsNotRenewed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p proofs
		p.add(1)
		for range 3 {
			time.Sleep(provenFor)
			p.add(2)
		}
		if p.has(1) || !p.has(2) {
			t.Errorf("it has %v and %v", p.recent, p.older)
		}
	})
}

func TestABudgetRefusesWhatDoesNotFitUntilSomeIsGivenBack(t *testing.T) {
	budget := NewBudget(10)
	wantError(t, budget.Take(6), nil)
	wantError(t, budget.Take(5), protocol.ErrTooFast)
	wantError(t, budget.Take(4), nil)
	budget.Give(6)
	wantError(t, budget.Take(5), nil)
}

func TestOnlyWrongCodesStopLookUps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rates := NewRates(10)
		for range 1000 {
			wantError(t, rates.LookUp(school), nil)
		}
		wantAllowed(t, 400, func() error { return rates.WrongCode(school) })
		wantError(t, rates.LookUp(school), protocol.ErrTooFast)
		wantError(t, rates.LookUp(home), nil)
	})
}

func TestWorkIsChargedByItsTimeEvenIntoDebt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rates := NewRates(10)
		work := func() error {
			err := rates.MayWork(Share{Address: school})
			if err == nil {
				time.Sleep(20 * time.Second)
				rates.Worked(Share{Address: school}, 20*time.Second)
			}
			return err
		}
		// An address starts with 30 seconds, and earns 0.3 each second. These two leave it 4 in debt.
		wantError(t, work(), nil)
		wantError(t, work(), nil)
		time.Sleep(13 * time.Second)
		wantError(t, work(), protocol.ErrTooFast)
		time.Sleep(time.Second)
		wantError(t, work(), nil)
	})
}

func TestOnlyFullBucketsAreDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBuckets[string](1, 100)
		b.take("light", 1)
		b.take("heavy", 100)
		time.Sleep(pruneEvery + time.Second)
		b.take("next", 1)
		if b.byKey["light"] != nil || b.byKey["heavy"] == nil {
			t.Errorf("the buckets are %v", b.byKey)
		}
	})
}

func TestAQuotaBoundsEachKindApart(t *testing.T) {
	for _, kind := range []string{"room", "game", "list", "challenge", "puzzle"} {
		quota := NewQuota(1, NewSpace(0, nil))
		quota.Count("other", 1)
		wantError(t, quota.Admit(kind), nil)
		quota.Count(kind, 1)
		err := quota.Admit(kind)
		wantError(t, err, protocol.ErrFull)
		text := message.English.Render(err)
		if text != "this server is at its limit of 1 "+kind+"; try again later" {
			t.Errorf("got %q", text)
		}
		quota.Count(kind, -1)
		wantError(t, quota.Admit(kind), nil)
		quota.Recount(map[string]int{kind: 1})
		wantError(t, quota.Admit(kind), protocol.ErrFull)
	}
	unlimited := NewQuota(0, NewSpace(0, nil))
	unlimited.Count("room", 1_000_000)
	wantError(t, unlimited.Admit("room"), nil)
}

func TestARefusedConnectionTakesNoPlace(t *testing.T) {
	connections := NewConnections(2)
	for _, want := range []error{nil, nil, protocol.ErrUnavailable, protocol.ErrUnavailable} {
		wantError(t, connections.Acquire(), want)
	}
	connections.Release()
	if connections.Open() != 1 {
		t.Errorf("%d are open", connections.Open())
	}
	wantError(t, connections.Acquire(), nil)
}

func TestAJobWaitsItsTurnWhilePatienceAndContextLast(t *testing.T) {
	for name, test := range map[string]struct {
		patience, timeout, waited time.Duration
		want                      error
	}{
		"patient enough":    {2 * time.Minute, time.Hour, time.Minute, nil},
		"no bound":          {0, time.Hour, time.Minute, nil},
		"out of patience":   {10 * time.Second, time.Hour, 10 * time.Second, protocol.ErrTooFast},
		"the caller leaves": {0, time.Second, time.Second, protocol.ErrTooFast},
	} {
		synctest.Test(t, func(t *testing.T) {
			turns := OneAtATime(test.patience)
			go func() {
				wantError(t, turns.Run(t.Context(), func() error {
					time.Sleep(time.Minute) // patience bounds the wait, and not the work
					return nil
				}), nil)
			}()
			synctest.Wait()
			ctx, cancel := context.WithTimeout(t.Context(), test.timeout)
			defer cancel()
			start, ran := time.Now(), false
			err := turns.Run(ctx, func() error {
				ran = true
				return nil
			})
			if !errors.Is(err, test.want) || ran != (err == nil) || time.Since(start) != test.waited {
				t.Errorf("%s: got %v after %v; it ran: %v", name, err, time.Since(start), ran)
			}
			time.Sleep(time.Minute)
		})
	}
}

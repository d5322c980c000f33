package health_test

import (
	"context"
	"errors"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/server/health"
	"github.com/hangman/hangman/internal/store"
)

// A disk can still be read when it takes no writes.
type disk struct {
	store.Store
	failure error
}

func (d *disk) Put(ctx context.Context, w store.Write) error {
	if d.failure != nil {
		return d.failure
	}
	return d.Store.Put(ctx, w)
}

func TestACheckWritesUnlessOneHasJustSucceeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := &disk{Store: store.NewMemory()}
		probes := []*health.Probe{health.NewProbe(db), health.NewProbe(db)} // as on two servers
		want := func(failure error) {
			t.Helper()
			for _, probe := range probes {
				err := probe.Check()
				if !errors.Is(err, failure) {
					t.Errorf("got %v, want %v", err, failure)
				}
			}
		}
		want(nil)
		db.failure = errors.New("the disk is full")
		want(nil)
		time.Sleep(time.Second)
		want(db.failure)
		db.failure = nil
		want(nil)
	})
}

func TestMetricsCountByRouteAndStatus(t *testing.T) {
	var rooms int
	metrics := health.NewMetrics(map[string]func() int{"rooms": func() int { return rooms }})
	rooms = 3
	metrics.Measure("GET /a", 200, time.Second)
	metrics.Measure("GET /a", 200, time.Second)
	metrics.Measure("GET /a", 404, 500*time.Millisecond)
	metrics.Measure("GET /{b}", 200, time.Second)

	reply := httptest.NewRecorder()
	metrics.ServeHTTP(reply, httptest.NewRequest("GET", "/metrics", nil))
	for _, line := range []string{
		`hangman_rooms 3`,
		`# TYPE hangman_requests_total counter`,
		`hangman_requests_total{route="GET /a",status="200"} 2`,
		`hangman_requests_total{route="GET /a",status="404"} 1`,
		`hangman_requests_total{route="GET /{b}",status="200"} 1`,
		`hangman_request_seconds_count{route="GET /a"} 3`,
		`hangman_request_seconds_sum{route="GET /a"} 2.5`,
	} {
		if !strings.Contains(reply.Body.String(), line+"\n") {
			t.Errorf("%s is not in:\n%s", line, reply.Body)
		}
	}
}

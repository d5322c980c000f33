package server_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

func newServer(db store.Store, o server.Options) *server.Server {
	o.Log = slog.New(slog.DiscardHandler)
	return server.New(db, o)
}

// call sends a request, checks its status and returns the body of the reply.
func call(t *testing.T, s *server.Server, route, body string, status int) string {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	reply := httptest.NewRecorder()
	s.ServeHTTP(reply, httptest.NewRequest(method, path, strings.NewReader(body)))
	if reply.Code != status {
		t.Errorf("%s: got %d %s, want %d", route, reply.Code, reply.Body, status)
	}
	return reply.Body.String()
}

// creations has a body for each route that stores something.
var creations = map[string]string{
	"POST /api/v1/rooms":      `{"typed":true}`,
	"POST /api/v1/games":      `{"word":"ox"}`,
	"POST /api/v1/challenges": `{"word":"ox"}`,
	"POST /api/v1/lists":      `{"entries":[{"word":"ox"}]}`,
	"POST /api/v1/puzzles":    `{"text":"cat"}`,
}

func TestEachKindHasItsQuotaUntilItsOwnExpiry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(store.NewMemory(), server.Options{MaxRecords: 1, Keep: time.Hour, KeepLists: 3 * time.Hour})
		go s.Run(t.Context())
		synctest.Wait()
		for route, body := range creations {
			call(t, s, route, body, 201)
			call(t, s, route, body, 409)
		}
		time.Sleep(time.Hour + 90*time.Second)
		for route, body := range creations {
			status := 201
			if strings.HasSuffix(route, "lists") || strings.HasSuffix(route, "puzzles") {
				status = 409
			}
			call(t, s, route, body, status)
		}
		time.Sleep(2 * time.Hour)
		for route, body := range creations {
			call(t, s, route, body, 201)
		}
	})
}

func TestRunCountsWhatOtherServersStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := store.NewMemory()
		other := newServer(db, server.Options{})
		for _, route := range []string{"POST /api/v1/rooms", "POST /api/v1/rooms", "POST /api/v1/games"} {
			call(t, other, route, creations[route], 201)
		}
		s := newServer(db, server.Options{})
		go s.Run(t.Context())
		synctest.Wait()
		metrics := call(t, s, "GET /metrics", "", 200)
		for _, line := range []string{"hangman_rooms 2", "hangman_games 1", "hangman_connections 0"} {
			if !strings.Contains(metrics, line+"\n") {
				t.Errorf("%s is not in:\n%s", line, metrics)
			}
		}
	})
}

// A lingering store takes a second to stop listening.
type lingering struct {
	store.Store
	stopped bool
}

func (l *lingering) Listen(ctx context.Context, _ func(store.Key)) {
	<-ctx.Done()
	time.Sleep(time.Second)
	l.stopped = true
}

func TestRunReturnsOnlyWhenTheStoreMayBeClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := &lingering{Store: store.NewMemory()}
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		newServer(db, server.Options{}).Run(ctx)
		if !db.stopped {
			t.Error("the store is still listening")
		}
	})
}

func TestALaterServerGivesLaterVersions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := store.NewMemory()
		var ticket protocol.Ticket
		created := call(t, newServer(db, server.Options{}), "POST /api/v1/rooms", `{"preset":"race","typed":true}`, 201)
		if err := json.Unmarshal([]byte(created), &ticket); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Second)
		var view protocol.View
		seen := call(t, newServer(db, server.Options{}), "GET /api/v1/rooms/"+ticket.Code, "", 200)
		if err := json.Unmarshal([]byte(seen), &view); err != nil {
			t.Fatal(err)
		}
		if view.Version < ticket.View.Version+1000 {
			t.Errorf("version %d follows %d, which leaves no room for moves that a backup lacks",
				view.Version, ticket.View.Version)
		}
	})
}

func TestPagesAreServedBesideTheAPI(t *testing.T) {
	s := newServer(store.NewMemory(), server.Options{})
	page, problem := call(t, s, "GET /", "", 200), call(t, s, "GET /api/nothing", "", 404)
	if !strings.Contains(page, "<html") || !json.Valid([]byte(problem)) {
		t.Errorf("got %s and %s", page, problem)
	}
}

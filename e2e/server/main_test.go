//go:build linux

// Package server tests "hangman serve" on real databases.
package server

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func must[T any](value T, err error) T { return testkit.Must(value, err) }

// onBothStores gives a test a way to start servers that share one database.
func onBothStores(t *testing.T, test func(t *testing.T, start func(...string) *testkit.Server)) {
	for _, name := range []string{"sqlite", "postgres"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			store := []string{"--data", t.TempDir()}
			if name == "postgres" {
				store = []string{"--database", testkit.StartPostgres(t).URL}
			}
			test(t, func(args ...string) *testkit.Server { return testkit.StartServer(t, append(args, store...)...) })
		})
	}
}

type answer struct {
	status int
	body   string
	header http.Header
}

func call(s *testkit.Server, route, token, body string, headers ...string) answer {
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequest(method, s.URL+path, strings.NewReader(body)))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	return answer{response.StatusCode, string(must(io.ReadAll(response.Body))), response.Header}
}

func (a answer) want(t *testing.T, status int, text string) {
	t.Helper()
	if a.status != status || !strings.Contains(a.body, text) {
		t.Errorf("got %d %.300s, want %d with %q", a.status, a.body, status, text)
	}
	if kind := a.header.Get("Content-Type"); status >= 400 && kind != "application/problem+json" {
		t.Errorf("an error came as %s", kind)
	}
}

func setup(settings protocol.Settings, words ...string) protocol.Setup {
	s := protocol.Setup{Settings: settings}
	s.InOrder = true
	for _, word := range words {
		s.Entries = append(s.Entries, wordlist.Entry{Word: word})
	}
	return s
}

// watchFor waits for a pushed view.
func watchFor(t *testing.T, r *client.Room, holds func(protocol.View) bool) protocol.View {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*testkit.Patience)
	defer cancel()
	for view, err := range r.Watch(ctx) {
		if must(view, err); holds(view) {
			return view
		}
	}
	t.Fatal("the view never came")
	return protocol.View{}
}

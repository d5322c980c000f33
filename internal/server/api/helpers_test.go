package api_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

const pseudo = "en-XA"

// A caller sends requests to a server in this process.
type caller struct {
	t      *testing.T
	server *server.Server
	header http.Header
}

func newCaller(t *testing.T) caller { return callerOf(t, store.NewMemory(), server.Options{}) }

func callerOf(t *testing.T, db store.Store, o server.Options) caller {
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	s := server.New(db, o)
	t.Cleanup(s.Close)
	return caller{t: t, server: s, header: http.Header{}}
}

func (c caller) with(header, value string) caller {
	c.header = c.header.Clone()
	c.header.Set(header, value)
	return c
}

func (c caller) as(token string) caller    { return c.with("Authorization", "Bearer "+token) }
func (c caller) in(language string) caller { return c.with("Accept-Language", language) }

// send takes a route without its prefix, as in "POST /rooms".
func (c caller) send(route, body string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	request := httptest.NewRequest(method, "/api/v1"+path, strings.NewReader(body))
	request.Header = c.header.Clone()
	reply := httptest.NewRecorder()
	c.server.ServeHTTP(reply, request)
	return reply
}

// ok returns the body of a reply that must be a success.
func (c caller) ok(route, body string) string {
	c.t.Helper()
	reply := c.send(route, body)
	if reply.Code >= 300 {
		c.t.Fatalf("%s %s: got %d %s", route, body, reply.Code, reply.Body)
	}
	return reply.Body.String()
}

// refused returns the problem of a reply that must be one.
func (c caller) refused(route, body string) protocol.Error {
	c.t.Helper()
	reply := c.send(route, body)
	problem := decode[protocol.Error](c.t, reply.Body.String())
	if reply.Header().Get("Content-Type") != "application/problem+json" || problem.Status != reply.Code {
		c.t.Fatalf("%s %.80s: got %d %s", route, body, reply.Code, reply.Body)
	}
	return problem
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

// A class is a room of two teams, with Ada in the first and Bo in the second, that is about to play "ox".
type class struct {
	path          string
	host, ada, bo protocol.Ticket
}

func (c caller) openClass() class {
	const setup = `{"preset":"teams","points":1,"entries":[{"word":"ox"}]}`
	host := decode[protocol.Ticket](c.t, c.ok("POST /rooms", setup))
	path := "/rooms/" + host.Code
	ada := decode[protocol.Ticket](c.t, c.ok("POST "+path+"/players", `{"name":"Ada"}`))
	bo := decode[protocol.Ticket](c.t, c.ok("POST "+path+"/players", `{"name":"Bo"}`))
	c.as(host.Token).ok("POST "+path+"/actions", `{"type":"start"}`)
	return class{path, host, ada, bo}
}

func guess(letter string) string { return `{"type":"guess","round":1,"guess":"` + letter + `"}` }

package api_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/server/api"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

func (c caller) wantRefused(route, body, want string) {
	c.t.Helper()
	problem := c.refused(route, body)
	got := fmt.Sprint(problem.Status, " ", problem.Code)
	if got != want {
		c.t.Errorf("%s %s: got %s (%s), want %s", route, body, got, problem.Detail, want)
	}
}

func TestEachCodeHasItsStatus(t *testing.T) {
	c := newCaller(t)
	room := c.openClass()
	actions := "POST " + room.path + "/actions"
	c.as(room.ada.Token).wantRefused(actions, guess("7"), "422 not_letter")
	c.as(room.bo.Token).wantRefused(actions, guess("o"), "409 not_your_turn")
	c.as(room.bo.Token).wantRefused(actions, `{"type":"end"}`, "403 forbidden")
	c.as(room.host.Token).wantRefused(actions, `{"type":"start"}`, "409 not_now")
	c.as("wrong").wantRefused(actions, guess("o"), "401 bad_token")
	c.wantRefused("POST "+room.path+"/players", `{"name":"ada"}`, "409 taken")
	c.with("Sec-Fetch-Site", "cross-site").wantRefused("POST /rooms", "", "403 forbidden")
}

// A brokenStore takes no writes.
type brokenStore struct{ store.Store }

func (brokenStore) Put(context.Context, store.Write) error { return errors.New("/var/db is full") }

func TestTheServersOwnFailureIsLoggedAndNotShown(t *testing.T) {
	var log bytes.Buffer
	c := callerOf(t, brokenStore{store.NewMemory()}, server.Options{Log: slog.New(slog.NewTextHandler(&log, nil))})
	reply := c.send("POST /games", `{"word":"quokka"}`)
	if reply.Code != 503 || reply.Header().Get("Retry-After") == "" || strings.Contains(reply.Body.String(), "/var") {
		t.Errorf("got %d %v %s", reply.Code, reply.Header(), reply.Body)
	}
	if !strings.Contains(log.String(), "/var/db is full") || strings.Contains(log.String(), "quokka") {
		t.Errorf("the log is %s", &log)
	}
}

func TestARecordThatIsTooNewIsExplained(t *testing.T) {
	db := store.NewMemory()
	record := store.Record{Version: 1, Data: []byte(`{"format":99}`)}
	w := store.Write{Key: store.Key{Kind: "room", Name: "NEWER"}, Record: record, Expires: math.MaxInt64}
	if err := db.Put(t.Context(), w); err != nil {
		t.Fatal(err)
	}
	c := callerOf(t, db, server.Options{})
	problem := c.refused("GET /rooms/newer", "")
	if problem.Code != protocol.ErrInternal || !strings.Contains(problem.Detail, "format version 99") {
		t.Errorf("got %+v", problem)
	}
	c.wantTranslated("GET /rooms/newer", "", "detail")
}

// proxy is the address that httptest gives its requests.
var proxy = []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}

func TestGuessingCodesShutsOutOneAddress(t *testing.T) {
	for name, test := range map[string]struct {
		proxies        []netip.Prefix
		guesser, other string
		status         int
	}{
		"another client of a proxy":  {proxy, "198.51.100.1", "198.51.100.2", 200},
		"a hop that the client adds": {proxy, "198.51.100.1", "198.51.100.2, 198.51.100.1", 429},
		"the same IPv6 network":      {proxy, "2001:db8::1", "2001:db8::2", 429},
		"another IPv6 network":       {proxy, "2001:db8::1", "2001:db8:0:1::1", 200},
		"a proxy that is not ours":   {nil, "198.51.100.1", "198.51.100.2", 429},
		"another client with a port": {proxy, "198.51.100.1:4001", "198.51.100.2:4001", 200},
		"another port":               {proxy, "198.51.100.1:4001", "198.51.100.1:4002", 429},
		"IPv6 with a port":           {proxy, "[2001:db8::1]:4001", "[2001:db8:0:1::1]:4001", 200},
		"IPv6 in brackets":           {proxy, "[2001:db8::1]", "2001:db8::2", 429},
	} {
		synctest.Test(t, func(t *testing.T) { // time stands still, so no allowance grows back
			options := server.Options{RateLimit: 30, Addresses: api.Addresses{TrustedProxies: test.proxies}}
			c := callerOf(t, store.NewMemory(), options)
			room := c.openClass()
			guesser := c.with("X-Forwarded-For", test.guesser)
			for range 400 {
				guesser.wantRefused("GET /rooms/NOSUCH", "", "404 not_found")
			}
			guesser.wantRefused("GET "+room.path, "", "429 too_fast")
			guesser.as(room.ada.Token).ok("GET "+room.path, "")
			got := c.with("X-Forwarded-For", test.other).send("GET "+room.path, "").Code
			if got != test.status {
				t.Errorf("%s: got %d, want %d", name, got, test.status)
			}
		})
	}
}

func TestALinkStartsWithTheAddressThatOthersCanUse(t *testing.T) {
	for want, addresses := range map[string]api.Addresses{
		"http://example.com":  {Nearby: func() []string { return []string{"http://192.0.2.7"} }},
		"https://example.com": {TrustedProxies: proxy},
		"https://school.test": {TrustedProxies: proxy, PublicURL: "https://school.test"},
	} {
		c := callerOf(t, store.NewMemory(), server.Options{Addresses: addresses})
		host := c.with("X-Forwarded-Proto", "https").openClass().host
		if host.Link != want+"/r/"+host.Code {
			t.Errorf("got %s, want %s", host.Link, want)
		}
	}
}

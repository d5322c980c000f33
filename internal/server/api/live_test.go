package api_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// listening returns a caller, and the address at which its server takes so many sockets.
func listening(t *testing.T, connections int) (caller, string) {
	c := callerOf(t, store.NewMemory(), server.Options{MaxConnections: connections})
	listener := httptest.NewServer(c.server)
	t.Cleanup(listener.Close)
	return c, listener.URL + "/api/v1"
}

type socket struct {
	t    *testing.T
	conn *websocket.Conn
}

func (c caller) dial(url, token string) socket {
	c.t.Helper()
	conn, _, err := websocket.Dial(c.t.Context(), url, &websocket.DialOptions{HTTPHeader: c.header})
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = conn.CloseNow() })
	if err := wsjson.Write(c.t.Context(), conn, protocol.Hello{Token: token}); err != nil {
		c.t.Fatal(err)
	}
	return socket{c.t, conn}
}

func (s socket) next() (push protocol.Push, err error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), testkit.Patience)
	defer cancel()
	err = wsjson.Read(ctx, s.conn, &push)
	return push, err
}

func (s socket) wantView(want string) {
	s.t.Helper()
	v := testkit.Must(s.next()).View
	got := v.Sides[0].Name + " | " + v.News + " | " + v.Status
	if got != want {
		s.t.Errorf("got %q, want %q", got, want)
	}
}

// wantEnd checks the error that is pushed last, and that the socket is then closed in good order.
func (s socket) wantEnd(code protocol.Code, detail string) {
	s.t.Helper()
	problem := testkit.Must(s.next()).Error
	_, err := s.next()
	if problem.Code != code || problem.Detail != detail || websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		s.t.Errorf("got %+v, and then %v", problem, err)
	}
}

func TestEachSocketInARoomHasItsOwnLanguage(t *testing.T) {
	c, base := listening(t, 10)
	room := c.openClass()
	live := base + room.path + "/live"
	english := []socket{
		c.dial(live, room.bo.Token),
		c.in(pseudo).dial(live+"?locale=en", room.bo.Token),
	}
	translated := []socket{
		c.in(pseudo).dial(live, room.bo.Token),
		c.in("en").dial(live+"?locale="+pseudo, room.bo.Token),
		c.in(pseudo).dial(live+"?locale=tlh", room.bo.Token), // it has no catalog, so the header stands
	}
	wantViews := func(inEnglish, inPseudo string) {
		t.Helper()
		for _, s := range english {
			s.wantView(inEnglish)
		}
		for _, s := range translated {
			s.wantView(inPseudo)
		}
	}
	wantViews("Team 1 |  | Team 1 to play.", "Ťéáḿ 1 |  | Ťéáḿ 1 ťó ṕľáý.")

	// The language of whoever moves is nobody else's.
	c.as(room.ada.Token).in(pseudo).ok("POST "+room.path+"/actions", guess("z"))
	wantViews("Team 1 | Ada missed with “z”. | Your turn!",
		"Ťéáḿ 1 | Ada ḿíššéď ŵíťĥ “z”. | Ýóúŕ ťúŕñ!")

	c.as(room.host.Token).ok("DELETE "+room.path, "")
	for _, s := range english {
		s.wantEnd(protocol.ErrNotFound, "the room has been closed")
	}
	for _, s := range translated {
		s.wantEnd(protocol.ErrNotFound, message.Pseudo.Text("room.closed"))
	}
}

func TestASocketWithAWrongTokenGetsNoView(t *testing.T) {
	c, base := listening(t, 10)
	c.dial(base+c.openClass().path+"/live", "wrong").
		wantEnd(protocol.ErrBadToken, "you have no seat in this room; join it again")
}

func TestSocketsAreBoundedAndEndWithTheServer(t *testing.T) {
	c, base := listening(t, 1)
	live := base + c.openClass().path + "/live"
	first := c.dial(live, "")
	testkit.Must(first.next())
	_, reply, err := websocket.Dial(t.Context(), live, nil)
	if err == nil || reply.StatusCode != http.StatusServiceUnavailable {
		t.Fatalf("a socket too many got %v", err)
	}

	_ = first.conn.Close(websocket.StatusNormalClosure, "")
	var second *websocket.Conn
	testkit.Eventually(t, "its place is free", func() bool {
		second, _, err = websocket.Dial(t.Context(), live, nil)
		return err == nil
	})
	c.server.Close()
	push, err := socket{t, second}.next()
	if err == nil {
		t.Errorf("after the server closed, it got %+v", push)
	}
}

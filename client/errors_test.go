package client_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/protocol"
)

// Programs may rely on the texts in this file. They come from the catalog, so rewording that can break them.

func checkText(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func connect(t *testing.T, address string) *client.Client {
	t.Helper()
	c, err := client.New(address)
	if err != nil {
		t.Fatal(err)
	}
	c.Patience = 0
	return c
}

func TestTheErrorsOfAnAddress(t *testing.T) {
	_, err := client.New("ftp://school")
	checkText(t, err, `"ftp://school" is no server's address; write one like http://127.0.0.1:8080`)
	_, _, err = client.ParseLink("BCDFGH")
	checkText(t, err, `"BCDFGH" is no room's link; one looks like http://127.0.0.1:8080/r/BCDFGH`)
}

func TestTheErrorsOfAnotherKindOfServer(t *testing.T) {
	for status, want := range map[int]string{
		http.StatusBadGateway: " answered 502 Bad Gateway",
		http.StatusNotFound:   " answered 404 Not Found, and not as a hangman server does; check the address",
	} {
		other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
		}))
		t.Cleanup(other.Close)
		_, err := connect(t, other.URL).Spectate("BCDFGH").View(t.Context())
		checkText(t, err, other.URL+want)
	}
}

func TestARequestThatIsNotSentKeepsItsCause(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := connect(t, server).Spectate("BCDFGH").View(ctx)
	checkText(t, err, "cannot reach "+server+": context canceled")
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %#v", err)
	}
}

func TestAReplyThatBreaksOffKeepsItsCause(t *testing.T) {
	broken := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "100")
	}))
	defer broken.Close()
	_, err := connect(t, broken.URL).Spectate("BCDFGH").View(t.Context())
	checkText(t, err, "lost the connection to "+broken.URL+": unexpected EOF")
	if !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %#v", err)
	}
}

func TestARefusalMatchesItsCodeAndItsRule(t *testing.T) {
	game, err := connect(t, server).NewGame(t.Context(), protocol.GameSetup{})
	if err != nil {
		t.Fatal(err)
	}
	_, err = game.Guess(t.Context(), "1")
	checkText(t, err, "guess '1' is not a letter")
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok || refusal.Code != protocol.ErrNotLetter || !errors.Is(err, hangman.ErrNotLetter) {
		t.Errorf("got %#v", err)
	}
}

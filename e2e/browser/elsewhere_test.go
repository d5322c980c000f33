//go:build linux

package browser

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/server/api"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

// playFromHere is a script for another site's page. It says how far it got with a server.
const playFromHere = `(async (server) => {
	const send = (path, token, body) => fetch(server + "/api/v1" + path, {
		method: "POST", headers: {Authorization: "Bearer " + token, "Content-Type": "application/json"}, body,
	}).then((reply) => reply.json());
	const room = await send("/rooms", "", "{}").catch(() => null);
	if (!room) return "refused";
	await send("/rooms/" + room.code + "/actions", room.token, '{"type":"lock"}');
	const socket = new WebSocket(server.replace("http", "ws") + "/api/v1/rooms/" + room.code + "/live");
	return new Promise((done) => {
		socket.onopen = () => done("played");
		socket.onerror = () => done("no socket");
	});
})(%q).then((outcome) => { document.title = outcome; })`

func TestOnlyAnAllowedSiteMayCallAndFrameTheServer(t *testing.T) {
	t.Parallel()
	school := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><body>")
	}))
	defer school.Close()
	for allowed, want := range map[string]string{school.URL: "played", "https://other.test": "refused"} {
		p := testkit.StartBrowser(t, testkit.Desktop)
		p.ExpectsErrors.Store(want == "refused")
		s := testkit.StartServer(t, "--data", t.TempDir(), "--log-level", "debug",
			"--allow-origin", "https://first.test", "--allow-origin", allowed)
		p.Open(school.URL)
		p.Eval(fmt.Sprintf(playFromHere+" && true", s.URL))
		if got := p.Await("document.title"); !strings.Contains(got, want) {
			t.Errorf("with %s allowed: %s", allowed, got)
		}

		p.Eval(fmt.Sprintf(`document.body.innerHTML = '<iframe src=%q onload="window.framed = true">'`, s.URL))
		p.Await("window.framed")
		ranItsScripts := strings.Contains(s.Log(), "/static/catalog.js")
		if ranItsScripts != (want == "played") {
			t.Errorf("with %s allowed, the framed page ran its scripts: %v", allowed, ranItsScripts)
		}
	}
}

func TestTheProjectorFollowsTheNetworkAndOffersItsOtherAddresses(t *testing.T) {
	t.Parallel()
	var network atomic.Value
	connect := func(links ...string) { network.Store(links) }
	connect()
	handler := server.New(store.NewMemory(), server.Options{
		Log:       slog.New(slog.DiscardHandler),
		Addresses: api.Addresses{Nearby: func() []string { return network.Load().([]string) }},
	})
	here := httptest.NewServer(handler)
	defer here.Close()
	defer handler.Close()

	p := testkit.StartBrowser(t, testkit.Desktop)
	p.Open(here.URL + "/host")
	p.Press("Open the room")
	p.See("on no network")
	seeAddress := func(host string) {
		t.Helper()
		p.Await(fmt.Sprintf(`document.querySelector(".where strong").textContent === %q`, host))
		p.Await(fmt.Sprintf(`document.querySelector(".more .shareable input").value.includes(%q)`, host))
	}
	picture := func() string { return p.Await(`document.querySelector(".qr").src`) }
	first := picture()

	connect("http://10.8.0.2:8080", "http://192.168.1.5:8080")
	seeAddress("10.8.0.2:8080")
	p.Fill("If phones cannot connect", "http://192.168.1.5:8080")
	seeAddress("192.168.1.5:8080")
	p.Audit("a choice of addresses")
	if picture() == first {
		t.Error("the QR code was not drawn again")
	}
	reload(p)
	p.See("If phones cannot connect")
	seeAddress("192.168.1.5:8080")

	connect("http://172.16.0.9:8080")
	seeAddress("172.16.0.9:8080")
	p.Await(`!document.querySelector(".address select")`)
}

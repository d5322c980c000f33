//go:build linux

package browser

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/testkit"
)

var smallPhone = testkit.Screen{Width: 360, Height: 740}

// A wifi is an unreliable way to a site. Its faults touch only the API, so that a page can still be loaded.
type wifi struct {
	site
	t *testing.T

	mu sync.Mutex
	// Requests that begin with blocked never arrive. Those that begin with unanswered do, but get no reply.
	// A $ marks the end of a path.
	blocked, unanswered string
	// requests has the method and path of each, and lost those of the ones that met a fault.
	requests, lost []string
}

// everything stands for every request.
const everything = " "

func newWifi(t *testing.T, s site) *wifi {
	w := &wifi{t: t}
	proxy := httputil.NewSingleHostReverseProxy(testkit.Must(url.Parse(s.URL)))
	proxy.ErrorLog = log.New(io.Discard, "", 0) // a page that is left abandons its requests
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
		arrives, answered := w.fate(r)
		if answered {
			proxy.ServeHTTP(reply, r)
			return
		}
		if arrives {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
		}
		w.mu.Lock()
		w.lost = append(w.lost, r.Method+" "+r.URL.Path)
		w.mu.Unlock()
		panic(http.ErrAbortHandler)
	}))
	front.Config.SetKeepAlivesEnabled(false) // a browser sends a request again if a reused connection breaks
	front.Start()
	t.Cleanup(front.Close)
	w.site = site{s.Server, strings.Replace(front.URL, "127.0.0.1", "school.test", 1)}
	return w
}

func (w *wifi) fate(r *http.Request) (arrives, answered bool) {
	path, isAPI := strings.CutPrefix(r.URL.Path, "/api/v1")
	if !isAPI {
		return true, true
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	request := r.Method + " " + path
	w.requests = append(w.requests, request)
	meets := func(fault string) bool {
		return fault == everything || fault != "" && strings.HasPrefix(request+"$", fault)
	}
	return !meets(w.blocked), !meets(w.blocked) && !meets(w.unanswered)
}

func (w *wifi) set(blocked, unanswered string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.blocked, w.unanswered, w.lost = blocked, unanswered, nil
}

func (w *wifi) block(requests string)         { w.set(requests, "") }
func (w *wifi) dropRepliesTo(requests string) { w.set("", requests) }
func (w *wifi) mend()                         { w.set("", "") }

// awaitLoss waits until the current fault has struck.
func (w *wifi) awaitLoss() {
	w.t.Helper()
	testkit.Eventually(w.t, "a request is lost", func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		return len(w.lost) > 0
	})
}

// count returns how many requests have begun so.
func (w *wifi) count(start string) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	differs := func(request string) bool { return !strings.HasPrefix(request, start) }
	return len(slices.DeleteFunc(slices.Clone(w.requests), differs))
}

// openTab opens an address in another tab of a browser.
func openTab(t *testing.T, p *page, address string) (tab *page, closeTab func()) {
	ctx, cancel := chromedp.NewContext(p.Context)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil { // the tab lives as long as the context of its first use
		t.Fatal(err)
	}
	tab = new(*p)
	tab.Context = ctx
	tab.Open(address)
	return tab, cancel
}

func toFront(tab *page) { testkit.Must(chromedp.Call(tab.Context, cdppage.BringToFront, cdp.Empty{})) }

// awaitValue waits until an expression has a value, as text.
func awaitValue(t *testing.T, p *page, expression, want string) {
	t.Helper()
	got := ""
	defer func() {
		if got != want {
			t.Logf("got %q", got)
		}
	}()
	testkit.Eventually(t, "the page has "+want, func() bool {
		got = strings.TrimPrefix(p.Await(`(async () => "=" + await (`+expression+`))()`), "=")
		return got == want
	})
}

// lastPlace gives where the front page would lead back to.
const lastPlace = `(last => last ? last.kind + " " + last.path : "none")(
	JSON.parse(localStorage.getItem("hangman:last")))`

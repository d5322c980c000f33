//go:build linux

package browser

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// fields is a JSON object.
type fields = map[string]any

// A receipt is the reply to a request that creates something.
type receipt struct{ ID, Code, Token string }

// An owner uses the API with one token.
type owner struct {
	t     *testing.T
	site  site
	token string
}

func newDesk(t *testing.T, s site) owner {
	return owner{t, s, owner{t, s, ""}.call("POST /desks", nil).Token}
}

// request returns the status and the body of the reply to a route such as "GET /desk".
func (o owner) request(route string, body any) (int, []byte) {
	method, path, _ := strings.Cut(route, " ")
	var data []byte
	if body != nil {
		data = testkit.Must(json.Marshal(body))
	}
	request := testkit.Must(http.NewRequest(method, o.site.URL+"/api/v1"+path, bytes.NewReader(data)))
	if o.token != "" {
		request.Header.Set("Authorization", "Bearer "+o.token)
	}
	request.Close = true // the server may be killed before the next one
	reply := testkit.Must(http.DefaultClient.Do(request))
	defer reply.Body.Close()
	return reply.StatusCode, testkit.Must(io.ReadAll(reply.Body))
}

// call makes a request that must succeed.
func (o owner) call(route string, body any) (made receipt) {
	o.t.Helper()
	status, reply := o.request(route, body)
	if status >= http.StatusMultipleChoices {
		o.t.Fatalf("%s: %s", route, reply)
	}
	_ = json.Unmarshal(reply, &made) // not every reply is a receipt
	return made
}

// opens reports whether the token can get a path.
func (o owner) opens(path string) bool {
	status, _ := o.request("GET "+path, nil)
	return status == http.StatusOK
}

// awaitGone asks at a pace that leaves most of the token's rate to the page, which shares it.
func (o owner) awaitGone(path string) {
	o.t.Helper()
	testkit.Eventually(o.t, path+" is deleted", func() bool {
		time.Sleep(150 * time.Millisecond)
		status, _ := o.request("GET "+path, nil)
		return status == http.StatusNotFound
	})
}

func (o owner) link() string { return o.site.url + "/desk#" + o.token }

// withWords returns a request's fields with entries for some words, which spaces separate.
func withWords(words string, body fields) fields {
	var entries []fields
	for word := range strings.FieldsSeq(words) {
		entries = append(entries, fields{"word": word})
	}
	body["entries"] = entries
	return body
}

// list saves a list, and returns its path in the API.
func (o owner) list(title, words string) string {
	o.t.Helper()
	return "/lists/" + o.call("POST /lists", withWords(words, fields{"title": title})).ID
}

// worksheet keeps a worksheet, and returns its file.
func (o owner) worksheet(title, words, format string) string {
	o.t.Helper()
	body := withWords(words, fields{"title": title, "format": format, "keep": true})
	_, reply := o.request("POST /worksheets", body)
	var made struct{ File []byte }
	if json.Unmarshal(reply, &made) != nil || made.File == nil {
		o.t.Fatalf("the worksheet was not made: %s", reply)
	}
	return string(made.File)
}

// A seat is someone's place in a room.
type seat struct {
	owner
	code string
}

// room opens a room that deals each word once, in order. It is a race unless the settings say otherwise.
func (o owner) room(title, words string, settings fields) seat {
	o.t.Helper()
	setup := withWords(words, fields{"title": title, "preset": "race", "whole_list": true, "in_order": true})
	for name, value := range settings {
		setup[name] = value
	}
	return seat{o, o.call("POST /rooms", setup).Code}
}

func (s seat) admit(name string) seat {
	s.t.Helper()
	ticket := owner{s.t, s.site, ""}.call("POST /rooms/"+s.code+"/players", fields{"name": name})
	return seat{owner{s.t, s.site, ticket.Token}, s.code}
}

// act takes an action in the room's current round.
func (s seat) act(action fields) {
	s.t.Helper()
	_, reply := s.request("GET /rooms/"+s.code, nil)
	var view struct{ Round int }
	if err := json.Unmarshal(reply, &view); err != nil {
		s.t.Fatal(err)
	}
	action["round"] = view.Round
	s.call("POST /rooms/"+s.code+"/actions", action)
}

func (s seat) do(action string) {
	s.t.Helper()
	s.act(fields{"type": action})
}

// guess makes guesses, which spaces separate.
func (s seat) guess(guesses string) {
	s.t.Helper()
	for guess := range strings.FieldsSeq(guesses) {
		s.act(fields{"type": "guess", "guess": guess})
	}
}

// lostMatch plays a race of one word, which its only pupil gives up. It returns the host's seat.
func (o owner) lostMatch(title, word, pupil string) seat {
	o.t.Helper()
	host := o.room(title, word, nil)
	player := host.admit(pupil)
	host.do("start")
	player.do("resign")
	return host
}

// atDesk returns someone who has opened a desk's link in an empty browser.
func atDesk(t *testing.T, screen testkit.Screen, desk owner) *reader {
	r := newReader(t, screen, message.English)
	r.Open(desk.link())
	r.see("desk.file_title")
	return r
}

// seeRows waits until the desk shows these rows, each as its kind and its name.
func (r *reader) seeRows(rows ...string) {
	r.t.Helper()
	const shown = `[...document.querySelectorAll(".things li:not([hidden], [inert])")]
		.map(li => li.dataset.kind + " " + li.querySelector("a").textContent).sort().join("|")`
	want := string(testkit.Must(json.Marshal(append([]string{}, rows...))))
	r.Await(`document.querySelector(".things") && ` + shown + ` === ` + want + `.sort().join("|")`)
}

// openRow follows the link of the desk's row that has a kind and a name.
func (r *reader) openRow(kind, name string) {
	r.t.Helper()
	links := `[...document.querySelectorAll("[data-kind=` + kind + `] .about a")]`
	r.PressOn(links + `.find(a => a.textContent === ` + strconv.Quote(name) + `)`)
	r.Await(`location.pathname !== "/desk" && !document.querySelector(".loading")`)
}

// ownDesk returns the desk whose token the browser has stored.
func (r *reader) ownDesk(s site) owner {
	r.t.Helper()
	return owner{r.t, s, r.Await(`JSON.parse(localStorage["hangman:desk"])`)}
}

// hides fails the test if a secret is in the page's address, its markup or any of its fields.
func (r *reader) hides(secret string) {
	r.t.Helper()
	const everywhere = `location.href + document.documentElement.outerHTML +
		[...document.querySelectorAll("input")].map(el => el.value)`
	if strings.Contains(r.Eval(everywhere), secret) {
		r.t.Errorf("%s shows %s", r.Eval("location.pathname"), secret)
	}
}

// breakRequests makes the page's requests with a method fail, until it is left.
// If they arrive, the server has acted on them, and only their replies are lost.
func (r *reader) breakRequests(method string, arrive bool) {
	r.Eval(`(real => void (window.fetch = async (address, request) => {
		if (request?.method !== "` + method + `") return real(address, request);
		if (` + strconv.FormatBool(arrive) + `) await real(address, request);
		throw new TypeError("the connection is lost");
	}))(window.fetch)`)
}

func decodeReply(t *testing.T, reply *http.Response, into any) {
	t.Helper()
	defer reply.Body.Close()
	if err := json.NewDecoder(reply.Body).Decode(into); err != nil {
		t.Fatal(err)
	}
}

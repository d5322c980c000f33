//go:build linux

// Package bounds sends the shipped program the costliest requests that its limits allow,
// and checks the memory that they take and what they leave stored.
package bounds

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

// mostPerRequest is the most memory that one request may add to the server's, in megabytes.
const mostPerRequest = 300

func TestMain(m *testing.M) { testkit.MainShipped(m) }

func must[T any](value T, err error) T { return testkit.Must(value, err) }

// A server has a data folder of its own.
type server struct {
	*testkit.Server
	t   testing.TB
	dir string
}

func start(t testing.TB, args ...string) server {
	t.Helper()
	dir := t.TempDir()
	return server{testkit.StartServer(t, append(args, "--data", dir)...), t, dir}
}

type answer struct {
	status int
	body   string
}

// call sends a body to a route of the API, such as "POST /rooms". A string goes as it is, and anything else as JSON.
func (s server) call(route, token string, body any) answer {
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequest(method, s.URL+"/api/v1"+path, strings.NewReader(asText(body))))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer response.Body.Close()
	return answer{response.StatusCode, string(must(io.ReadAll(response.Body)))}
}

func (s server) metrics() string {
	response := must(http.Get(s.URL + "/metrics"))
	defer response.Body.Close()
	return string(must(io.ReadAll(response.Body)))
}

func (a answer) want(t testing.TB, status int, text string) answer {
	t.Helper()
	if a.status != status || !strings.Contains(a.body, text) {
		t.Errorf("got %d %.300s, want %d with %q", a.status, a.body, status, text)
	}
	return a
}

// text returns a member of the answer that is a string.
func (a answer) text(name string) string {
	var members map[string]any
	_ = json.Unmarshal([]byte(a.body), &members)
	text, _ := members[name].(string)
	return text
}

// megabytes returns one of the kernel's figures for the server's memory: VmRSS for now, or VmHWM for the peak.
func (s server) megabytes(figure string) int {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Cmd.Process.Pid)))
	kilobytes := regexp.MustCompile(figure + `:\s*(\d+)`).FindSubmatch(status)[1]
	return must(strconv.Atoi(string(kilobytes))) >> 10
}

// within fails the test if some work takes the server's memory more than so many megabytes above what it was.
func (s server) within(most int, work func()) {
	s.t.Helper()
	before := s.megabytes("VmRSS")
	work()
	added := s.megabytes("VmHWM") - before
	s.t.Logf("took %d MB", added)
	if added > most {
		s.t.Errorf("took %d MB, want at most %d", added, most)
	}
}

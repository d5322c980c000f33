package testkit

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/client"
)

// A Server is a running "hangman serve".
type Server struct {
	URL string
	Cmd *exec.Cmd
	// Program is what [Server.Start] runs.
	Program string
	t       testing.TB
	args    []string
	log     string
}

// StartServer runs a server on loopback until the test ends. The arguments must choose its store.
func StartServer(t testing.TB, args ...string) *Server {
	t.Helper()
	return StartServerOf(t, Binary, args...)
}

// StartServerOf is [StartServer] for another build of the program.
func StartServerOf(t testing.TB, program string, args ...string) *Server {
	t.Helper()
	s := &Server{URL: "http://127.0.0.1:0", Program: program, t: t, args: args, log: filepath.Join(t.TempDir(), "log")}
	s.Start()
	t.Cleanup(s.Kill)
	return s
}

// Start starts the server again, at the same address.
func (s *Server) Start() {
	s.t.Helper()
	log := Must(os.OpenFile(s.log, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600))
	defer log.Close()
	Eventually(s.t, "the server starts", func() bool { // a client's socket may hold the port for a moment
		args := append([]string{"serve", "--listen", strings.TrimPrefix(s.URL, "http://")}, s.args...)
		s.Cmd = exec.Command(s.Program, args...)
		s.Cmd.Stderr = log
		out := Must(s.Cmd.StdoutPipe())
		if err := s.Cmd.Start(); err != nil {
			s.t.Fatal(err)
		}
		greeting, err := bufio.NewReader(out).ReadString('\n')
		if err == nil && strings.HasSuffix(s.URL, ":0") {
			s.URL = regexp.MustCompile(`http://\S+`).FindString(greeting)
		} else if err != nil && s.Cmd.Wait() != nil && !strings.Contains(s.Log(), "in use") {
			s.t.Fatalf("the server did not start:\n%s", s.Log())
		}
		return err == nil
	})
}

// Kill ends the server as kill -9 does.
func (s *Server) Kill() {
	_ = s.Cmd.Process.Kill()
	_ = s.Cmd.Wait()
}

// Log returns all that the server has logged.
func (s *Server) Log() string { return string(Must(os.ReadFile(s.log))) }

// Client returns a client with connections of its own, enough for many players.
func (s *Server) Client() *client.Client {
	c := Must(client.New(s.URL))
	c.HTTP.Transport = &http.Transport{MaxIdleConnsPerHost: 256}
	s.t.Cleanup(c.HTTP.CloseIdleConnections)
	return c
}

// Must returns a value, and panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Eventually waits for something to become true.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > Patience {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

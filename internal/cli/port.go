package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/hangman/hangman/internal/message"
)

const (
	usualPort = 8080
	// sparePorts is how many ports after the usual one are tried, before the system is asked for any.
	sparePorts = 20
	// runHeader is how a server answers with the name of its run.
	runHeader = "Hangman-Run"
)

// A portFile is in the data folder of a server that chooses its own port. It has that port, so that
// links and what browsers keep still work next time, and a random name of the run that last used it.
type portFile struct {
	path string
	port int
	run  string
	// lan says that the run is open to phones.
	lan bool
}

// readPortFile returns the usual port if the folder has no file that can be read.
func readPortFile(dir string) *portFile {
	f := &portFile{path: filepath.Join(dir, "port")}
	data, _ := os.ReadFile(f.path)
	_, _ = fmt.Sscan(string(data), &f.port, &f.run, &f.lan)
	if f.port < 1 || f.port > 65535 {
		f.port = usualPort
	}
	return f
}

// isRunning reports whether the last run still answers, as it does after a second double click.
func (f *portFile) isRunning() bool {
	if f.run == "" {
		return false
	}
	client := http.Client{
		Timeout:       2 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	reply, err := client.Head(linkTo("127.0.0.1", f.port) + "/healthz")
	if err != nil {
		return false
	}
	defer reply.Body.Close()
	return reply.Header.Get(runHeader) == f.run
}

// isTaken reports whether some program has the port of last time.
func (f *portFile) isTaken() bool {
	listener, err := listenAlone("127.0.0.1", f.port)
	if err == nil {
		_ = listener.Close()
	}
	return err != nil
}

// listen takes the port of last time, or else another.
func (f *portFile) listen(host string) (listener net.Listener, err error) {
	listener, err = listenAlone(host, f.port)
	for spare := 0; err != nil && spare <= sparePorts; spare++ {
		listener, err = listenAlone(host, usualPort+spare)
	}
	if err != nil {
		return net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	return listener, nil
}

// listenAlone also refuses a port that another program has for this computer only.
// Some systems would share it, and the browser would then reach that program.
func listenAlone(host string, port int) (net.Listener, error) {
	local, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	_ = local.Close()
	return net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
}

// keep notes the port of a new run.
func (f *portFile) keep(port int, lan bool) error {
	f.port, f.run, f.lan = port, rand.Text(), lan
	err := os.MkdirAll(filepath.Dir(f.path), 0o700)
	if err == nil {
		err = os.WriteFile(f.path, fmt.Appendln(nil, f.port, f.run, f.lan), 0o600)
	}
	if err != nil {
		return message.Error("file.cannot_write", "name", message.Quote(f.path), "cause", errors.Unwrap(err))
	}
	return nil
}

// naming makes a server's health check answer with the name of its run.
func (f *portFile) naming(server http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if f.run != "" && r.URL.Path == "/healthz" {
			w.Header().Set(runHeader, f.run)
		}
		server.ServeHTTP(w, r)
	})
}

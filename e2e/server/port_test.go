//go:build linux

package server

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

// A launcher starts servers on one data folder as a double click does, with a browser that only notes its links.
type launcher struct {
	t         *testing.T
	data, bin string
}

func newLauncher(t *testing.T) launcher {
	l := launcher{t, t.TempDir(), t.TempDir()}
	script := fmt.Sprintf("#!/bin/sh\necho \"$1\" >>'%s/opened'\n", l.bin)
	must(0, os.WriteFile(filepath.Join(l.bin, "xdg-open"), []byte(script), 0o700))
	return l
}

func (l launcher) command(args ...string) *exec.Cmd {
	cmd := exec.Command(testkit.Binary, append([]string{"serve", "--open", "--data", l.data}, args...)...)
	cmd.Env = append(os.Environ(), "PATH="+l.bin)
	return cmd
}

func (l launcher) launch() (link string, stop func()) {
	cmd := l.command()
	out := must(cmd.StdoutPipe())
	must(0, cmd.Start())
	stop = func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	l.t.Cleanup(stop)
	return regexp.MustCompile(`http://\S+`).FindString(must(bufio.NewReader(out).ReadString('\n'))), stop
}

func (l launcher) awaitOpened(count int) (links []string) {
	testkit.Eventually(l.t, "the browser is opened", func() bool {
		opened, _ := os.ReadFile(filepath.Join(l.bin, "opened"))
		links = strings.Fields(string(opened))
		return len(links) == count
	})
	return links
}

// otherProgram holds the port that a launcher used last time.
func (l launcher) otherProgram() *httptest.Server {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	l.t.Cleanup(other.Close)
	port := other.Listener.Addr().(*net.TCPAddr).Port
	must(0, os.WriteFile(filepath.Join(l.data, "port"), fmt.Appendln(nil, port, "EARLIER"), 0o600))
	return other
}

func TestALauncherTakesAnotherPortAndKeepsToIt(t *testing.T) {
	l := newLauncher(t)
	other := l.otherProgram()
	first, stop := l.launch()
	if first == other.URL || !strings.HasPrefix(l.awaitOpened(1)[0], first+"/desk#") {
		t.Errorf("with %s taken it served on %s, and opened %s", other.URL, first, l.awaitOpened(1))
	}

	said, err := l.command().Output() // a second double click
	opened := l.awaitOpened(2)
	if err != nil || !strings.Contains(string(said), "already running on "+first) || opened[0] != opened[1] {
		t.Errorf("it said %q, ended with %v and opened %s", said, err, opened)
	}

	said, err = l.command("--lan").CombinedOutput()
	if err == nil || !strings.Contains(string(said), "for this computer only") {
		t.Errorf("with --lan it said %q, and ended with %v", said, err)
	}

	stop()
	other.Close()
	second, _ := l.launch()
	if second != first {
		t.Errorf("it moved from %s to %s", first, second)
	}
}

func TestAPortThatWasAskedForIsNotReplaced(t *testing.T) {
	l := newLauncher(t)
	said, err := l.command("--listen", l.otherProgram().Listener.Addr().String()).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "cannot listen") {
		t.Errorf("it said %q, and ended with %v", said, err)
	}
}

func TestALauncherDoesNotMoveAwayFromAServerOfItsOwnFolder(t *testing.T) {
	l := newLauncher(t)
	s := testkit.StartServer(t, "--data", l.data)
	must(0, os.WriteFile(filepath.Join(l.data, "port"), []byte(s.URL[strings.LastIndex(s.URL, ":")+1:]), 0o600))
	said, err := l.command().CombinedOutput()
	if err == nil || !strings.Contains(string(said), "close its window") {
		t.Errorf("it said %q, and ended with %v", said, err)
	}
}

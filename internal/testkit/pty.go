package testkit

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// Patience is how long a test waits for something that should happen at once.
const Patience = 30 * time.Second

// A Pty is a program running on a pseudo-terminal of 80 by 24.
type Pty struct {
	Cmd    *exec.Cmd
	Device *os.File // the controlling side
	t      testing.TB
	chunks chan string
	unread string
}

// StartPty runs a program on a new pseudo-terminal until the test ends.
func StartPty(t testing.TB, program string, args ...string) *Pty {
	t.Helper()
	p := &Pty{Cmd: exec.Command(program, args...), t: t, chunks: make(chan string, 4096)}
	p.Cmd.Env = append(os.Environ(), "TERM=xterm-256color")
	var err error
	if p.Device, err = pty.StartWithSize(p.Cmd, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	go func() {
		defer close(p.chunks)
		buffer := make([]byte, 32<<10)
		for {
			n, err := p.Device.Read(buffer)
			if err != nil {
				return
			}
			p.chunks <- string(buffer[:n])
		}
	}()
	return p
}

// Close ends the program.
func (p *Pty) Close() {
	_ = p.Cmd.Process.Kill()
	_ = p.Cmd.Wait()
	_ = p.Device.Close()
}

// Type sends keys.
func (p *Pty) Type(keys string) {
	p.t.Helper()
	if _, err := p.Device.WriteString(keys); err != nil {
		p.t.Fatal(err)
	}
}

// Expect waits for text and returns the output that came before it.
func (p *Pty) Expect(text string) string {
	p.t.Helper()
	timeout := time.After(Patience)
	for {
		if before, after, found := strings.Cut(p.unread, text); found {
			p.unread = after
			return before
		}
		select {
		case chunk, open := <-p.chunks:
			if !open {
				p.t.Fatalf("the program ended without printing %q:\n%s", text, p.unread)
			}
			p.unread += chunk
		case <-timeout:
			p.t.Fatalf("the program never printed %q:\n%s", text, p.unread)
		}
	}
}

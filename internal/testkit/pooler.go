//go:build unix

package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// poolerSettings takes the connections to the database in turn, so that clients keep getting each other's.
const poolerSettings = `[databases]
postgres = host=127.0.0.1 port=%d user=hangman
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = %s
default_pool_size = %d
server_round_robin = 1
`

// A Pooler is a PgBouncer in front of a test's [Postgres].
type Pooler struct {
	URL      string
	db       *Postgres
	settings string // the path of its file
	log      string
	cmd      *exec.Cmd
}

// StartPooler runs PgBouncer until the test ends. The mode is "transaction" or "session".
func (p *Postgres) StartPooler(mode string) *Pooler {
	p.t.Helper()
	port := FreePort(p.t)
	size := 2
	if mode == "session" {
		size = 50 // each client keeps one
	}
	pooler := &Pooler{
		URL:      fmt.Sprintf("postgres://hangman@127.0.0.1:%d/postgres?sslmode=disable", port),
		db:       p,
		settings: filepath.Join(p.dir, fmt.Sprint("pooler", port, ".ini")),
		log:      filepath.Join(p.dir, fmt.Sprint("pooler", port, ".log")),
	}
	if err := os.WriteFile(pooler.settings, fmt.Appendf(nil, poolerSettings, p.port, port, mode, size), 0o644); err != nil {
		p.t.Fatal(err)
	}
	pooler.Start()
	p.t.Cleanup(pooler.Kill)
	return pooler
}

// Start starts the pooler again after [Pooler.Kill].
func (p *Pooler) Start() {
	t := p.db.t
	t.Helper()
	program := "/usr/sbin/pgbouncer" // where Debian has it, off the PATH of most users
	if _, err := os.Stat(program); err != nil {
		program = Need(t, "pgbouncer")
	}
	Eventually(t, "the pooler starts", func() bool { // a client's socket may hold the port for a moment
		log := Must(os.Create(p.log))
		defer log.Close()
		p.cmd = exec.Command(program, p.settings)
		p.cmd.Stderr = log
		p.cmd.SysProcAttr = &syscall.SysProcAttr{Credential: p.db.user}
		if err := p.cmd.Start(); err != nil {
			t.Fatal(err)
		}
		Eventually(t, "the pooler logs its start", func() bool { return p.logged("process up") || p.logged("FATAL") })
		if p.logged("FATAL") {
			p.Kill()
			return false
		}
		return true
	})
}

// Kill ends the pooler as kill -9 does.
func (p *Pooler) Kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// Log returns what the pooler has logged since it last started.
func (p *Pooler) Log() string { return string(Must(os.ReadFile(p.log))) }

func (p *Pooler) logged(text string) bool { return strings.Contains(p.Log(), text) }

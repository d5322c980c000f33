//go:build unix

package testkit

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"testing"
)

// A Postgres is a PostgreSQL server of a test's own, on loopback.
type Postgres struct {
	URL      string
	t        testing.TB
	bin, dir string
	port     int
	user     *syscall.Credential // nil to run as the test does
}

// StartPostgres runs a new, empty server until the test ends.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	p := &Postgres{t: t, bin: postgresPrograms(t), port: FreePort(t)}
	p.dir = Must(os.MkdirTemp("", "hangman-postgres"))
	t.Cleanup(func() {
		_ = p.command("pg_ctl", "stop", "-m", "immediate").Run()
		_ = os.RemoveAll(p.dir)
	})
	if os.Geteuid() == 0 { // it refuses to run as root
		owner := Must(user.Lookup("nobody"))
		uid, gid := Must(strconv.Atoi(owner.Uid)), Must(strconv.Atoi(owner.Gid))
		p.user = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		if err := os.Chown(p.dir, uid, gid); err != nil {
			t.Fatal(err)
		}
	}
	p.run("initdb", "--username=hangman", "--auth=trust", "--no-sync", "--encoding=UTF8", "--locale=C")
	p.URL = fmt.Sprintf("postgres://hangman@127.0.0.1:%d/postgres?sslmode=disable", p.port)
	p.Start()
	return p
}

// postgresPrograms returns the folder of initdb and the rest. Debian keeps it off the PATH.
func postgresPrograms(t testing.TB) string {
	t.Helper()
	versions := Must(filepath.Glob("/usr/lib/postgresql/*/bin"))
	if len(versions) > 0 {
		return versions[len(versions)-1]
	}
	return filepath.Dir(Need(t, "initdb"))
}

func (p *Postgres) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.bin, program), args...)
	cmd.Dir = p.dir
	cmd.Env = append(os.Environ(), "PGDATA="+p.dir+"/data")
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: p.user}
	return cmd
}

func (p *Postgres) run(program string, args ...string) string {
	p.t.Helper()
	out, err := p.command(program, args...).CombinedOutput()
	if err != nil {
		p.t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

// Start starts the server again after [Postgres.Crash].
func (p *Postgres) Start() {
	p.run("pg_ctl", "start", "--wait", "--log=log", "-o", fmt.Sprintf("-p %d -k %s -h 127.0.0.1", p.port, p.dir))
}

// Crash stops the server with no checkpoint.
func (p *Postgres) Crash() { p.run("pg_ctl", "stop", "--wait", "-m", "immediate") }

// SQL runs statements, and returns what they print.
func (p *Postgres) SQL(statements string) string {
	return p.run("psql", p.URL, "-At", "-c", statements)
}

// FreePort returns a loopback port that nothing listens on.
func FreePort(t testing.TB) int {
	t.Helper()
	listener := Must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// Dump returns plain SQL that makes the database again.
func (p *Postgres) Dump() string {
	notSQL := regexp.MustCompile(`(?m)^(--|\\|SET |SELECT pg_catalog).*\n|^\n`)
	return notSQL.ReplaceAllString(p.run("pg_dump", "--inserts", "--no-owner", p.URL), "")
}

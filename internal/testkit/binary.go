// Package testkit gives tests the real parts that they run against.
package testkit

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Program is the import path of the hangman program.
const Program = "github.com/hangman/hangman/cmd/hangman"

// Binary is the path of the hangman program, once [Main] has built it.
var Binary string

// A Build is a way to compile a program.
type Build int

const (
	// Shipped is the build that users get. It needs Go alone.
	Shipped Build = iota
	// Racing has the race detector, and so needs a C compiler.
	Racing
)

// Compile builds a main package into a file.
func (b Build) Compile(pkg, file string) error {
	cmd := exec.Command("go", "build", "-race=false", "-o", file, pkg)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if b == Racing {
		cmd = exec.Command("go", "build", "-race", "-o", file, pkg)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=1")
	}
	out, err := cmd.CombinedOutput()
	if err != nil {
		return fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return nil
}

// Main is a TestMain that builds the program, and keeps it away from the real user's data.
//
// Tests get the [Racing] build, and a race in any of its processes fails the run. A test that gives the program
// an environment of its own must pass GORACE on. A run with -bench gets the [Shipped] build.
func Main(m *testing.M) { os.Exit(run(m, Program)) }

// MainShipped is [Main] for tests that measure memory, which the race detector would multiply.
func MainShipped(m *testing.M) { os.Exit(runBuild(m, Program, Shipped)) }

// run runs the tests against a program, and returns the exit status.
func run(m *testing.M, program string) int {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() != "" {
		return runBuild(m, program, Shipped)
	}
	return runBuild(m, program, Racing)
}

func runBuild(m *testing.M, program string, build Build) int {
	dir := Must(os.MkdirTemp("", "hangman-test"))
	defer os.RemoveAll(dir)
	Binary = filepath.Join(dir, "hangman")
	if err := build.Compile(program, Binary); err != nil {
		fmt.Println(err)
		return 1
	}
	setenv("XDG_DATA_HOME", filepath.Join(dir, "data"))

	// The detector writes each report at once to the file LOG.PID, so a process that is killed, or whose output
	// nobody reads, still leaves it. Unless told otherwise, it would also hold up every exit for a second.
	log := filepath.Join(dir, "race")
	// The tests expect English, whatever the developer reads.
	setenv("HANGMAN_LOCALE", "")
	setenv("LANGUAGE", "en")
	setenv("GORACE", fmt.Sprintf(`log_path="%s" atexit_sleep_ms=0`, log))

	status := m.Run()
	for _, report := range Must(filepath.Glob(log + ".*")) {
		fmt.Printf("FAIL: the race detector reported on a process of the program:\n%s", Must(os.ReadFile(report)))
		status = 1
	}
	return status
}

func setenv(name, value string) {
	if err := os.Setenv(name, value); err != nil {
		panic(err)
	}
}

// Need returns the path of a program that scripts/test installs.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		t.Fatalf("%v; scripts/test installs it", err)
	}
	return path
}

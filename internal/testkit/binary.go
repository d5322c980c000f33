// Package testkit gives tests the real parts that they run against.
package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Binary is the path of the hangman program, once [Main] has built it.
var Binary string

// Main is a TestMain that builds the program the way that it is shipped, and
// keeps it away from the real user's data.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "hangman-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	Binary = filepath.Join(dir, "hangman")
	build := exec.Command("go", "build", "-o", Binary, "github.com/hangman/hangman/cmd/hangman")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	if err := os.Setenv("XDG_DATA_HOME", filepath.Join(dir, "data")); err != nil {
		panic(err)
	}
	m.Run()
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

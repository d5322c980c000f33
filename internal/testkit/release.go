package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// release is the commit that was released last.
const release = "66138b2"

// BuildRelease builds the last release from the repository's history, and returns the program's path.
func BuildRelease(t testing.TB) string {
	t.Helper()
	root := strings.TrimSpace(string(Must(exec.Command("git", "rev-parse", "--show-toplevel").Output())))
	source, program := t.TempDir(), filepath.Join(t.TempDir(), "hangman")
	for _, step := range [][]string{
		{"git", "clone", "--quiet", "--no-checkout", root, "."},
		{"git", "checkout", "--quiet", release},
		{"go", "build", "-trimpath", "-o", program, Program}, // with no paths in it, the build cache serves each clone
	} {
		cmd := exec.Command(step[0], step[1:]...)
		cmd.Dir, cmd.Env = source, append(os.Environ(), "CGO_ENABLED=0")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", step, err, out)
		}
	}
	return program
}

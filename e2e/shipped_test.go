package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

// The other tests run a build with the race detector, which uses the C compiler.
func TestTheProgramBuildsWithGoAlone(t *testing.T) {
	program := filepath.Join(t.TempDir(), "hangman")
	if err := testkit.Shipped.Compile(testkit.Program, program); err != nil {
		t.Fatal(err)
	}
	play := exec.Command(program, "play", "--word", "ox", "--data", t.TempDir())
	play.Stdin = strings.NewReader("o\nx\n")
	out, err := play.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "1 won") {
		t.Errorf("it cannot play a game: %v\n%s", err, out)
	}
}

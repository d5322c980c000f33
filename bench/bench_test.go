// Package bench measures the program beside its peers.
package bench

import (
	"os/exec"
	"sync"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var installPeers = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("npm", "install", "--prefix", "peers", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund").CombinedOutput()
})

// peer returns the command that runs a script in peers.
func peer(b *testing.B, script string, args ...string) *exec.Cmd {
	b.Helper()
	if out, err := installPeers(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return exec.Command(testkit.Need(b, "node"), append([]string{"peers/" + script}, args...)...)
}

func must[T any](value T, err error) T { return testkit.Must(value, err) }

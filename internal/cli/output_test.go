package cli

import (
	"bytes"
	"io/fs"
	"strings"
	"syscall"
	"testing"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) {
	return 0, &fs.PathError{Op: "write", Path: "/dev/stdout", Err: syscall.ENOSPC}
}

func TestACommandFailsIfItsOutputIsLost(t *testing.T) {
	t.Setenv("HANGMAN_DATA", t.TempDir())
	for _, command := range []string{
		"stats", "solve c_t", "draw", "play --word cat", "classic", "games", "--version", "words", "--help",
	} {
		var said bytes.Buffer
		status := Run(strings.Fields(command), strings.NewReader("c\na\nt\n"), fullDisk{}, &said)
		if status != exitFailure || !strings.Contains(said.String(), syscall.ENOSPC.Error()) {
			t.Errorf("%s: it said %q, and ended with %d", command, &said, status)
		}
	}
}

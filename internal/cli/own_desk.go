package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/message"
)

// An ownDesk is the desk of whoever runs a server. Its token is a file in the data folder, which only they can read.
type ownDesk struct {
	dir string
	mu  sync.Mutex
}

func (d *ownDesk) path() string { return filepath.Join(d.dir, "desk-token") }

// read returns "" if there is no token yet.
func (d *ownDesk) read() (string, error) {
	data, err := os.ReadFile(d.path())
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(string(data)), err
}

// write replaces the file all at once. A temporary file is private from its start.
func (d *ownDesk) write(token string) error {
	if err := os.MkdirAll(d.dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(d.dir, ".desk-token-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(token + "\n")
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), d.path())
}

// token returns a token that opens the desk, which claim makes or mends if need be.
func (d *ownDesk) token(claim func(earlier string) (desk.Receipt, error)) (string, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	earlier, err := d.read()
	if err != nil {
		return "", message.Error("file.cannot_read", "name", message.Quote(d.path()), "cause", errors.Unwrap(err))
	}
	receipt, err := claim(earlier)
	if err != nil || receipt.Token == earlier {
		return earlier, err
	}
	if err := d.write(receipt.Token); err != nil {
		return "", message.Error("file.cannot_write", "name", message.Quote(d.path()), "cause", err)
	}
	return receipt.Token, nil
}

// follow keeps the new token of a desk whose link was replaced, if it is this one.
// Should that fail, the next [ownDesk.token] gets the desk another.
func (d *ownDesk) follow(replaced desk.Receipt) {
	d.mu.Lock()
	defer d.mu.Unlock()
	earlier, _ := d.read()
	if d.dir != "" && desk.IDOf(earlier) == replaced.ID {
		_ = d.write(replaced.Token)
	}
}

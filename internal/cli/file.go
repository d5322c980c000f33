package cli

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordlist"
)

// openFile opens a file that the user named, with an error in plain words.
func openFile(name string) (*os.File, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return nil, message.Error("file.is_folder", "name", message.Quote(name))
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, message.Error("file.cannot_read", "name", message.Quote(name), "cause", errors.Unwrap(err))
	}
	return file, nil
}

func readFile(name string, megabytes int) ([]byte, error) {
	file, err := openFile(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(megabytes)<<20+1))
	if len(data) > megabytes<<20 {
		return nil, message.Error("file.too_large", "name", message.Quote(name), "most", megabytes)
	}
	return data, err
}

func decodeText(name string, data []byte) (string, error) {
	text, err := wordlist.Decode(data)
	if err != nil {
		return "", message.Error("file.not_text", "name", message.Quote(name))
	}
	return text, nil
}

// writeFile replaces a file all at once, so that a failure leaves the old one whole.
func writeFile(name string, data []byte) error {
	path := name
	if target, err := filepath.EvalSymlinks(name); err == nil {
		path = target
	}
	var err error
	if info, statErr := os.Stat(name); statErr == nil && !info.Mode().IsRegular() {
		err = os.WriteFile(name, data, 0o666) // a device or pipe
	} else {
		err = replaceFile(path, data, info)
	}
	if err != nil {
		return message.Error("file.cannot_write", "name", message.Quote(name), "cause", errors.Unwrap(err))
	}
	return nil
}

func replaceFile(path string, data []byte, old os.FileInfo) error {
	temp := filepath.Join(filepath.Dir(path), fmt.Sprintf(".hangman-%x.tmp", rand.Uint64()))
	defer os.Remove(temp)
	if err := os.WriteFile(temp, data, 0o666); err != nil {
		return err
	}
	if old != nil {
		_ = os.Chmod(temp, old.Mode()) // some file systems have no modes
	}
	return os.Rename(temp, path)
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}

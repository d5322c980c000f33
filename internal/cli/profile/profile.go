// Package profile keeps one user's saved games, seats on servers and statistics.
package profile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlite"
)

// A Profile opens its database when it is first needed.
type Profile struct {
	dir string
	db  store.Store
}

// New returns the profile in a folder, or with "" in the user's data folder.
func New(dir string) *Profile { return &Profile{dir: dir} }

// Dir returns dir, or if that is "" the user's data folder.
func Dir(dir string) (string, error) {
	if dir != "" {
		return dir, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", message.Error("cli.no_home")
	}
	return filepath.Join(base, "hangman"), nil
}

func userDataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

func (p *Profile) path() (string, error) {
	dir, err := Dir(p.dir)
	return filepath.Join(dir, "player.db"), err
}

// IsEmpty reports whether nothing was ever saved.
func (p *Profile) IsEmpty() bool {
	path, err := p.path()
	if err == nil {
		_, err = os.Stat(path)
	}
	return errors.Is(err, fs.ErrNotExist)
}

func (p *Profile) open() (db store.Store, err error) {
	if p.db != nil {
		return p.db, nil
	}
	path, err := p.path()
	if err == nil {
		p.db, err = sqlite.Open(context.Background(), path)
	}
	return p.db, err
}

// Close closes the database, if it was opened.
func (p *Profile) Close() {
	if p.db != nil {
		_ = p.db.Close() // all that was written is on disk already
	}
}

// Rooms returns the games that are saved on this computer, by name.
func (p *Profile) Rooms() (*room.Service, error) {
	db, err := p.open()
	if err != nil {
		return nil, err
	}
	return room.New(db, deckstore.New(db), room.Options{}), nil
}

func apply[T any](p *Profile, kind store.Kind, name string, change store.Change[T]) (*T, error) {
	db, err := p.open()
	if err != nil {
		return nil, err
	}
	table := store.Table[T]{Store: db, Kind: kind}
	return table.Apply(name, change)
}

func unchanged[T any](value *T) (*T, error) { return value, nil }

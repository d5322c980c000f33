// Package profile keeps one user's saved games, seats on servers and statistics.
package profile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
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
	base, err := os.Getenv("XDG_DATA_HOME"), error(nil)
	switch {
	case base != "":
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		base, err = os.UserConfigDir()
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	if err != nil {
		return "", errors.New("there is no home folder to keep data in; name a folder with --data")
	}
	return filepath.Join(base, "hangman"), nil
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
		p.db, err = store.OpenSQLite(context.Background(), path)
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
	return room.New(db, room.Options{}), nil
}

func apply[T any](p *Profile, kind, name string, change store.Change[T]) (*T, error) {
	db, err := p.open()
	if err != nil {
		return nil, err
	}
	return (&store.Table[T]{Store: db, Kind: kind, Format: 1}).Apply(name, change)
}

func unchanged[T any](value *T) (*T, error) { return value, nil }

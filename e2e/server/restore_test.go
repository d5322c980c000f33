//go:build linux

package server

import (
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func TestAWatcherFollowsARestoredBackup(t *testing.T) {
	data, backup := t.TempDir(), t.TempDir()
	s := testkit.StartServer(t, "--data", data)
	place := must(s.Client().Host(t.Context(), setup(protocol.Settings{}, "elephant")))
	must(place.Guess(t.Context(), 1, "e"))
	s.Kill()
	if err := os.CopyFS(backup, os.DirFS(data)); err != nil {
		t.Fatal(err)
	}
	s.Start()
	must(place.Guess(t.Context(), 1, "l"))
	watchFor(t, place, func(v protocol.View) bool {
		if len(v.Board.Guesses) == 2 {
			s.Kill()
			if err := errors.Join(os.RemoveAll(data), os.CopyFS(data, os.DirFS(backup))); err != nil {
				t.Fatal(err)
			}
			s.Start()
		}
		return slices.Equal(v.Board.Guesses, []string{"e"})
	})
}

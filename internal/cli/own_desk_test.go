package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

func TestThisComputersDeskIsTheSameEveryTime(t *testing.T) {
	db := store.NewMemory()
	desks := desk.New(db, room.New(db, deckstore.Transient(), room.Options{}), desk.Options{})
	own := &ownDesk{dir: filepath.Join(t.TempDir(), "new")}
	first := testkit.Must(own.token(desks.Claim))
	if mode := testkit.Must(os.Stat(own.path())).Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the token's file has the mode %v", mode)
	}
	own.follow(testkit.Must(desks.Create())) // someone else's
	if again := testkit.Must(own.token(desks.Claim)); again != first {
		t.Errorf("got %s, and then %s", first, again)
	}
	replaced := testkit.Must(desks.ReplaceLink(first, ""))
	own.follow(replaced)
	if again := testkit.Must(own.token(desks.Claim)); again != replaced.Token {
		t.Errorf("after its link was replaced, got %s", again)
	}
}

package sqlite_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlite"
	"github.com/hangman/hangman/internal/testkit"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}

// add opens a database, stores a record of some pages in it, and closes it.
func add(t *testing.T, path, name string) {
	t.Helper()
	db, err := sqlite.Open(t.Context(), path)
	if err != nil {
		t.Error(err)
		return
	}
	record := store.Record{Version: 1, Data: bytes.Repeat([]byte("x"), 20_000)}
	key := store.Key{Kind: "room", Name: name}
	check(t, db.Put(t.Context(), store.Write{Key: key, Record: record, Expires: math.MaxInt64}))
	check(t, db.Close())
}

func wantNames(t *testing.T, path, want string) {
	t.Helper()
	db := testkit.Must(sqlite.Open(t.Context(), path))
	defer db.Close()
	got := strings.Join(testkit.Must(db.Names(t.Context(), "room")), " ")
	if got != want {
		t.Errorf("the database has %q, want %q", got, want)
	}
}

func execute(t *testing.T, path, statement string) {
	t.Helper()
	db := testkit.Must(sql.Open("sqlite", path))
	testkit.Must(db.Exec(statement))
	check(t, db.Close())
}

func TestRecordsLastInAPrivateFileAtAnyPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "año #1 %41&.db")
	add(t, path, "a")
	add(t, path, "b")
	wantNames(t, path, "a b")
	for _, made := range []string{path, filepath.Dir(path)} {
		mode := testkit.Must(os.Stat(made)).Mode()
		if mode&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", made, mode)
		}
	}
}

func TestManyMayCreateOneFileAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	var all sync.WaitGroup
	for n := range 4 {
		all.Go(func() { add(t, path, fmt.Sprint(n)) })
	}
	all.Wait()
	wantNames(t, path, "0 1 2 3")
}

func TestAFileThatIsRefusedIsLeftAsItIs(t *testing.T) {
	const damaged = "it is damaged; restore a backup, or move it away to start afresh"
	for name, test := range map[string]struct {
		make func(t *testing.T, path string)
		want string
	}{
		"text": {func(t *testing.T, path string) {
			check(t, os.WriteFile(path, bytes.Repeat([]byte("a diary\n"), 500), 0o600))
		}, damaged},
		"cut short": {func(t *testing.T, path string) {
			add(t, path, "a")
			check(t, os.Truncate(path, 10_000))
		}, damaged},
		"a page wiped": {func(t *testing.T, path string) {
			add(t, path, "a")
			data := testkit.Must(os.ReadFile(path))
			clear(data[4*4096 : 5*4096])
			check(t, os.WriteFile(path, data, 0o600))
		}, damaged},
		"foreign": {func(t *testing.T, path string) {
			execute(t, path, "CREATE TABLE recipes (name TEXT)")
		}, "it belongs to another program; choose another folder"},
		"too new": {func(t *testing.T, path string) {
			add(t, path, "a")
			execute(t, path, "PRAGMA user_version = 99")
		}, "it has format version 99, and this release reads up to 2; upgrade to open it"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "test.db")
			test.make(t, path)
			before := testkit.Must(os.ReadFile(path))
			_, err := sqlite.Open(t.Context(), path)
			if fmt.Sprint(err) != "cannot open the database "+path+": "+test.want {
				t.Errorf("got %v", err)
			}
			if !bytes.Equal(testkit.Must(os.ReadFile(path)), before) {
				t.Error("the file has changed")
			}
		})
	}
}

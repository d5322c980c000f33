package sqlite_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlite"
	"github.com/hangman/hangman/internal/store/sqlstore"
	"github.com/hangman/hangman/internal/testkit"
)

// onDisk returns the bytes of a database's file and of its log.
func onDisk(path string) []byte {
	log, _ := os.ReadFile(path + "-wal")
	return append(testkit.Must(os.ReadFile(path)), log...)
}

func pupilsIn(data []byte) map[string]bool {
	found := map[string]bool{}
	for _, name := range regexp.MustCompile(`pupil-\d{4}`).FindAll(data, -1) {
		found[string(name)] = true
	}
	return found
}

// Records that grow and shrink move between the file's pages, and no page may keep a copy.
func TestWhatIsDeletedOrExpiredLeavesTheFileAndItsLog(t *testing.T) {
	const pupils = 300
	path := filepath.Join(t.TempDir(), "test.db")
	db := testkit.Must(sqlite.Open(t.Context(), path))
	random := rand.New(rand.NewPCG(1, 2))
	versions := map[int]int64{}
	put := func(n, repeats int, expires int64) {
		name := fmt.Sprintf("pupil-%04d", n)
		w := store.Write{Key: store.Key{Kind: "room", Name: fmt.Sprint(n)}, Old: versions[n], Expires: expires}
		if repeats > 0 {
			versions[n]++
			w.Record = store.Record{Version: versions[n], Data: []byte(strings.Repeat(name, repeats))}
		}
		if err := db.Put(t.Context(), w); err != nil {
			t.Fatal(err)
		}
	}
	for step := range 5 * pupils {
		put(step%pupils, 1+random.IntN([]int{30, 150, 900}[random.IntN(3)]), store.Expiry(0))
	}
	for _, n := range random.Perm(pupils) {
		switch n % 3 {
		case 1:
			put(n, 0, 0)
		case 2:
			put(n, 20, store.Now())
		}
	}
	testkit.Must(db.Sweep(t.Context()))
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	if err := testkit.Must(sqlite.Open(t.Context(), path)).Close(); err != nil { // opening checks every page
		t.Fatal(err)
	}
	found := pupilsIn(onDisk(path))
	for n := range pupils {
		if found[fmt.Sprintf("pupil-%04d", n)] != (n%3 == 0) {
			t.Errorf("pupil %d is in the file: %v", n, n%3 != 0)
		}
	}
}

func TestADeletionSoonErasesAndShrinksAFileThatStaysOpen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	db := testkit.Must(sqlite.Open(t.Context(), path))
	defer db.Close()
	key := store.Key{Kind: "room", Name: "a"}
	record := store.Record{Version: 1, Data: []byte(strings.Repeat("pupil-0001", 100_000))}
	check(t, db.Put(t.Context(), store.Write{Key: key, Record: record, Expires: store.Expiry(0)}))
	if len(pupilsIn(onDisk(path))) != 1 {
		t.Fatal("the name was never on the disk")
	}
	check(t, db.Put(t.Context(), store.Write{Key: key, Old: 1}))
	testkit.Eventually(t, "the name and its space are gone", func() bool {
		data := onDisk(path)
		return len(pupilsIn(data)) == 0 && len(data) < 50_000
	})
}

// format1 has one list of words that a room uses, and one that only a deleted room did.
const format1 = `PRAGMA application_id = %d; PRAGMA user_version = 1;
	CREATE TABLE records (kind TEXT NOT NULL, name TEXT NOT NULL, version INTEGER NOT NULL,
		expires INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (kind, name));
	INSERT INTO records VALUES
		('room', 'a', 1, 1e15, CAST('{"value":{"shoe":{"deck":"used"},"host":"pupil-0001"}}' AS BLOB)),
		('room', 'b', 1, 1e15, CAST('{"value":{"shoe":{"deck":"unused"},"host":"pupil-0002"}}' AS BLOB)),
		('deck', 'used', 1, 1e15, CAST('pupil-0003' AS BLOB)), ('deck', 'unused', 1, 1e15, CAST('pupil-0004' AS BLOB));
	DELETE FROM records WHERE name = 'b'`

func TestWhatAnEarlierReleaseDeletedIsErased(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	execute(t, path, fmt.Sprintf(format1, sqlstore.ApplicationID))
	if len(pupilsIn(onDisk(path))) != 4 {
		t.Fatal("there is nothing to erase")
	}
	db := testkit.Must(sqlite.Open(t.Context(), path))
	testkit.Must(db.Sweep(t.Context()))
	check(t, db.Close())
	found := fmt.Sprint(pupilsIn(onDisk(path)))
	if found != "map[pupil-0001:true pupil-0003:true]" {
		t.Errorf("the file has %s", found)
	}
}

func TestAFileIsNotMigratedUnderAnEarlierRelease(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	earlier := testkit.Must(sql.Open("sqlite", path))
	testkit.Must(earlier.Exec("PRAGMA journal_mode = WAL; " + fmt.Sprintf(format1, sqlstore.ApplicationID)))
	_, err := sqlite.Open(t.Context(), path)
	if !strings.Contains(fmt.Sprint(err), "an earlier release") {
		t.Errorf("got %v", err)
	}
	check(t, earlier.Close())
	check(t, testkit.Must(sqlite.Open(t.Context(), path)).Close())
}

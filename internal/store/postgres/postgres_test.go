//go:build unix

package postgres_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/postgres"
	"github.com/hangman/hangman/internal/testkit"
)

func TestABadURLIsNotRepeated(t *testing.T) {
	for _, url := range []string{
		"postgres://me:hunter2@127.0.0.1:port/db", "mysql://me:hunter2@127.0.0.1/db", "hunter2",
	} {
		_, err := postgres.Open(t.Context(), url)
		if fmt.Sprint(err) != "the database must be a URL such as postgres://user:password@host/name" {
			t.Errorf("%s: got %v", url, err)
		}
	}
}

// TestServer shares one server among its parts, since it takes a second to make one.
func TestServer(t *testing.T) {
	server := testkit.StartPostgres(t)
	for name, part := range map[string]func(*testing.T, *testkit.Postgres){
		"many may set it up at once":        setUpAtOnce,
		"format 1 gets the order of bytes":  format1IsMigrated,
		"what is refused is left":           refusedIsLeft,
		"format 1 keeps the words in use":   format1KeepsUsedWords,
		"a missing permission is no damage": forbiddenIsNotDamaged,
		"a pooler loses nothing":            worksThroughPoolers,
		"a failure to connect is short":     failureIsShort,
		"others hear of each write":         othersHear,
		"work goes on after a lost server":  survivesCrash,
	} {
		t.Run(name, func(t *testing.T) {
			server.SQL("DROP TABLE IF EXISTS records, hangman_format")
			part(t, server)
		})
	}
}

func open(t *testing.T, server *testkit.Postgres) store.Store {
	db := testkit.Must(postgres.Open(t.Context(), server.URL))
	t.Cleanup(func() { db.Close() })
	return db
}

func create(ctx context.Context, db store.Store, name string) error {
	record := store.Record{Version: 1, Data: []byte("x")}
	return db.Put(ctx, store.Write{Key: store.Key{Kind: "room", Name: name}, Record: record, Expires: math.MaxInt64})
}

func setUpAtOnce(t *testing.T, server *testkit.Postgres) {
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() { open(t, server) })
	}
	all.Wait()
	versions := server.SQL("SELECT version FROM hangman_format")
	if versions != "1\n2\n3\n4\n" {
		t.Errorf("the format versions are %q", versions)
	}
}

// format1IsMigrated gives the names the collation of a language, as most databases do by default.
// In it "aB/1" falls among the names that begin with "ab/", and the end of a prefix sorts before them all.
func format1IsMigrated(t *testing.T, server *testkit.Postgres) {
	server.SQL(`CREATE TABLE hangman_format (version integer NOT NULL); INSERT INTO hangman_format VALUES (1);
		CREATE TABLE records (kind text NOT NULL, name text COLLATE "en-x-icu" NOT NULL,
			version bigint NOT NULL, expires bigint NOT NULL, data bytea NOT NULL, PRIMARY KEY (kind, name));
		INSERT INTO records SELECT 'note', unnest('{ab/2,aB/1,ab/1,ab1,a/b1,ab/Z,ab/a}'::text[]), 7, 2^62, 'x'`)
	db := open(t, server)
	var names []string
	for _, row := range testkit.Must(db.Scan(t.Context(), "note", "ab/")) {
		names = append(names, row.Name+"="+string(row.Data))
	}
	if fmt.Sprint(names) != "[ab/1=x ab/2=x ab/Z=x ab/a=x]" {
		t.Errorf("the scan found %q", names)
	}

	erase := store.Effect{Op: store.Erase, Key: store.Key{Kind: "note", Name: "ab/"}}
	deletion := store.Write{Key: store.Key{Kind: "note", Name: "ab1"}, Old: 7, Effects: []store.Effect{erase}}
	err := db.Put(t.Context(), deletion)
	left := testkit.Must(db.Names(t.Context(), "note"))
	if err != nil || fmt.Sprint(left) != "[a/b1 aB/1]" {
		t.Errorf("erasing left %q, with %v", left, err)
	}
}

func format1KeepsUsedWords(t *testing.T, server *testkit.Postgres) {
	server.SQL(`CREATE TABLE hangman_format (version integer NOT NULL); INSERT INTO hangman_format VALUES (1);
		CREATE TABLE records (kind text NOT NULL, name text NOT NULL,
			version bigint NOT NULL, expires bigint NOT NULL, data bytea NOT NULL, PRIMARY KEY (kind, name));
		INSERT INTO records VALUES ('room', 'a', 1, 2^62, '{"value":{"shoe":{"deck":"used"}}}'),
			('deck', 'used', 1, 2^62, 'x'), ('deck', 'unused', 1, 2^62, 'x')`)
	db := open(t, server)
	testkit.Must(db.Sweep(t.Context()))
	left := testkit.Must(db.Names(t.Context(), "deck"))
	if fmt.Sprint(left) != "[used]" {
		t.Errorf("the sweep left %q", left)
	}
}

func forbiddenIsNotDamaged(t *testing.T, server *testkit.Postgres) {
	open(t, server)
	server.SQL("CREATE ROLE visitor LOGIN; GRANT ALL ON SCHEMA public TO visitor; GRANT ALL ON hangman_format TO visitor")
	_, err := postgres.Open(t.Context(), strings.Replace(server.URL, "hangman@", "visitor@", 1))
	text := fmt.Sprint(err)
	if !strings.Contains(text, "permission denied for table records") || strings.Contains(text, "damaged") {
		t.Errorf("got %v", err)
	}
}

// worksThroughPoolers starts servers one after another, each of which gets sessions that the others have used.
func worksThroughPoolers(t *testing.T, server *testkit.Postgres) {
	pooler := server.StartPooler("transaction")
	for round := range 4 {
		db := testkit.Must(postgres.Open(t.Context(), pooler.URL))
		t.Cleanup(func() { db.Close() })
		listen(t, db)
		var class sync.WaitGroup
		for pupil := range 30 {
			class.Go(func() {
				name := fmt.Sprint(round, "/", pupil)
				err := create(t.Context(), db, name)
				_, readErr := db.Get(t.Context(), store.Key{Kind: "room", Name: name}, 0)
				if err != nil || readErr != nil {
					t.Errorf("%s: %v, and then %v", name, err, readErr)
				}
			})
		}
		class.Wait()
	}
}

func refusedIsLeft(t *testing.T, server *testkit.Postgres) {
	const marked = "CREATE TABLE hangman_format (version integer); INSERT INTO hangman_format VALUES "
	for setup, want := range map[string]string{
		marked + "(99)":                     "it has format version 99, and this release reads up to 4; upgrade to open it",
		marked + "(1)":                      "it is damaged (",
		marked + "(2)":                      "it is damaged (",
		"CREATE TABLE records (album text)": `"records" already exists`,
	} {
		server.SQL("DROP TABLE IF EXISTS records, hangman_format; " + setup)
		before := server.Dump()
		_, err := postgres.Open(t.Context(), server.URL)
		text := fmt.Sprint(err)
		if !strings.HasPrefix(text, `cannot open the database "postgres" on 127.0.0.1: `) || !strings.Contains(text, want) {
			t.Errorf("after %s: got %v", setup, err)
		}
		if server.Dump() != before {
			t.Errorf("after %s: the database has changed", setup)
		}
	}
}

func failureIsShort(t *testing.T, server *testkit.Postgres) {
	// With no sslmode the driver tries TLS first, which this server lacks.
	url := strings.NewReplacer("hangman@", "hangman:hunter2@", "postgres?sslmode=disable", "missing").Replace(server.URL)
	_, err := postgres.Open(t.Context(), url)
	text := fmt.Sprint(err)
	if !strings.Contains(text, `"missing" does not exist`) {
		t.Errorf("got %v", err)
	}
	for _, unwanted := range []string{"\n", "TLS", "hunter2"} {
		if strings.Contains(text, unwanted) {
			t.Errorf("%q is in %q", unwanted, text)
		}
	}
}

// A listener has the names of the rooms that a store has heard of.
type listener struct{ heard sync.Map }

func listen(t *testing.T, db store.Store) *listener {
	l := new(listener)
	var running sync.WaitGroup
	running.Go(func() {
		db.Listen(t.Context(), func(key store.Key) { l.heard.Store(key, true) })
	})
	t.Cleanup(running.Wait)
	return l
}

func (l *listener) has(name string) bool {
	_, heard := l.heard.Load(store.Key{Kind: "room", Name: name})
	return heard
}

// awaitNotice writes until the listener hears of it, since what is written before it has connected is missed.
func (l *listener) awaitNotice(t *testing.T, writer store.Store, prefix string) {
	t.Helper()
	var written []string
	testkit.Eventually(t, "a notice arrives", func() bool {
		name := fmt.Sprint(prefix, len(written))
		written = append(written, name)
		_ = create(t.Context(), writer, name) // the first after a crash may fail
		return slices.ContainsFunc(written, l.has)
	})
}

func othersHear(t *testing.T, server *testkit.Postgres) {
	here, there := open(t, server), open(t, server)
	l := listen(t, here)
	l.awaitNotice(t, there, "ready")
	if create(t.Context(), here, "own") != nil || create(t.Context(), there, "own") == nil {
		t.Fatal("only the first of two creations should succeed")
	}

	// These names are as long as a game's can be, and together too long for one notice.
	name := func(n int) string { return fmt.Sprintf("%064d", n) }
	const many = 300
	var all sync.WaitGroup
	for n := range many {
		all.Go(func() {
			if err := create(t.Context(), there, name(n)); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	for n := range many {
		testkit.Eventually(t, "it hears of "+name(n), func() bool { return l.has(name(n)) })
	}
	if l.has("own") {
		t.Error("it heard of its own write, or of one that failed")
	}
}

func survivesCrash(t *testing.T, server *testkit.Postgres) {
	here, there := open(t, server), open(t, server)
	l := listen(t, here)
	l.awaitNotice(t, there, "before")
	server.Crash()
	if create(t.Context(), there, "during") == nil {
		t.Error("a write succeeded with no server")
	}
	server.Start()
	l.awaitNotice(t, there, "after")
	if _, err := there.Get(t.Context(), store.Key{Kind: "room", Name: "before0"}, 0); err != nil {
		t.Errorf("what was written before the crash: %v", err)
	}
}

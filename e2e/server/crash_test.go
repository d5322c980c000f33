//go:build linux

package server

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"
	_ "modernc.org/sqlite"

	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// underLoad has players buy letters while harm is done again and again. Each
// costs a life, so a purchase that is lost or counts twice shows at once.
func underLoad(t *testing.T, c *client.Client, times int, harm func()) {
	var acknowledged atomic.Int64
	var stop atomic.Bool
	var players sync.WaitGroup
	defer players.Wait()
	defer stop.Store(true)
	for range 16 {
		place := must(c.Host(t.Context(), setup(protocol.Settings{Lives: 12}, "abcdefgh")))
		players.Go(func() {
			for n := 0; !stop.Load() || n == 0; n++ {
				round, bought := n/9+1, (n+1)%9
				action := protocol.Action{Type: protocol.ActionHint, Round: round}
				if bought == 0 {
					action.Type = protocol.ActionNext
				}
				if v, err := place.Act(t.Context(), action); err != nil || v.Board.Misses != bought || v.Own().Won != (n+2)/9 {
					t.Errorf("after action %d: %v, %+v, %+v", n, err, v.Board, v.Own())
					return
				}
				acknowledged.Add(1)
			}
		})
	}
	for i := range times + 1 {
		goal := acknowledged.Load() + 200 + rand.Int64N(200)
		testkit.Eventually(t, "play goes on", func() bool { return acknowledged.Load() > goal || t.Failed() })
		if i < times {
			harm()
		}
	}
}

func TestKillUnderLoadLosesNoMove(t *testing.T) {
	onBothStores(t, func(t *testing.T, start func(...string) *testkit.Server) {
		s := start("--rate-limit", "0")
		underLoad(t, s.Client(), 10, func() { s.Kill(); s.Start() })
	})
}

func TestPostgresCrashLosesNoMove(t *testing.T) {
	t.Parallel()
	db := testkit.StartPostgres(t)
	s := testkit.StartServer(t, "--database", db.URL, "--rate-limit", "0")
	underLoad(t, s.Client(), 3, func() {
		db.Crash()
		call(s, "POST /api/v1/games", "", `{"word":"cat"}`).want(t, 503, "unavailable")
		call(s, "GET /healthz", "", "").want(t, 503, "")
		db.Start()
	})
}

func TestOneOfTwoServersDiesMidMatch(t *testing.T) {
	t.Parallel()
	db, ctx := testkit.StartPostgres(t), t.Context()
	doomed, other := testkit.StartServer(t, "--database", db.URL), testkit.StartServer(t, "--database", db.URL)
	host := must(doomed.Client().Host(ctx, setup(protocol.Settings{Preset: "duel"}, "cat")))
	ada := must(doomed.Client().Join(ctx, host.Code, protocol.Join{Name: "Ada"}))
	bo := must(other.Client().Join(ctx, host.Code, protocol.Join{Name: "Bo"}))
	move := protocol.Action{Type: protocol.ActionGuess, Round: 1, Guess: "z", ID: "sent twice"}
	watchFor(t, bo, func(v protocol.View) bool {
		must(ada.Act(ctx, move))
		return v.Can(protocol.ActionGuess)
	})
	doomed.Kill()
	if v := must(other.Client().Resume(ada.Token).Act(ctx, move)); v.Board.Misses != 1 || v.You.Name != "Ada" {
		t.Errorf("got %+v", v)
	}
	watchFor(t, other.Client().Resume(ada.Token), func(v protocol.View) bool {
		must(bo.Guess(ctx, 1, "c"))
		return v.Board.Board() == "c _ _"
	})
}

func TestAWatchReconnectsByItself(t *testing.T) {
	s := testkit.StartServer(t, "--data", t.TempDir())
	place := must(s.Client().Host(t.Context(), setup(protocol.Settings{}, "cat")))
	watchFor(t, place, func(v protocol.View) bool {
		if v.Board.Misses == 0 {
			s.Kill()
			s.Start()
			must(place.Guess(t.Context(), 1, "z"))
		}
		return v.Board.Misses == 1
	})
}

func TestAFullDiskAcknowledgesNothing(t *testing.T) {
	s := testkit.StartServer(t, "--data", t.TempDir())
	game := must(s.Client().NewGame(t.Context(), protocol.GameSetup{Name: new("g"), Word: new("cat")}))
	allow := func(bytes uint64) {
		if err := unix.Prlimit(s.Cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	allow(4096)
	call(s, "POST /api/v1/games/g/moves", game.Token, `{"guess":"z"}`).want(t, 503, "cannot save")
	call(s, "GET /healthz", "", "").want(t, 503, "")
	allow(unix.RLIM_INFINITY)
	call(s, "POST /api/v1/games/g/moves", game.Token, `{"guess":"c"}`).want(t, 200, `"guesses":["c"]`)
}

func refusesToServe(t *testing.T, want string, args ...string) {
	t.Helper()
	cmd := exec.Command(testkit.Binary, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
	defer time.AfterFunc(testkit.Patience, func() { _ = cmd.Process.Kill() }).Stop()
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
		t.Errorf("got %v and %s, want %q", err, out, want)
	}
}

func TestABadSQLiteFileIsNamedAndLeftUntouched(t *testing.T) {
	run := func(statement string) func(string) {
		return func(path string) {
			db := must(sql.Open("sqlite", path))
			defer db.Close()
			must(db.Exec(statement))
		}
	}
	for want, spoil := range map[string]func(path string){
		"it has format version 99":      run("PRAGMA user_version = 99"),
		"it belongs to another program": run("PRAGMA application_id = 1"),
		"it is damaged; restore":        func(path string) { _ = os.WriteFile(path, []byte(strings.Repeat("no database", 99)), 0o600) },
		"it is damaged":                 func(path string) { _ = os.Truncate(path, 9000) },
	} {
		dir := t.TempDir()
		s := testkit.StartServer(t, "--data", dir)
		must(s.Client().Host(t.Context(), protocol.Setup{}))
		if err := errors.Join(s.Cmd.Process.Signal(os.Interrupt), s.Cmd.Wait()); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(dir, "server.db")
		spoil(path)
		before := must(os.ReadFile(path))
		refusesToServe(t, fmt.Sprintf("%s: %s", path, want), "--data", dir)
		if !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s: the file was changed", want)
		}
	}
}

func TestBadDataInPostgresIsNamedAndLeftUntouched(t *testing.T) {
	t.Parallel()
	db := testkit.StartPostgres(t)
	s := testkit.StartServer(t, "--database", db.URL)
	game := must(s.Client().NewGame(t.Context(), protocol.GameSetup{Name: new("g"), Word: new("cat")}))
	db.SQL(`UPDATE records SET version = 1, data = '{"format":9}'; INSERT INTO hangman_format VALUES (99)`)
	call(s, "POST /api/v1/games/g/moves", game.Token, `{"guess":"z"}`).want(t, 500, "format version 9")
	refusesToServe(t, `"postgres" on 127.0.0.1: it has format version 99`, "--database", db.URL)
	if got := db.SQL(`SELECT version FROM records`); got != "1\n" {
		t.Errorf("the record is at version %s", got)
	}
}

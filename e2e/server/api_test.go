//go:build linux

package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/coder/websocket"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func TestGames(t *testing.T) {
	onBothStores(t, func(t *testing.T, start func(...string) *testkit.Server) {
		s := start()
		created := call(s, "POST /api/v1/games", "", `{"name":"one","word":"fox","lives":3}`)
		created.want(t, 201, `"tally":{"game_state":"initializing","turns_left":3,"letters":["_","_","_"],"guesses":[]}`)
		var ticket protocol.GameTicket
		if err := json.Unmarshal([]byte(created.body), &ticket); err != nil {
			t.Fatal(err)
		}
		for _, step := range []struct {
			route, token, body string
			status             int
			text               string
		}{
			{"POST ", "", `{"name":"one"}`, 409, "taken"},
			{"POST ", "", ``, 201, `"token"`},
			{"POST ", "", `{"list":"fr/animals"}`, 201, `"token"`},
			{"POST ", "", `{"list":"/etc/passwd"}`, 422, "no built-in list"},
			{"POST ", "", `{"word":"123"}`, 422, "no letter"},
			{"POST ", "", `{"lives":0}`, 422, "1 to 12"},
			{"POST ", "", `{"name":"a b"}`, 422, "name"},
			{"POST ", "", `{"word":`, 400, ""},
			{"POST ", "", `{"word":"` + strings.Repeat("a", 20_000) + `"}`, 413, "too_large"},
			{"GET /two", ticket.Token, "", 404, "not_found"},
			{"GET /one", "", "", 401, "token"},
			{"DELETE /one", "wrong", "", 401, "token"},
			{"PUT /one", ticket.Token, "", 405, "GET or DELETE"},
			{"POST /one/moves", ticket.Token, `{"guess":"o"}`, 200, "good_guess"},
			{"POST /one/moves", ticket.Token, `{"guess":"O"}`, 200, "already_used"},
			{"POST /one/moves", ticket.Token, `{"guess":"7"}`, 422, "not a letter"},
			{"GET /one", ticket.Token, "", 200, `"letters":["_","o","_"]`},
			{"POST /one/resign", ticket.Token, "", 200, `[["f"],"o",["x"]]`},
			{"DELETE /one", ticket.Token, "", 204, ""},
			{"GET /one", ticket.Token, "", 404, ""},
		} {
			call(s, strings.Replace(step.route, " ", " /api/v1/games", 1), step.token, step.body).want(t, step.status, step.text)
		}
		call(s, "GET /healthz", "", "").want(t, 200, "ok")
		call(s, "GET /metrics", "", "").want(t, 200, `hangman_requests_total{route="POST /api/v1/games/{name}/moves",status="200"} 2`)
		call(s, "GET /api/v1/openapi.json", "", "").want(t, 200, "/api/v1/rooms/{code}/live")
	})
}

func TestIdleGamesExpire(t *testing.T) {
	onBothStores(t, func(t *testing.T, start func(...string) *testkit.Server) {
		c := start("--keep", "1s", "--rate-limit", "0").Client()
		game := must(c.NewGame(t.Context(), protocol.GameSetup{Name: new("brief")}))
		testkit.Eventually(t, "it expires", func() bool { _, err := game.Tally(t.Context()); return errors.Is(err, protocol.ErrNotFound) })
		must(c.NewGame(t.Context(), protocol.GameSetup{Name: new("brief")}))
	})
}

func TestTwoLastGuessesAtOnce(t *testing.T) {
	onBothStores(t, func(t *testing.T, start func(...string) *testkit.Server) {
		first, second := start().Client(), start().Client()
		host := must(first.Host(t.Context(), setup(protocol.Settings{Preset: "teams"}, "ox")))
		ada := must(first.Join(t.Context(), host.Code, protocol.Join{Name: "Ada", Team: 1}))
		bo := must(second.Join(t.Context(), strings.ToLower(host.Code), protocol.Join{Name: "<b>x", Team: 1}))
		must(second.Join(t.Context(), host.Code, protocol.Join{Name: "Cy"}))
		must(host.Act(t.Context(), protocol.Action{Type: protocol.ActionStart}))
		must(ada.Guess(t.Context(), 1, "o"))
		var errs [2]error
		var both sync.WaitGroup
		both.Go(func() { _, errs[0] = ada.Guess(t.Context(), 1, "x") })
		both.Go(func() { _, errs[1] = bo.Guess(t.Context(), 1, "x") })
		both.Wait()
		if v := must(bo.View(t.Context())); (errs[0] == nil) == (errs[1] == nil) || !errors.Is(errors.Join(errs[:]...), protocol.ErrRoundOver) || v.Own().Score != 1 {
			t.Errorf("got %v and a score of %d", errs, v.Own().Score)
		}
	})
}

func TestNothingShowsARunningSecret(t *testing.T) {
	dir := t.TempDir()
	s := testkit.StartServer(t, "--data", dir, "--log-level", "debug")
	c, ctx := s.Client(), t.Context()
	host := must(c.Host(ctx, protocol.Setup{Settings: protocol.Settings{Preset: "race", Typed: true, Lives: 1}}))
	ada, bo := must(c.Join(ctx, host.Code, protocol.Join{Name: "Ada"})), must(c.Join(ctx, host.Code, protocol.Join{Name: "Bo"}))
	must(host.Act(ctx, protocol.Action{Type: protocol.ActionStart}))
	seen := []any{must(host.Act(ctx, protocol.Action{Type: protocol.ActionSecret, Word: "quokka"})), must(ada.Guess(ctx, 1, "z"))}
	game := must(c.NewGame(ctx, protocol.GameSetup{Name: new("quokka"), Word: new("quokka")}))
	seen = append(seen, must(game.Guess(ctx, "z")))
	for _, token := range []string{host.Token, ada.Token, bo.Token, ""} {
		place := c.Spectate(host.Code)
		place.Token = token
		seen = append(seen, must(place.View(ctx)), watchFor(t, place, func(protocol.View) bool { return true }))
	}
	all := string(must(json.Marshal(seen))) + s.Log() + call(s, "GET /metrics", "", "").body
	if letters := strings.NewReplacer(`"`, "", ",", "", "[", "", "]", "", " ", "").Replace(all); strings.Contains(letters, "quokka") {
		t.Errorf("the secret is in:\n%s", all)
	}
	if v := must(bo.Guess(ctx, 1, "quokka")); v.Word != "quokka" {
		t.Errorf("after the round the word is %q", v.Word)
	}
	for _, file := range must(filepath.Glob(dir + "/*")) {
		if data := must(os.ReadFile(file)); bytes.Contains(data, []byte(ada.Token)) || bytes.Contains(data, []byte(game.Token)) {
			t.Errorf("%s holds a token", file)
		}
	}
}

func TestRemovalAndClosingEndTheWatch(t *testing.T) {
	c, ctx := testkit.StartServer(t, "--data", t.TempDir()).Client(), t.Context()
	host := must(c.Host(ctx, protocol.Setup{Settings: protocol.Settings{Preset: "race"}, Words: protocol.Words{File: []byte("word;hint\nowl;hoots\n")}}))
	var last error
	for v, err := range must(c.Join(ctx, host.Code, protocol.Join{Name: "Ada"})).Watch(ctx) {
		if last = err; err == nil {
			must(host.Act(ctx, protocol.Action{Type: protocol.ActionRemove, Player: v.You.ID}))
		}
	}
	for _, err := range c.Spectate(host.Code).Watch(ctx) {
		if last = errors.Join(last, err); err == nil {
			_ = host.Delete(ctx)
		}
	}
	if !errors.Is(last, protocol.ErrBadToken) || !errors.Is(last, protocol.ErrNotFound) {
		t.Errorf("got %v", last)
	}
}

func TestAClassFitsTheLimitsAndAGuesserDoesNot(t *testing.T) {
	s := testkit.StartServer(t, "--data", t.TempDir(), "--trusted-proxy", "127.0.0.1")
	c := s.Client()
	c.Patience = 0
	host := must(c.Host(t.Context(), setup(protocol.Settings{Preset: "race"}, "cat")))
	must(c.Join(t.Context(), host.Code, protocol.Join{Name: "first"}))
	must(host.Act(t.Context(), protocol.Action{Type: protocol.ActionStart}))
	var class sync.WaitGroup
	for i := range 199 {
		class.Go(func() {
			call(s, "GET /api/v1/rooms/TYPO", "", "").want(t, 404, "")
			must(c.NewGame(t.Context(), protocol.GameSetup{}))
			must(must(c.Join(t.Context(), host.Code, protocol.Join{Name: fmt.Sprint("Pupil ", i)})).Guess(t.Context(), 1, "cat"))
		})
	}
	class.Wait()
	call(s, "POST /api/v1/rooms/"+host.Code+"/players", "", `{"name":"late"}`).want(t, 409, "full")

	limited := func(s *testkit.Server, route, token string, from func(int) string) bool {
		for i := range 900 {
			if call(s, route, token, "", "X-Forwarded-For", from(i)).status == 429 {
				return true
			}
		}
		return false
	}
	one, many := func(int) string { return "192.0.2.1" }, func(i int) string { return fmt.Sprint("198.51.100.", i%250) }
	if !limited(s, "GET /api/v1/rooms/WRONG", "", one) || limited(s, "GET /api/v1/rooms/WRONG", "", many) {
		t.Error("wrong codes should be limited by the forwarded address")
	}
	if !limited(s, "GET /api/v1/rooms/"+host.Code, host.Token, many) {
		t.Error("a token should be limited")
	}
	if !limited(testkit.StartServer(t, "--data", t.TempDir()), "GET /api/v1/rooms/WRONG", "", many) {
		t.Error("a forwarded address was believed with no trusted proxy")
	}
	if limited(testkit.StartServer(t, "--data", t.TempDir(), "--rate-limit", "0"), "GET /api/v1/rooms/WRONG", "", one) {
		t.Error("--rate-limit 0 should turn limits off")
	}
}

func TestLimitsOnRoomsAndConnections(t *testing.T) {
	t.Setenv("HANGMAN_MAX_ROOMS", "1")
	s := testkit.StartServer(t, "--data", t.TempDir(), "--max-connections", "1")
	host := must(s.Client().Host(t.Context(), protocol.Setup{}))
	call(s, "POST /api/v1/rooms", "", "").want(t, 409, "limit of 1 room")
	watchFor(t, host, func(protocol.View) bool {
		call(s, "GET /api/v1/rooms/"+host.Code+"/live", "", "", "Upgrade", "websocket").want(t, 503, "limit of live connections")
		return true
	})
}

func TestAClientThatNeverReadsDelaysNobody(t *testing.T) {
	s := testkit.StartServer(t, "--data", t.TempDir(), "--rate-limit", "0")
	host := must(s.Client().Host(t.Context(), setup(protocol.Settings{}, strings.Repeat("ab", 100))))
	stuck, _, err := websocket.Dial(t.Context(), s.URL+"/api/v1/rooms/"+host.Code+"/live", nil)
	defer must(stuck, err).CloseNow() //nolint:errcheck // the test is over
	if err := stuck.Write(t.Context(), websocket.MessageText, []byte(`{"token":"`+host.Token+`"}`)); err != nil {
		t.Fatal(err)
	}
	var last protocol.View
	for range 1000 {
		last = must(host.Guess(t.Context(), 1, "a"))
	}
	watchFor(t, host, func(v protocol.View) bool { return v.Version == last.Version })
}

func TestSIGTERMStopsCleanly(t *testing.T) {
	s := testkit.StartServer(t, "--data", t.TempDir())
	watchFor(t, must(s.Client().Host(t.Context(), protocol.Setup{})), func(protocol.View) bool {
		if err := errors.Join(s.Cmd.Process.Signal(syscall.SIGTERM), s.Cmd.Wait()); err != nil {
			t.Error(err)
		}
		return true
	})
	for line := range strings.Lines(s.Log()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("this log line is no JSON: %s", line)
		}
	}
}

func TestAPlayerWhoNeverReturnsHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	c := testkit.StartServer(t, "--data", t.TempDir()).Client()
	host := must(c.Host(t.Context(), setup(protocol.Settings{Preset: "duel"}, "cat")))
	must(c.Join(t.Context(), host.Code, protocol.Join{Name: "Gone"}))
	bo := must(c.Join(t.Context(), host.Code, protocol.Join{Name: "Bo"}))
	v := watchFor(t, bo, func(v protocol.View) bool { return v.Can(protocol.ActionGuess) })
	if v.Board.Misses != 0 || !v.Sides[0].Players[0].Away || v.Own().Players[0].Away {
		t.Errorf("got %+v", v)
	}
}

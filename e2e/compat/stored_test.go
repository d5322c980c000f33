//go:build unix

package compat

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

var write = flag.String("write", "", "write this release's stored data into a new folder of testdata/stored")

// keys has the ids and tokens of what a fixture holds.
type keys map[string]struct{ ID, Code, Token string }

func call(t *testing.T, s *testkit.Server, route, token, body, want string) []byte {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequest(method, s.URL+"/api/v1"+path, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+token)
	reply := must(http.DefaultClient.Do(request))
	defer reply.Body.Close()
	text := must(io.ReadAll(reply.Body))
	if reply.StatusCode >= 300 || !bytes.Contains(text, []byte(want)) {
		t.Errorf("%s: got %s %s, want %s", route, reply.Status, text, want)
	}
	return text
}

func run(t *testing.T, input, want string, args ...string) {
	t.Helper()
	cmd := exec.Command(testkit.Binary, args...)
	cmd.Stdin = strings.NewReader(input)
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
		t.Errorf("%q: %v, and %q is not in:\n%s", args, err, want, out)
	}
}

// fill leaves one of everything on a server, with a race in its second word.
func fill(t *testing.T, s *testkit.Server) keys {
	k := keys{}
	create := func(name, path, body string) {
		made := k[name]
		if err := json.Unmarshal(call(t, s, "POST "+path, k["desk"].Token, body, ""), &made); err != nil {
			t.Fatal(err)
		}
		k[name] = made
	}
	create("desk", "/desks", "")
	create("worksheet", "/worksheets", `{"text":"owl","size":"3x1","directions":"e","keep":true}`)
	create("game", "/games", `{"name":"kept","word":"fox"}`)
	call(t, s, "POST /games/kept/moves", k["game"].Token, `{"guess":"o"}`, "")
	create("list", "/lists", `{"title":"Forêt","lang":"fr","entries":[{"word":"chêne","hint":"oak"},{"word":"pin"},{"word":"érable"},{"word":"if"}]}`)
	create("challenge", "/challenges", `{"word":"quokka","hint":"it smiles"}`)
	create("heard", "/lists", `{"entries":[{"word":"ijs"}]}`)
	call(t, s, "POST /lists/"+k["heard"].ID+"/media", k["heard"].Token, string(sound.Data), "")
	call(t, s, "PUT /lists/"+k["heard"].ID, k["heard"].Token,
		`{"lang":"nl","native_letters":true,"entries":[{"word":"ijs","sound":"`+sound.Address()+`"}]}`, "")
	create("visitor", "/challenges/"+k["challenge"].ID+"/games", `{"name":"Cy"}`)
	must(s.Client().Resume(k["visitor"].Token).Guess(t.Context(), 1, "k"))
	create("puzzle", "/puzzles", `{"text":"cat","size":"3x1","directions":"e"}`)
	create("host", "/rooms", `{"preset":"race","whole_list":true,"seed":1,"saved":"`+k["list"].ID+`"}`)
	for _, name := range []string{"Ada", "Bo"} {
		create(name, "/rooms/"+k["host"].Code+"/players", `{"name":"`+name+`"}`)
	}
	for _, step := range [][2]string{
		{"host", `"start"`}, {"Ada", `"guess","round":1,"guess":"` + race[0] + `"`}, {"Bo", `"resign","round":1`}, {"host", `"next"`},
		{"Ada", `"guess","round":2,"guess":"z"`},
	} {
		call(t, s, "POST /rooms/"+k["host"].Code+"/actions", k[step[0]].Token, `{"type":`+step[1]+`}`, "")
	}
	fillClass(t, s, k)
	return k
}

var sound = media.File{Type: "audio/wav", Data: testkit.Wave([]byte("ijs"))}

func hear(t *testing.T, s *testkit.Server) {
	t.Helper()
	reply := must(http.Get(s.URL + sound.Address()))
	defer reply.Body.Close()
	if !bytes.Equal(must(io.ReadAll(reply.Body)), sound.Data) {
		t.Errorf("the sound gives %s", reply.Status)
	}
}

// race is the order in which the fixtures' room deals.
var race = []string{"if", "chêne", "érable", "pin"}

func playOn(t *testing.T, s *testkit.Server, k keys) {
	call(t, s, "POST /games/kept/moves", k["game"].Token, `{"guess":"f"}`, `["f","o","_"]`)
	call(t, s, "GET /lists/"+k["list"].ID, k["list"].Token, "", `{"word":"chêne","hint":"oak"}`)
	call(t, s, "POST /rooms", "", `{"saved":"`+k["list"].ID+`"}`, `"title":"Forêt"`)
	must(s.Client().Resume(k["visitor"].Token).Guess(t.Context(), 1, "q"))
	call(t, s, "GET /challenges/"+k["challenge"].ID, k["challenge"].Token, "", `["q","_","_","k","k","_"]`)
	call(t, s, "POST /puzzles/"+k["puzzle"].ID+"/check", "", `{"selections":[{"start":{"row":1,"column":3},"end":{"row":1,"column":1}}]}`, `"left":0`)

	host, ada, bo := s.Client().Resume(k["host"].Token), s.Client().Resume(k["Ada"].Token), s.Client().Resume(k["Bo"].Token)
	for i, word := range race[1:] {
		if i > 0 {
			must(host.Act(t.Context(), protocol.Action{Type: protocol.ActionNext}))
		}
		must(ada.Guess(t.Context(), i+2, word))
		must(bo.Guess(t.Context(), i+2, word))
	}
	call(t, s, "GET /rooms/"+host.Code+"/report", host.Token, "", `"name":"Ada","rank":1,"score":94,"right":4,"wrong":1,"marks":[0,1,0,0]`)
	call(t, s, "GET /rooms/"+host.Code+"/matches", host.Token, "", `"words":[{"word":"if","tried":2,"solved":1},`)
	call(t, s, "GET /puzzles/"+k["puzzle"].ID, k["puzzle"].Token, "", `"size":"3x1"`)
	call(t, s, "POST /puzzles/"+k["puzzle"].ID+"/print", k["puzzle"].Token, "", `"application/pdf"`)
	if desk := k["desk"].Token; desk != "" { // format 1 has none
		for _, kind := range []string{"list", "worksheet", "puzzle", "challenge", "room", "game", "match"} {
			call(t, s, "GET /desk?kind="+kind, desk, "", `"kind":"`+kind+`"`)
		}
		call(t, s, "GET /worksheets/"+k["worksheet"].ID, desk, "", `"text":"owl"`)
		call(t, s, "POST /rooms", "", `{"saved":"`+k["heard"].ID+`"}`, `"letters":["_","_"]`)
		hear(t, s)
		classGoesOn(t, s, k)
	}
}

func TestWriteStoredData(t *testing.T) {
	if *write == "" {
		t.Skip("-write NAME adds a fixture")
	}
	dir := filepath.Join("testdata", "stored", *write)
	if err := errors.Join(os.MkdirAll(filepath.Dir(dir), 0o755), os.Mkdir(dir, 0o755)); err != nil {
		t.Fatal(err)
	}
	forever := []string{"--keep", "2000000h", "--keep-lists", "2000000h", "--keep-results", "2000000h"}
	db := testkit.StartPostgres(t)
	sqlite, postgres := testkit.StartServer(t, append(forever, "--data", dir)...), testkit.StartServer(t, append(forever, "--database", db.URL)...)
	all := map[string]keys{"sqlite": fill(t, sqlite), "postgres": fill(t, postgres)}
	run(t, "cat\no\n", "_ o _", "play", "--name", "kept", "--words", "testdata/three.txt", "--seed", "1", "--data", dir)
	run(t, "z\n", "You lost", "play", "--word", "lynx", "--lives", "1", "--data", dir)
	run(t, "o\n", "", "play", "--name", "far", "--word", "ox", "--server", sqlite.URL, "--data", dir)
	deskFile := call(t, sqlite, "GET /desk/file", all["sqlite"]["desk"].Token, "", "")
	game := must(must(hangman.New("élève", hangman.WithAlphabet(must(hangman.NewAlphabet("fr"))))).MakeMove("e"))
	if err := errors.Join(
		sqlite.Cmd.Process.Signal(os.Interrupt), sqlite.Cmd.Wait(),
		os.WriteFile(dir+"/desk.hangman", deskFile, 0o644),
		os.WriteFile(dir+"/postgres.sql", []byte(db.Dump()), 0o644),
		os.WriteFile(dir+"/keys.json", must(json.MarshalIndent(all, "", " ")), 0o644),
		os.WriteFile(dir+"/game.json", must(game.Save()), 0o644),
	); err != nil {
		t.Fatal(err)
	}
}

func loadDesk(t *testing.T, file string) {
	s := testkit.StartServer(t, "--data", t.TempDir(), "--keep-results", "2000000h")
	var desk struct{ Token string }
	if err := json.Unmarshal(call(t, s, "POST /desks", "", "", ""), &desk); err != nil {
		t.Fatal(err)
	}
	call(t, s, "POST /desk/file", desk.Token, file, `"added":9,`)
	var classes struct{ Things []struct{ ID string } }
	decode(t, call(t, s, "GET /desk?kind=class", desk.Token, "", `"title":"4B"`), &classes)
	call(t, s, "GET /classes/"+classes.Things[0].ID+"/results.csv", desk.Token, "", ",Di,renard,spelling,wrong,renar,1,no")
	hear(t, s)
}

func TestStoredDataOpensAndPlaysOn(t *testing.T) {
	for _, release := range must(os.ReadDir("testdata/stored")) {
		t.Run(release.Name(), func(t *testing.T) {
			dir, all := t.TempDir(), map[string]keys{}
			if err := os.CopyFS(dir, os.DirFS("testdata/stored/"+release.Name())); err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal(must(os.ReadFile(dir+"/keys.json")), &all); err != nil {
				t.Fatal(err)
			}
			if board := must(must(hangman.Restore(must(os.ReadFile(dir + "/game.json")))).MakeMove("l")).Tally().Board(); board != "é l è _ e" {
				t.Errorf("the saved game reads %s", board)
			}
			run(t, "", "Played: 2\nWon:    1", "stats", "--data", dir)
			run(t, "", "far  ", "games", "--data", dir)
			run(t, "dog\nowl\n", "3 won, 0 lost, streak 3", "play", "--name", "kept", "--data", dir)
			playOn(t, testkit.StartServer(t, "--data", dir), all["sqlite"])
			if file, err := os.ReadFile(dir + "/desk.hangman"); err == nil { // format 1 has none
				loadDesk(t, string(file))
			}
			db := testkit.StartPostgres(t)
			db.SQL(string(must(os.ReadFile(dir + "/postgres.sql"))))
			playOn(t, testkit.StartServer(t, "--database", db.URL), all["postgres"])
		})
	}
}

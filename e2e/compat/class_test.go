//go:build unix

package compat

import (
	"encoding/json"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func decode(t *testing.T, reply []byte, into any) {
	t.Helper()
	if err := json.Unmarshal(reply, into); err != nil {
		t.Fatal(err)
	}
}

// fillClass leaves a class whose pupil has a word search, a seat in a race, and a practice with a word that is to
// come back. One of her results is in her diary, and one is still in her inbox.
func fillClass(t *testing.T, s *testkit.Server, k keys) {
	create := func(name, token, path, body string) {
		made, reply := k[name], call(t, s, "POST "+path, token, body, "")
		decode(t, reply, &made)
		k[name] = made
	}
	desk := k["desk"].Token
	create("class", desk, "/classes", `{"name":"4B","pupils":["Di"],"utc_offset":60}`)
	create("assigned", desk, "/lists", `{"lang":"fr","entries":[{"word":"renard","hint":"fox"}]}`)
	var class struct {
		Pupils      []struct{ ID, Code, Token string }
		Assignments []struct{ ID string }
	}
	terms := `{"saved":"` + k["assigned"].ID + `","activities":["wordsearch","spelling"],"due":"2999-01-01"}`
	decode(t, call(t, s, "POST /classes/"+k["class"].ID+"/assignments", desk, terms, ""), &class)
	k["Di"] = class.Pupils[0]
	di, assignment := k["Di"].Token, class.Assignments[0].ID
	create("search", di, "/pupil/assignments/"+assignment+"/search", "")
	create("class-room", desk, "/rooms", `{"class":"`+k["class"].ID+`","saved":"`+k["assigned"].ID+`"}`)
	create("class-seat", di, "/rooms/"+k["class-room"].Code+"/players", "")
	create("practice", di, "/pupil/rooms", `{"assignment":"`+assignment+`","activity":"spelling"}`)
	act := "POST /rooms/" + k["practice"].Code + "/actions"
	call(t, s, act, di, `{"type":"answer","round":1,"answer":"renar"}`, "")
	call(t, s, "GET /pupil", di, "", `"due":1`)
	call(t, s, act, di, `{"type":"next"}`, "")
	call(t, s, act, di, `{"type":"answer","round":2,"answer":"rennard"}`, "")
}

func classGoesOn(t *testing.T, s *testkit.Server, k keys) {
	di, class := k["Di"].Token, "GET /classes/"+k["class"].ID
	call(t, s, "POST /pupil/searches/"+k["search"].ID+"/check", di, `{"selections":[]}`, `"label":"renard"`)
	call(t, s, "GET /rooms/"+k["class-room"].Code, k["class-seat"].Token, "", `"name":"Di"`)
	act := "POST /rooms/" + k["practice"].Code + "/actions"
	call(t, s, act, di, `{"type":"next"}`, `"hint":"fox"`)
	call(t, s, act, di, `{"type":"answer","round":3,"answer":"renard"}`, `"phase":"over"`)
	call(t, s, "GET /pupil", di, "", `{"activity":"spelling","done":1,"of":1}`)
	call(t, s, class+"/grid", k["class"].Token, "",
		`"misses":2,"misspellings":[{"answer":"renar","count":1},{"answer":"rennard","count":1}]`)
	call(t, s, class+"/results.csv", k["desk"].Token, "", ",Di,renard,spelling,wrong,renar,1,no")
}

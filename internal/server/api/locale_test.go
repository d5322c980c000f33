package api_test

import (
	"encoding/base64"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/protocol"
)

// compare walks two JSON values that must have the same shape, and notes the path of each text that differs.
func compare(t *testing.T, path string, a, b any, differing map[string]bool) {
	t.Helper()
	if reflect.TypeOf(a) != reflect.TypeOf(b) {
		t.Fatalf("%s is %v in one language and %v in the other", path, a, b)
	}
	switch a := a.(type) {
	case map[string]any:
		b := b.(map[string]any)
		if len(a) != len(b) {
			t.Fatalf("%s has other keys in %v than in %v", path, a, b)
		}
		for key := range a {
			compare(t, strings.TrimPrefix(path+"."+key, "."), a[key], b[key], differing)
		}
	case []any:
		b := b.([]any)
		if len(a) != len(b) {
			t.Fatalf("%s has other items in %v than in %v", path, a, b)
		}
		for i := range a {
			compare(t, path, a[i], b[i], differing)
		}
	default:
		if a != b {
			differing[path] = true
		}
	}
}

// wantTranslated sends a request in two languages, and checks in exactly which fields the replies differ.
func (c caller) wantTranslated(route, body, want string) {
	c.t.Helper()
	english, translated := c.send(route, body), c.in(pseudo).send(route, body)
	differing := map[string]bool{}
	compare(c.t, "", decode[any](c.t, english.Body.String()), decode[any](c.t, translated.Body.String()), differing)
	got := strings.Join(slices.Sorted(maps.Keys(differing)), " ")
	if got != want || english.Code != translated.Code {
		c.t.Errorf("%s: the languages differ in %q, want %q:\n%s%s", route, got, want, english.Body, translated.Body)
	}
}

func TestALanguageChangesOnlyTheSentencesAndNamesOfARoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // time stands still, so the bot waits
		c := newCaller(t)
		room := c.openClass()
		host, ada, bo := c.as(room.host.Token), c.as(room.ada.Token), c.as(room.bo.Token)
		actions := "POST " + room.path + "/actions"
		host.ok(actions, `{"type":"add_bot","level":"easy","team":2}`)
		ada.ok(actions, guess("o"))

		ada.wantTranslated("GET "+room.path, "", "board.spoken facts news sides.name sides.note sides.players.name status")
		bo.wantTranslated(actions, guess("x"), "detail")
		ada.wantTranslated(actions, guess("7"), "detail")
		c.wantTranslated("GET /rooms/NOSUCH", "", "detail")

		ada.ok(actions, guess("x"))
		c.wantTranslated("GET "+room.path, "", "facts news sides.name sides.players.name status winners")
		ada.wantTranslated("GET "+room.path+"/review", "", "rows steps.verdict")
		host.wantTranslated("GET "+room.path+"/report", "", "players.name players.team teams.name")

		const csv = "Name,Team,Place,Score,Right guesses,Wrong guesses,Misses on ox\n" +
			"Ada,Team 1,1,1,2,0,0\n" +
			"Bo,Team 2,2,0,0,0,0\n" +
			"Bot (easy),Team 2,2,0,0,0,0\n" +
			",Team 1,1,1,2,0,0\n" +
			",Team 2,2,0,0,0,not solved\n"
		for _, language := range []string{"en", pseudo} {
			got := host.in(language).ok("GET "+room.path+"/report.csv", "")
			if got != csv {
				t.Errorf("in %s the CSV is %q", language, got)
			}
		}
	})
}

func TestALanguageChangesOnlyTheSentencesAndNamesOfOtherRoutes(t *testing.T) {
	c := newCaller(t)
	game := decode[protocol.GameTicket](t, c.ok("POST /games", `{"word":"ox"}`))
	c.as(game.Token).wantTranslated("GET /games/"+game.Name, "", "")

	challenge := decode[desk.Receipt](t, c.ok("POST /challenges", `{"word":"ox"}`))
	c.ok("POST /challenges/"+challenge.ID+"/games", `{"name":""}`)
	c.as(challenge.Token).wantTranslated("GET /challenges/"+challenge.ID, "", "visitors.name")

	puzzle := decode[desk.Receipt](t, c.ok("POST /puzzles", `{"text":"cat","size":"3x1"}`))
	const selections = `{"selections":[{"start":{"row":1,"column":1},"end":{"row":1,"column":3}}]}`
	c.wantTranslated("POST /puzzles/"+puzzle.ID+"/check", selections, "news status")

	c.wantTranslated("POST /worksheets", `{"text":"cat","count":2,"format":"text"}`, "file notices")
	c.wantTranslated("POST /worksheets", `{"text":"cat","count":2,"format":"json","title":"Pets"}`, "notices")
	c.wantTranslated("POST /worksheets", `{"text":"hippopotamus","size":"3"}`, "detail")

	file := base64.StdEncoding.EncodeToString([]byte("cat\n123\ncat\ndog\n"))
	c.wantTranslated("POST /lists/read", `{"file":"`+file+`"}`, "notices.text")
}

func TestAcceptLanguageIsReadByPreference(t *testing.T) {
	c := newCaller(t)
	plain := regexp.MustCompile(`[a-z]`)
	for header, english := range map[string]bool{
		"":                 true,
		"tlh":              true,
		"?!":               true,
		"en-GB, en-XA":     true,
		"en-XA":            false,
		"tlh, en-XA;q=0.5": false,
		"en;q=0.1, en-xa":  false,
	} {
		detail := c.in(header).refused("GET /rooms/NOSUCH", "").Detail
		if plain.MatchString(detail) != english {
			t.Errorf("%q gives %q", header, detail)
		}
	}
}

func TestAWorksheetAsCSVIsTheSameInEveryLanguage(t *testing.T) {
	c := newCaller(t)
	const request = `{"text":"sol","format":"csv","seed":1}`
	english, spanish := c.ok("POST /worksheets", request), c.in("es").ok("POST /worksheets", request)
	if english != spanish {
		t.Errorf("in English %s, but in Spanish %s", english, spanish)
	}
}

func TestNobodyCanPassForABotInAnyLanguage(t *testing.T) {
	c := newCaller(t)
	room := c.openClass()
	c.as(room.host.Token).ok("POST "+room.path+"/actions", `{"type":"add_bot","level":"easy"}`)
	for _, name := range []string{"bot (easy)", "Bot (fácil)"} {
		if problem := c.refused("POST "+room.path+"/players", `{"name":"`+name+`"}`); problem.Code != protocol.ErrTaken {
			t.Errorf("%s: %+v", name, problem)
		}
	}
}

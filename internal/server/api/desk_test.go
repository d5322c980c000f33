package api_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/hangman/hangman/protocol"
)

type receipt struct{ ID, Token string }

type printed struct {
	File    []byte
	Notices []string
	ID      string
}

func (c caller) withDesk() caller { return c.as(decode[receipt](c.t, c.ok("POST /desks", "")).Token) }

func (c caller) wantStatus(route, body string, want int) {
	c.t.Helper()
	if reply := c.send(route, body); reply.Code != want {
		c.t.Errorf("%s: got %d %s, want %d", route, reply.Code, reply.Body, want)
	}
}

func TestAStaleEditOfAListIsRefused(t *testing.T) {
	c := newCaller(t)
	saved := decode[receipt](t, c.ok("POST /lists", `{"entries":[{"word":"cat"}]}`))
	c, path := c.as(saved.Token), " /lists/"+saved.ID
	read := c.send("GET"+path, "")
	first := read.Header().Get("ETag")
	if unchanged := c.send("PUT"+path, read.Body.String()).Header().Get("ETag"); unchanged != first || len(first) < 3 {
		t.Errorf("the tag is %s, and after no change %s", first, unchanged)
	}
	second := c.with("If-Match", first).send("PUT"+path, `{"entries":[{"word":"dog"}]}`).Header().Get("ETag")
	stale := c.with("If-Match", first).refused("PUT"+path, `{"entries":[{"word":"owl"}]}`)
	if stale.Status != http.StatusPreconditionFailed || stale.Code != protocol.ErrStale {
		t.Errorf("a stale edit gets %+v", stale)
	}
	now := c.send("GET"+path, "")
	if now.Header().Get("ETag") != second || !strings.Contains(now.Body.String(), "dog") {
		t.Errorf("the list is %s, tagged %s", now.Body, now.Header().Get("ETag"))
	}
	asProxiesSendIt := []string{"*", "W/" + second, first + ", " + second, strings.TrimSuffix(second, `"`) + `-gzip"`}
	for _, header := range asProxiesSendIt {
		c.with("If-Match", header).wantStatus("PUT"+path, now.Body.String(), http.StatusOK)
	}
	c.as("wrong").with("If-Match", first).wantStatus("PUT"+path, now.Body.String(), http.StatusUnauthorized)
}

func TestADeletedListStopsItsPracticeInMidGame(t *testing.T) {
	c := newCaller(t)
	saved := decode[receipt](t, c.ok("POST /lists", `{"entries":[{"word":"cat"}]}`))
	game := decode[protocol.Ticket](t, c.ok("POST /rooms", `{"saved":"`+saved.ID+`"}`))
	c.as(game.Token).ok("POST /rooms/"+game.Code+"/actions", guess("c"))
	c.as(saved.Token).ok("DELETE /lists/"+saved.ID, "")
	c.as(game.Token).wantStatus("POST /rooms/"+game.Code+"/actions", guess("a"), http.StatusNotFound)
	c.wantStatus("POST /rooms", `{"saved":"`+saved.ID+`"}`, http.StatusNotFound)
}

func TestAKeptWorksheetPrintsAgainUnchanged(t *testing.T) {
	c := newCaller(t).withDesk()
	const pets = `{"title":"Pets","entries":[{"word":"cat","hint":"purrs"},{"word":"dog"}]}`
	list := decode[receipt](t, c.ok("POST /lists", pets))
	request := `{"saved":"` + list.ID + `","copies":2,"clues":true,"large_print":true,` +
		`"paper":"letter","seed":5,"key":"no","format":"pdf"`
	if preview := decode[printed](t, c.ok("POST /worksheets", request+"}")); preview.ID != "" {
		t.Errorf("a preview was kept as %s", preview.ID)
	}
	made := decode[printed](t, c.in("es").ok("POST /worksheets", request+`,"keep":true}`))
	c.ok("DELETE /lists/"+list.ID, "")

	path := " /worksheets/" + made.ID
	if again := decode[printed](t, c.ok("POST"+path+"/print", "")); !bytes.Equal(again.File, made.File) {
		t.Error("it prints differently")
	}
	withKey := decode[printed](t, c.ok("POST"+path+"/print", `{"format":"text","key":"yes"}`))
	if text := string(withKey.File); !strings.Contains(text, "purrs") || strings.Count(text, "Solución") != 2 {
		t.Errorf("with its key it is:\n%s", text)
	}
	reopened := strings.Replace(c.ok("GET"+path, ""), "{", `{"format":"pdf",`, 1)
	if again := decode[printed](t, c.in("es").ok("POST /worksheets", reopened)); !bytes.Equal(again.File, made.File) {
		t.Errorf("its request %s makes another", reopened)
	}
	c.withDesk().wantStatus("POST"+path+"/print", "", http.StatusUnauthorized)
	c.as("").wantStatus("POST /worksheets", `{"keep":true}`, http.StatusUnprocessableEntity)
	c.ok("DELETE"+path, "")
	c.wantStatus("GET"+path, "", http.StatusNotFound)
}

func TestOnlyItsOwnerPrintsASharedPuzzlesKey(t *testing.T) {
	c := newCaller(t)
	shared := decode[receipt](t, c.ok("POST /puzzles", `{"text":"cat","size":"3x1","directions":"e"}`))
	route := "POST /puzzles/" + shared.ID + "/print"
	text := string(decode[printed](t, c.as(shared.Token).ok(route, `{"format":"text"}`)).File)
	if !strings.Contains(text, "C A T") || !strings.Contains(text, "Answer key") {
		t.Errorf("it prints as:\n%s", text)
	}
	c.wantStatus(route, "", http.StatusUnauthorized)
}

func TestATypedLineIsAWord(t *testing.T) {
	const columns = "took words from column A and hints from column B"
	c := newCaller(t)
	for typed, want := range map[string]string{
		"Christmas Eve\nsnow\nsleigh":                        "[Christmas Eve snow sleigh] []",
		"Christmas Eve\r\n\r\nsnow\r\nsleigh\r\n":            "[Christmas Eve snow sleigh] []",
		"Christmas Eve\nsnow - white\nsleigh - a ride":       "[Christmas Eve snow sleigh] [" + columns + "]",
		"word\nsnow\nsleigh":                                 "[word snow sleigh] []",
		"1. cat\n2. dog\n3. owl":                             "[cat dog owl] []",
		"cat\ndog\nowl\nWeek Two\nfox\n\nSee You All Again!": "[cat dog owl Week Two fox See You All Again!] []",
		"cat, dog, owl":                                      "[cat dog owl] []",
		"cat\nCat\n123": `[cat] [skipped 1 entry with no letter: "123" ` +
			`skipped 1 duplicate: "Cat"]`,
	} {
		request, _ := json.Marshal(map[string]string{"text": typed, "format": "json"})
		made := decode[printed](t, c.ok("POST /worksheets", string(request)))
		var words []string
		for _, placed := range decode[struct{ Words []struct{ Word string } }](t, string(made.File)).Words {
			words = append(words, placed.Word)
		}
		if got := fmt.Sprint(words, made.Notices); got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}

func TestMatchesStayAfterPlayingAgain(t *testing.T) {
	c := newCaller(t)
	room := c.openClass()
	host, actions := c.as(room.host.Token), "POST "+room.path+"/actions"
	if none := strings.TrimSpace(host.ok("GET "+room.path+"/matches", "")); none != "[]" {
		t.Errorf("before any is finished there are %s", none)
	}
	c.as(room.ada.Token).ok(actions, guess("z"))
	c.as(room.bo.Token).ok(actions, guess("o"))
	c.as(room.bo.Token).ok(actions, guess("x"))
	report := host.ok("GET "+room.path+"/report", "")
	host.ok(actions, `{"type":"rematch"}`)
	host.ok(actions, `{"type":"end"}`)
	host.ok("PUT "+room.path+"/setup", `{}`)

	matches := decode[[]struct {
		ID     string
		Report json.RawMessage
	}](t, host.ok("GET "+room.path+"/matches", ""))
	if len(matches) != 2 || string(matches[0].Report) != strings.TrimSpace(report) {
		t.Fatalf("got %s, want first %s", matches, report)
	}
	for file, want := range map[string]string{
		"report.csv": "Name,Team,Place,Score,Right guesses,Wrong guesses,Misses on ox\n" +
			"Bo,Team 2,1,1,2,0,0\nAda,Team 1,2,0,0,1,1\n,Team 2,1,1,2,0,0\n,Team 1,2,0,0,1,not solved\n",
		"letters.csv": "Letter,Wrong guesses,Not found\nz,1,0\n",
	} {
		if got := host.ok("GET /matches/"+matches[0].ID+"/"+file, ""); got != want {
			t.Errorf("%s is %q, want %q", file, got, want)
		}
	}
	c.as(room.ada.Token).wantStatus("GET "+room.path+"/matches", "", http.StatusForbidden)
	c.as(room.ada.Token).wantStatus("GET /matches/"+matches[0].ID, "", http.StatusNotFound)
}

func TestADeskNeedsItsToken(t *testing.T) {
	c := newCaller(t)
	made := decode[receipt](t, c.ok("POST /desks", ""))
	c.as(made.Token).ok("POST /rooms", "")
	replaced := decode[receipt](t, c.as(made.Token).ok("POST /desk/link", ""))
	for _, token := range []string{"", made.ID, made.Token, "desk." + made.ID + ".", "desk.\x7f.x"} {
		for _, route := range []string{"GET /desk", "GET /desk/file", "POST /desk/link"} {
			c.as(token).wantStatus(route, "", http.StatusUnauthorized)
		}
	}
	c.as(made.Token).wantStatus("POST /rooms", "", http.StatusUnauthorized)

	other := newCaller(t).withDesk()
	if empty := other.refused("POST /desk/file", ""); !strings.Contains(empty.Detail, "not the file of a desk") {
		t.Errorf("an empty file gets %+v", empty)
	}
	c.as(replaced.Token).ok("POST /lists", `{"title":"Pets","entries":[{"word":"cat"}]}`)
	other.ok("POST /desk/file", c.as(replaced.Token).ok("GET /desk/file", ""))
	if things := other.ok("GET /desk", ""); !strings.Contains(things, `"title":"Pets"`) {
		t.Errorf("the other desk is %s", things)
	}
}

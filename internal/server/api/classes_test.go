package api_test

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

type madeClass struct {
	ID, Token string
	Pupils    []struct{ ID, Name, Token string }
}

// spellingClass returns a class that has played one word of a spelling race: Ada wrongly, and Bo rightly.
func spellingClass(c caller) (madeClass, protocol.Ticket) {
	made := decode[madeClass](c.t, c.ok("POST /classes", `{"name":"4B","pupils":["=Ada","Bo","Cy"]}`))
	setup := `{"class":"` + made.ID + `","activity":"spelling","entries":[{"word":"café","hint":"a drink"}]}`
	host := decode[protocol.Ticket](c.t, c.as(made.Token).ok("POST /rooms", setup))
	path := "/rooms/" + host.Code
	var seats []string
	for i, body := range []string{"", `{"name":"Somebody else"}`, "{}"} {
		seat := decode[protocol.Ticket](c.t, c.as(made.Pupils[i].Token).ok("POST "+path+"/players", body))
		if seat.View.You.Name != made.Pupils[i].Name {
			c.t.Errorf("%s is seated as %s", made.Pupils[i].Name, seat.View.You.Name)
		}
		seats = append(seats, seat.Token)
	}
	c.as(host.Token).ok("POST "+path+"/actions", `{"type":"start"}`)
	c.as(seats[0]).ok("POST "+path+"/actions", `{"type":"answer","round":1,"answer":"+Cafe"}`)
	c.as(made.Pupils[1].Token).ok("POST "+path+"/actions", `{"type":"answer","round":1,"answer":"Café"}`)
	return made, host
}

func TestAClassesResultsAreRowsOfText(t *testing.T) {
	c := newCaller(t)
	made, _ := spellingClass(c)
	export := func(query string) string {
		text := c.as(made.Token).in("es").ok("GET /classes/"+made.ID+"/results.csv"+query, "")
		rows := testkit.Must(csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))).ReadAll())
		for _, row := range rows[1:] {
			testkit.Must(time.Parse(time.RFC3339, row[0]))
			row[0] = "T"
		}
		return fmt.Sprint(rows)
	}
	const head, bo = "[[time pupil word activity result answer misses hint] ", "[T Bo café spelling right Café 0 no]]"
	if got := export(""); got != head+"[T '=Ada café spelling wrong '+Cafe 1 no] "+bo {
		t.Errorf("got %s", got)
	}
	if got := export("?pupil=" + made.Pupils[1].ID); got != head+bo {
		t.Errorf("got %s", got)
	}
}

func TestOnlyTheTeacherSeesAClass(t *testing.T) {
	c := newCaller(t)
	made, host := spellingClass(c)
	other := decode[madeClass](t, c.ok("POST /classes", `{"name":"5C"}`))
	desk := decode[madeClass](t, c.ok("POST /desks", ""))
	path, pupil := "/classes/"+made.ID, "/classes/"+made.ID+"/pupils/"+made.Pupils[0].ID
	for _, token := range []string{"", made.Pupils[1].Token, host.Token, other.Token, desk.Token} {
		for _, request := range [][2]string{
			{"GET " + path}, {"GET " + path + "/results.csv"}, {"GET " + path + "/grid"}, {"GET " + path + "/shaky"},
			{"POST " + path + "/worksheets"}, {"GET " + pupil + "/attempts?word=x"}, {"DELETE " + path}, {"DELETE " + pupil},
			{"PUT " + path + "/picking", `{"open":true}`}, {"POST " + pupil + "/free"}, {"POST " + pupil + "/link"},
			{"POST " + path + "/assignments", `{"list":"en/animals","activities":["cards"],"due":"2999-01-01"}`},
			{"POST /rooms", `{"class":"` + made.ID + `"}`},
		} {
			if got := c.as(token).refused(request[0], request[1]).Status; got != http.StatusUnauthorized {
				t.Errorf("%s with %q: got %d", request[0], token, got)
			}
		}
	}
	for route, seen := range map[string]string{
		"the room":    c.ok("GET /rooms/"+host.Code, ""),
		"the code":    c.refused("GET "+path+"/names", "").Detail,
		"a join":      c.refused("POST /rooms/"+host.Code+"/players", `{"name":"=Ada"}`).Detail,
		"Bo's agenda": c.as(made.Pupils[1].Token).ok("GET /pupil", ""),
	} {
		if strings.Contains(seen, "Ada") || strings.Contains(seen, made.Pupils[0].ID) {
			t.Errorf("%s shows %s", route, seen)
		}
	}
}

func TestEachPupilsWorksheetHasTheirNameAndTheirWords(t *testing.T) {
	c := newCaller(t)
	made, _ := spellingClass(c)
	for _, kind := range []string{"search", "blanks"} {
		reply := c.as(made.Token).ok("POST /classes/"+made.ID+"/worksheets", `{"format":"html","kind":"`+kind+`"}`)
		sheets := decode[struct {
			File    []byte
			Notices []string
		}](t, reply)
		page := string(sheets.File)
		if !strings.Contains(page, "=Ada</strong>") || !strings.Contains(page, "a drink") || strings.Contains(page, ">Bo<") {
			t.Errorf("%s: got %s", kind, page)
		}
		if want := `2 pupils have no shaky word here, and so no sheet`; !strings.HasPrefix(sheets.Notices[0], want) {
			t.Errorf("%s: got %q", kind, sheets.Notices)
		}
	}
}

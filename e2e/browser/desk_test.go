//go:build linux

package browser

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

func TestTheDeskShowsFindsAndOpensEveryKind(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	r := atDesk(t, testkit.Screen{Width: 360, Height: 740}, desk)
	r.see("desk.empty")
	r.see("site.results_kept", "n", 365)
	r.Audit("desk-empty")
	r.press("door.host")
	r.see("host.lead")

	desk.list("Élèves de Søren", "otter lynx")
	desk.list("", "forêt river")
	desk.worksheet("Birds", "heron robin", "pdf")
	desk.call("POST /puzzles", withWords("pike carp", fields{"title": "Fish"}))
	desk.call("POST /challenges", fields{"word": "quokka"})
	desk.room("Alone", "vole", fields{"preset": "solo"})
	code := desk.lostMatch("Monday", "badger", "Ada").code
	r.Open(s.url + "/desk")
	r.seeRows("list Élèves de Søren", "list forêt, river", "worksheet Birds", "puzzle Fish", "challenge Challenge",
		"game Alone", "room Monday", "match Monday")
	r.hides("quokka")
	r.Audit("desk")

	month := r.Eval(`new Date(document.querySelector("time").dateTime).toLocaleString("en", {month: "long"})`)
	for search, rows := range map[string][]string{
		"soren ELEVES":        {"list Élèves de Søren"},
		"lynx":                {"list Élèves de Søren"},
		"worksheet":           {"worksheet Birds"},
		strings.ToLower(code): {"room Monday", "match Monday"},
		month + " fish":       {"puzzle Fish"},
		"quokka":              {},
	} {
		r.fill("desk.search", search)
		r.seeRows(rows...)
	}
	r.fill("desk.search", "")
	r.fill("desk.kind", "match")
	r.seeRows("match Monday")

	for _, c := range []struct{ kind, name, shows string }{
		{"list", "forêt, river", "For pupils"},
		{"puzzle", "Fish", "Words left: 2"},
		{"game", "Alone", "7 of 7 lives"},
		{"challenge", "Challenge", "use the private link of your desk"},
		{"match", "Monday", "badger"},
		{"room", "Monday", "Play again"},
	} {
		r.Open(s.url + "/desk")
		r.openRow(c.kind, c.name)
		r.See(c.shows)
		if c.kind != "list" && c.kind != "puzzle" {
			r.hides(desk.token)
		}
	}

	r.Open(s.url + "/desk")
	r.see("desk.reopen")
	r.expect(testkit.Named("Reopen in the maker: Fish")+`.search.split("/")[0]`, "?from=puzzles")
	r.switchTo(spanish(t))
	r.expect(`document.querySelector("time").innerText === new Date(document.querySelector("time").dateTime)
		.toLocaleString("es", {dateStyle: "medium", timeStyle: "short"})`, "true")
	for _, width := range []int64{320, 360, 1024} {
		r.Do(chromedp.EmulateViewport(width, 768))
		r.Audit(fmt.Sprint("desk-es-", width))
	}
}

func TestTheDeskHasNoCap(t *testing.T) {
	t.Parallel()
	r := newReader(t, testkit.Desktop, message.English)
	s := siteOf(testkit.StartServer(t, "--data", t.TempDir(), "--rate-limit", "0"))
	desk := newDesk(t, s)
	const many = 320 // more than a browser keeps tokens of
	for i := range many {
		desk.list(fmt.Sprintf("Week %03d", i), "otter")
	}
	r.Open(desk.link())
	r.see("desk.things", "n", many)
	r.See("Week 000")
	r.fill("desk.search", "week 317")
	r.seeRows("list Week 317")
}

func TestAWorksheetIsPrintedAgainAsItWas(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	first := desk.worksheet("Birds", "heron robin wren", "pdf")
	const rare = "\U0003134a" // systems come with no font for it
	desk.worksheet(rare, "heron robin", "html")
	r := atDesk(t, testkit.Desktop, desk)
	if downloaded(t, r.page, "Print again: Birds") != first {
		t.Error("the worksheet has changed")
	}
	r.Press("Print again: " + rare)
	r.See("download the web page and print that instead")
	r.Audit("desk-no-letter")
	if page := downloaded(t, r.page, "Download the web page"); !strings.Contains(page, rare) {
		t.Errorf("the page is %.200s", page)
	}
}

func TestWhatTheReleaseRememberedMovesOntoTheDesk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	nobody := owner{t, s, ""}
	stored := string(testkit.Must(os.ReadFile("testdata/owned.json")))
	for name, made := range map[string]receipt{
		"LIST":      nobody.call("POST /lists", withWords("otter", fields{"title": "Week 3"})),
		"PUZZLE":    nobody.call("POST /puzzles", withWords("pike carp", fields{"title": "Fish"})),
		"CHALLENGE": nobody.call("POST /challenges", fields{"word": "quokka", "hint": "smiles"}),
		"ROOM":      nobody.call("POST /rooms", withWords("lynx", fields{"title": "Monday", "preset": "race"})),
		"GAME":      nobody.call("POST /rooms", withWords("vole", fields{"title": "Alone"})),
	} {
		stored = strings.NewReplacer(name+"_ID", made.ID+made.Code, name+"_TOKEN", made.Token).Replace(stored)
	}
	r := newReader(t, testkit.Desktop, message.English)
	r.Open(s.url + "/nowhere")
	r.Eval(`localStorage["hangman:owned"] = JSON.stringify(` + stored + `)`)
	r.Open(s.url + "/desk")
	all := []string{"list Week 3", "puzzle Fish", "challenge smiles", "room Monday", "game Alone"}
	r.seeRows(all...)

	// The private link of a thing that was made here has its own token.
	desk := r.ownDesk(s)
	r.openRow("challenge", "smiles")
	private := r.Value("Keep this private link")
	r.hides(desk.token)
	r.Eval("localStorage.clear()")
	r.Open(desk.link())
	r.seeRows(all...)
	r.Eval("localStorage.clear()")
	r.Open(private)
	r.see("challenge.nobody")
}

func TestTheFrontPageLeadsBack(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := newDesk(t, s).room("Monday", "otter", nil)
	r := newReader(t, testkit.Phone, message.English)
	r.join(s, host.code, "Ada")
	r.Eval(`localStorage["hangman:last"] = '{"kind": "room", "path": "/r/` + host.code + `", "title": "Monday"}'`)
	host.do("lock")
	r.Open(s.url)
	r.See("Monday")
	r.Audit("way-back")
	r.press("home.back.room")
	r.see("join.you", "name", "Ada", "code", host.code)

	r.Open(s.url + "/nowhere")
	host.call("DELETE /rooms/"+host.code, nil)
	r.Open(s.url)
	r.see("home.title")
	r.expect(`document.querySelectorAll(".way-back").length`, "0")

	practice := strings.Replace(host.list("Week 3", "ox"), "/lists", "/practise", 1)
	r.Eval(`localStorage["hangman:last"] = '{"kind": "practice", "path": "` + practice + `", "title": "Week 3"}'`)
	r.Open(s.url)
	r.press("home.back.practice")
	seeBoard(t, r.page, "blank, blank")
}

func TestAFormTakesTheSettingsOfItsList(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	own := desk.call("POST /lists", withWords("otter", fields{"theme": "balloons", "lives": 3, "hints": "off"})).ID
	r := atDesk(t, testkit.Desktop, desk)
	const shown = `["theme", "lives", "hints"].map(name => document.querySelector("[name=" + name + "]")?.value)`

	r.Open(s.url + "/host")
	r.fill("choice.lives", "9")
	before := r.Eval(shown)
	r.fill("choice.list", "saved:"+own)
	r.expect(shown, "balloons,3,off")
	r.fill("choice.list", "en/animals")
	r.expect(shown, before)
	r.fill("choice.list", "saved:"+own)
	r.fill("choice.lives", "4")
	r.switchTo(spanish(t))
	r.expect(shown, "balloons,4,off")
	r.press("host.open")
	_, view := desk.request("GET /rooms/"+roomCode(r.page), nil)
	for _, want := range []string{`"theme":"balloons"`, `"lives":4`, `"hints":"off"`} {
		if !strings.Contains(string(view), want) {
			t.Errorf("%s lacks %s", view, want)
		}
	}

	r.switchTo(message.English)
	r.Open(s.url)
	r.fill("choice.list", "saved:"+own)
	r.expect(shown, "balloons,3,")
	r.press("home.play")
	r.See("3 of 3 lives")
}

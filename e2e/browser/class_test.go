//go:build linux

package browser

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordsearch"
)

var farm = [][3]string{
	{"vaca", "cow", "🐄"}, {"caballo", "horse", "🐎"}, {"pájaro", "bird", "🐦"}, {"oveja", "sheep", "🐑"},
	{"ratón", "mouse", "🐁"}, {"gallina", "hen", "🐔"}, {"cerdo", "pig", "🐖"}, {"conejo", "rabbit", "🐇"},
}

func (o owner) farmList(words int) string {
	var entries []fields
	for _, e := range farm[:words] {
		entries = append(entries, fields{"word": e[0], "hint": e[1], "picture": e[2]})
	}
	return o.call("POST /lists", fields{"title": "La granja", "lang": "es", "entries": entries}).ID
}

// A register is a class as its teacher gets it.
type register struct {
	ID          string
	Pupils      []struct{ ID, Name, Token string }
	Assignments []struct{ ID string }
}

func (o owner) register(route string, body any) (r register) {
	o.t.Helper()
	if _, reply := o.request(route, body); json.Unmarshal(reply, &r) != nil || r.ID == "" {
		o.t.Fatalf("%s: %s", route, reply)
	}
	return r
}

// askedFor returns the word of the farm whose clue is on the screen.
func (r *reader) askedFor() string {
	r.t.Helper()
	r.Await(`document.activeElement.name === "answer" && document.activeElement.value === ""`)
	clue := r.Await(`document.querySelector(".meaning .hint").innerText`)
	for _, e := range farm {
		if e[1] == clue {
			return e[0]
		}
	}
	r.t.Fatalf("no word is %q", clue)
	return ""
}

func (r *reader) openTile(activity string) {
	r.t.Helper()
	name := strconv.Quote(r.locale.Text("activity." + activity))
	r.PressOn(`[...document.querySelectorAll(".tile")].find(tile => tile.querySelector("strong").innerText === ` + name + `)`)
}

func TestAClassesFirstDayFromPastedNamesToTheGrid(t *testing.T) {
	t.Parallel()
	s := unlimitedSite(t)
	desk := newDesk(t, s)
	saved := desk.farmList(2)
	teacher := atDesk(t, testkit.Projector, desk)
	teacher.Open(s.url + "/list/" + saved)
	teacher.press("list.assign")
	teacher.fill("teach.name", "4B")
	teacher.fill("teach.names", "1. "+strings.Join(firstNames[:30], "\r\n")+"\n\n")
	teacher.Audit("class-new")
	teacher.press("teach.make")
	teacher.see("teach.count", "n", 30, "in", 0)
	teacher.press("teach.open_picking")
	code := teacher.Await(`document.querySelector(".class-code .code").innerText`)
	teacher.Audit("class-pupils")

	pupil := pupilOn(t, testkit.Phone)
	pupil.Open(s.url)
	pupil.fill("home.code", strings.ToLower(code))
	pupil.press("join.join")
	pupil.see("me.tap_name")
	pupil.Audit("pick")
	agree(pupil.page)
	pupil.Press(firstNames[0])
	pupil.see("me.nothing")
	teacher.see("teach.count", "n", 30, "in", 1)
	teacher.press("teach.close_picking")
	teacher.press("teach.tab.assignments")
	teacher.press("teach.assign")
	teacher.see("teach.finished", "n", 0, "of", 30)

	reload(pupil.page)
	pupil.openTile("cards")
	for _, label := range []string{"learn.turn", "learn.next", "learn.turn", "learn.next"} {
		pupil.press(label)
	}
	pupil.Audit("own-cards")
	pupil.press("me.back")
	pupil.see("me.done")
	pupil.openTile("wordsearch")
	rows := pupil.Await(`[...document.querySelectorAll("[role=row]")].map(row => row.textContent).join("\n")`)
	grid := testkit.Must(wordsearch.ParseGrid(rows))
	for _, word := range testkit.Must(wordsearch.Solve(grid, []string{"vaca", "caballo"}, wordsearch.Options{})).Words {
		drag(t, pupil.page, word.Start, word.End)
	}
	pupil.see("solve.done")
	pupil.expect(`[...document.querySelectorAll(".items .emoji")].map(el => el.textContent).sort().join("")`, "🐄🐎")
	pupil.Audit("own-search")
	pupil.press("me.back")
	pupil.openTile("spelling")
	missed := pupil.askedFor()
	pupil.Audit("sitting")
	pupil.spell("bak")
	pupil.press("action.next")
	reload(pupil.page)
	pupil.spell(pupil.askedFor())
	pupil.press("action.next")
	if again := pupil.askedFor(); again != missed {
		t.Errorf("%s came back, and %s was missed", again, missed)
	}
	pupil.spell(missed)
	pupil.Await(`document.querySelector(".game").dataset.phase === "over"`)
	pupil.Audit("sitting-over")
	pupil.press("me.back")
	pupil.see("me.shaky", "n", 1)
	pupil.Await(`document.querySelectorAll(".tile.done").length === 3`)
	pupil.expect(`document.querySelector(".own-words [lang=es]")?.textContent`, missed)
	pupil.Audit("me")

	reload(teacher.page)
	teacher.See("(75%)")
	teacher.Audit("class-assignments")
	teacher.press("teach.tab.knowledge")
	teacher.PressOn(`document.querySelector("td.shaky")`)
	teacher.Await(`document.querySelector(".attempts .typed.wrong[lang=es]")?.innerText === "bak"`)
	teacher.expect(`document.querySelectorAll(".knows thead [lang=es]").length`, "2")
	teacher.expect(`document.querySelector(".findings strong[lang=es]")?.textContent`, missed)
	teacher.press("teach.close")
	teacher.press("teach.tab.pupils")
	if csv := downloaded(t, teacher.page, "Download all results"); !strings.Contains(csv, ","+missed+",spelling,wrong,bak,1,no") {
		t.Errorf("got %s", csv)
	}
}

func TestASharedTabletChangesPupilAndEachHasTheirOwnSeat(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	class := desk.register("POST /classes", fields{"name": "4B", "pupils": []string{"Ada", "Bo"}})
	host := desk.room("Race", "ox", fields{"class": class.ID})
	tablet := pupilOn(t, testkit.Phone)
	tablet.Open(s.url + "/r/" + host.code)
	tablet.see("me.how_in")
	tablet.hides("Ada")
	for _, pupil := range class.Pupils {
		tablet.Open(s.url)
		tablet.Open(s.url + "/me#" + pupil.Token)
		tablet.see("me.hello", "name", pupil.Name)
		tablet.hides(pupil.Token)
	}
	tablet.fill("me.room_code", host.code)
	tablet.press("join.join")
	tablet.press("me.join_as", "name", "Bo")
	tablet.see("join.you", "name", "Bo", "code", host.code)
	reload(tablet.page)
	tablet.see("join.you", "name", "Bo", "code", host.code)

	tablet.Open(s.url + "/me")
	tablet.press("me.change")
	tablet.see("me.someone_else")
	tablet.Audit("who")
	tablet.Press("Ada")
	tablet.see("me.hello", "name", "Ada")
	tablet.Open(s.url + "/r/" + host.code)
	tablet.press("me.join_as", "name", "Ada")
	tablet.see("join.you", "name", "Ada", "code", host.code)

	desk.call("POST /classes/"+class.ID+"/pupils/"+class.Pupils[0].ID+"/link", nil)
	tablet.Open(s.url + "/me")
	tablet.see("me.dead_link")
	tablet.hides(">Ada<")
}

// busyClass returns a class of thirty in which all but three have spelt the farm, some of it wrongly.
func busyClass(desk owner) register {
	class := desk.register("POST /classes", fields{"name": "4B Spanish", "pupils": firstNames[:30]})
	terms := fields{"saved": desk.farmList(len(farm)), "activities": []string{"cards", "spelling"}, "due": "2999-01-01"}
	class = desk.register("POST /classes/"+class.ID+"/assignments", terms)
	slips := strings.NewReplacer("á", "a", "ó", "o", "v", "b", "ll", "y")
	for n, pupil := range class.Pupils[3:] {
		o := owner{desk.t, desk.site, pupil.Token}
		code := o.call("POST /pupil/rooms", fields{"assignment": class.Assignments[0].ID, "activity": "spelling"}).Code
		var view struct {
			Phase string
			Round int
			Board struct{ Picture string }
		}
		act := func(route string, action any) {
			_, reply := o.request(route, action)
			_ = json.Unmarshal(reply, &view)
		}
		act("GET /rooms/"+code, nil)
		for tried := map[string]bool{}; view.Phase == "playing"; act("POST /rooms/"+code+"/actions", fields{"type": "next"}) {
			for i, e := range farm {
				answer := e[0]
				if !tried[answer] && (n*7+i*i)%5 < 2 || n%13 == 4 && i < 3 {
					answer = slips.Replace(answer)
				}
				if e[2] == view.Board.Picture {
					tried[e[0]] = true
					act("POST /rooms/"+code+"/actions", fields{"type": "answer", "round": view.Round, "answer": answer})
					break
				}
			}
			if view.Phase == "over" {
				break
			}
		}
	}
	return class
}

func TestATeacherActsOnWhoKnowsWhat(t *testing.T) {
	t.Parallel()
	s := unlimitedSite(t)
	desk := newDesk(t, s)
	class := busyClass(desk)
	phone := atDesk(t, testkit.Phone, desk)
	phone.openRow("class", "4B Spanish")
	phone.see("teach.hardest")
	phone.Audit("class-knowledge")
	phone.press("teach.tab.pupils")
	phone.Press(firstNames[3])
	phone.Audit("class-pupil")

	teacher := atDesk(t, testkit.Projector, desk)
	teacher.openRow("class", "4B Spanish")
	teacher.See("pajaro ×")
	teacher.Await(`document.querySelectorAll(".findings.flowing li").length === 3`)
	teacher.Await(`document.querySelectorAll(".findings")[2].children.length === 2`)
	teacher.Audit("class-knowledge")
	teacher.Eval(`document.querySelector("td[tabindex='0']").focus()`)
	teacher.Type(kb.ArrowDown + kb.ArrowRight + kb.Enter)
	teacher.Await(`document.querySelector(".attempts h2").innerText.endsWith(": caballo")`)
	teacher.Audit("class-attempts")
	teacher.Type(kb.Escape)

	pdf := filepath.Join(t.TempDir(), "own.pdf")
	if err := os.WriteFile(pdf, []byte(downloaded(t, teacher.page, "A worksheet for each pupil")), 0o600); err != nil {
		t.Fatal(err)
	}
	text := string(testkit.Must(exec.Command(testkit.Need(t, "pdftotext"), pdf, "-").Output()))
	sheets := strings.Split(strings.TrimSuffix(text, "\f"), "\f")
	var grid struct {
		Pupils []struct {
			Name   string
			States []string
		}
	}
	_, reply := desk.request("GET /classes/"+class.ID+"/grid", nil)
	_ = json.Unmarshal(reply, &grid)
	for _, pupil := range grid.Pupils {
		if !strings.Contains(fmt.Sprint(pupil.States), "shaky") {
			continue
		}
		for i, state := range pupil.States {
			if !strings.HasPrefix(sheets[0], pupil.Name) || strings.Contains(sheets[0], farm[i][1]+" (") != (state == "shaky") {
				t.Fatalf("%s has %v, and the sheet:\n%s", pupil.Name, pupil.States, sheets[0])
			}
		}
		sheets = sheets[1:]
	}
	if len(sheets) > 0 {
		t.Errorf("%d sheets are nobody's", len(sheets))
	}
	if !strings.HasPrefix(downloaded(t, teacher.page, "One worksheet for all"), "%PDF") {
		t.Error("the class's worksheet is no PDF")
	}
	teacher.press("learn.cards")
	teacher.see("class.shaky_title")
	teacher.Open(s.url + "/class/" + class.ID + "/links")
	teacher.Await(`document.querySelectorAll(".link-card svg").length === 30`)
	teacher.Audit("class-links")
	teacher.press("teach.back")
	teacher.press("learn.race")
	teacher.see("host.joined", "n", 0)
	code := teacher.Eval(`location.pathname.split("/").pop()`)
	if status, _ := (owner{t, s, ""}).request("POST /rooms/"+code+"/players", fields{"name": "Stranger"}); status != 403 {
		t.Errorf("a stranger's join got %d", status)
	}
}

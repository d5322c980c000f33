//go:build linux

package browser

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

var thirtyNames = strings.Fields(`Ava Noah Mohammed Charlotte Christopher Konstantinos Maximilian Theodore
	Oluwaseun Siobhán Nguyễn Björn Anne-Sophie D'Angelo Екатерина فاطمة 美咲 Li
	Isabella Zoë Ada Bo Cy Inés Tomás Priya Kwame Ingrid Mateo Wren`)

func TestAMatchOfThirtyOnItsOwnPage(t *testing.T) {
	t.Parallel()
	s := siteOf(testkit.StartServer(t, "--data", t.TempDir(), "--rate-limit", "0"))
	desk := newDesk(t, s)
	host := desk.room("Monday", "niño gato", fields{"lang": "es"})
	var class []seat
	for _, name := range thirtyNames {
		class = append(class, host.admit(name))
	}
	host.do("start")
	for _, pupil := range class[:10] {
		pupil.guess("niño")
	}
	for i, pupil := range class[10:28] {
		pupil.guess(string("zzzzzzzzbcdfghjklm"[i]))
	}
	host.do("skip")
	r := atDesk(t, testkit.Projector, desk)
	r.see("report.unfinished")
	r.openRow("match", "Monday")
	r.see("report.unfinished_about")
	page := r.Eval("location.href")

	host.do("end")
	r.Open(s.url + "/host/" + host.code)
	r.press("host.results")
	r.See("10 of 28")
	r.Audit("report-thirty")
	r.Open(page)
	r.See("10 of 28")
	const letters = `[...document.querySelectorAll("[aria-label=Letters] tbody th")].map(cell => cell.innerText)`
	r.expect(letters+`.filter(letter => "zbcdfghjklm".includes(letter)).join("")`, "zbcdfghjklm")
	r.expect(`document.querySelector("main").innerText.includes("Konstantinos")`, "false")
	r.press("report.pupils")
	r.See("Konstantinos")
	r.Audit("match")
	if csv := downloaded(t, r.page, "Download the letters"); !strings.Contains(csv, "\nz,8,0\n") {
		t.Errorf("the letters are:\n%s", csv)
	}
	if csv := downloaded(t, r.page, "Download as CSV"); !strings.Contains(csv, "\nKonstantinos,,") {
		t.Errorf("the results are:\n%s", csv)
	}

	phone := atDesk(t, testkit.Screen{Width: 360, Height: 740}, desk)
	phone.Open(page)
	phone.press("report.pupils")
	phone.Audit("match")
	phone.press("report.replay")
	again := seat{desk, roomCode(phone.page)}
	_, view := again.request("GET /rooms/"+again.code, nil)
	if again.code == host.code || !strings.Contains(string(view), `"lang":"es"`) {
		t.Errorf("the missed words are played in %s", view)
	}
	r.press("report.search")
	r.press("maker.solve")
	r.see("solve.left", "n", 1)
}

func TestTheMissedWordsPlayWhateverTheSettingsWere(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	r := atDesk(t, testkit.Desktop, desk)
	for title, settings := range map[string]fields{
		"Evil":      {"preset": "solo", "one_screen": true, "evil": true},
		"No phones": {"preset": "teams", "one_screen": true, "teams": 3},
		"Typed":     {"preset": "solo", "one_screen": true, "typed": true, "whole_list": false, "rounds": 1},
	} {
		settings["lives"] = 1
		host := desk.room(title, "otter", settings)
		if title == "Typed" {
			host.act(fields{"type": "secret", "word": "otter"})
		}
		r.Open(s.url + "/host/" + host.code)
		if title == "No phones" {
			r.Await(`document.querySelector(".projector")`)
			r.Eval(testkit.Named("Start") + "?.click()")
		}
		seeBoard(t, r.page, "blank, blank, blank, blank, blank")
		host.guess("z")
		r.Open(s.url + "/desk")
		r.PressOn(`document.querySelector("[data-kind=match] a")`)
		r.press("report.replay")
		r.Await(`/^\/(host|play)\//.test(location.pathname)`)
		r.see("report.missed_title")
	}
}

func TestTheProjectorShowsEachMatchsOwnReport(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	host := desk.room("Teams", "ox", fields{"preset": "teams", "whole_list": false, "rounds": 1})
	ada, bo := host.admit("Ada"), host.admit("Bo")
	host.admit("Cy")
	r := atDesk(t, testkit.Projector, desk)
	r.openRow("room", "Teams")
	r.press("host.type_secret")
	r.press("action.start")
	seeBoard(t, r.page, "blank, blank")

	r.fill("host.secret", "quokka")
	r.press("host.set_secret")
	r.see("match.last_word")
	r.expect(field("word")+".value", "quokka")

	ada.guess("z")
	bo.guess("o x")
	r.press("host.results")
	r.see("report.teams")
	r.See("Team 2\t1\t2\t0")
	r.press("report.pupils")
	r.See("Ada\tTeam 1\t0\t1\t1")
	r.See("Cy\tTeam 1\t0\t0\t0")
	r.Audit("report-teams")

	r.press("host.type_secret")
	r.expect(field("word")+`.form.querySelector(".problem").textContent`, "")
	r.press("host.set_secret")
	r.see("host.secret_later")
	r.press("wall.to_podium")
	r.press("action.rematch")
	seeBoard(t, r.page, "blank, blank, blank, blank, blank, blank")
	host.do("skip")
	r.press("host.results")
	r.Await(`document.querySelector(".report").innerText.includes("quokka")`)
	r.press("report.stays")
	r.seeRows("room Teams", "match Teams", "match Teams")
}

func TestAChallengeMarksLaterTriesAndAbandonedGames(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	id := desk.call("POST /challenges", fields{"word": "ox", "lives": 1}).ID
	visit := func(name string) seat {
		ticket := owner{t, s, ""}.call("POST /challenges/"+id+"/games", fields{"name": name})
		return seat{owner{t, s, ticket.Token}, ticket.Code}
	}
	visit("Ada").guess("z")
	visit("Ada").guess("o x")
	bo := visit("Bo")
	bo.call("DELETE /rooms/"+bo.code, nil)
	r := atDesk(t, testkit.Phone, desk)
	r.openRow("challenge", "Challenge")
	r.See("Ada\t✗ Not solved")
	r.See("Ada (try 2)\t✓ Solved")
	r.See("Bo\tLeft unfinished")
	r.see("challenge.first_stands")
	r.Audit("results-tries")
}

func TestNoEnglishOnTheDesk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk, earlier := newDesk(t, s), newDesk(t, s)
	r := newPseudoReader(t, s)
	r.Open(earlier.link())
	r.see("desk.empty")
	r.findNoEnglish("an empty desk")

	earlier.list("", "кот")
	desk.worksheet("Звери", "кот рысь", "pdf")
	desk.call("POST /challenges", fields{"word": "ёж"})
	desk.lostMatch("Урок", "выдра", "Аня")
	r.Open(desk.link())
	r.see("desk.earlier", "n", 1)
	r.answer("true")
	r.press("desk.replace")
	r.see("desk.replaced")
	r.press("desk.show_link")
	r.upload("стол", "кот")
	r.see("desk.file.other")
	r.findNoEnglish("a desk")
	r.upload("стол", downloaded(t, r.page, r.locale.Text("desk.download")))
	r.see("desk.loaded.known", "n", 4)
	r.press("desk.delete_named", "name", "Звери")
	r.fill("desk.search", "щщщ")
	r.see("desk.no_match")
	r.findNoEnglish("a deletion")
	r.press("undo.undo")
	r.see("undo.done", "name", "Звери")
	r.findNoEnglish("an undo")

	r.fill("desk.search", "")
	r.openRow("match", "Урок")
	r.see("report.replay")
	r.findNoEnglish("a match")
	r.Open(s.url + "/match/gone")
	r.see("desk.go")
	r.findNoEnglish("a match that has gone")
}

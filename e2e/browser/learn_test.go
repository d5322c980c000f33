//go:build linux

package browser

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

var frenchWeek = fields{"title": "Semaine 3", "lang": "fr", "entries": []fields{
	{"word": "élève", "hint": "pupil", "picture": "🎒", "reading": "ay-lev"},
	{"word": "anticonstitutionnellement", "hint": "in a way that goes against the constitution of the country"},
}}

func pupilOn(t *testing.T, screen testkit.Screen) *reader {
	t.Helper()
	return &reader{testkit.StartBrowser(t, screen), t, message.English}
}

// spell types into whatever has the focus, which must be the box for the answer.
func (r *reader) spell(text string) {
	r.t.Helper()
	r.Await(`document.activeElement.name === "answer" && document.activeElement.value === ""`)
	r.Type(text + kb.Enter)
}

func (r *reader) seeCard(text string) {
	r.t.Helper()
	r.Await(`document.querySelector(".face")?.innerText.replace(/\s+/g, " ").startsWith("` + text + `")`)
}

func TestCardsAreTurnedWithAClickerAndFitEveryScreen(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	list := newDesk(t, s).call("POST /lists", frenchWeek).ID
	for name, screen := range map[string]testkit.Screen{"phone": testkit.Phone, "projector": testkit.Projector} {
		r := pupilOn(t, screen)
		r.Open(s.url + "/cards/" + list)
		r.seeCard("élève")
		r.hides(">pupil<")
		r.Type(kb.PageDown)
		r.seeCard("élève ay-lev 🎒 pupil")
		r.Audit("a card on a " + name)
		r.Type(kb.PageDown + kb.PageDown)
		reload(r.page)
		r.seeCard("anticonstitutionnellement in a way")
		r.Await(faultsOfTheWall + ` === "" && !document.querySelector(".crowded")`)
		r.Photograph("a long card on a " + name)
		r.press("learn.next")
		r.see("learn.done", "n", 2)
		r.fill("learn.first", "meaning")
		r.Type(kb.PageUp + kb.PageUp)
		r.seeCard("🎒 pupil")
		r.hides("élève")
	}
}

func TestTheFrontPageLeadsToCardsAndSpellingOfABuiltinList(t *testing.T) {
	t.Parallel()
	s, r := newSite(t), pupilOn(t, testkit.Phone)
	r.Open(s.url)
	r.fill("choice.list", "es/animals")
	r.fill("learn.activity", "cards")
	r.press("home.play")
	r.seeCard("abeja")
	r.Open(s.url)
	r.fill("learn.activity", "spelling")
	r.press("home.play")
	r.Await(`document.querySelector(".meaning .emoji") && ` + testkit.Named("ñ"))
}

func TestAPupilSpellsAloneAndSeesWhatDiffered(t *testing.T) {
	t.Parallel()
	s, r := newSite(t), pupilOn(t, testkit.Phone)
	week := fields{"lang": "fr", "entries": frenchWeek["entries"].([]fields)[:1]}
	r.giveVoices(`[{name: "Amélie", lang: "fr-FR", localService: true}]`)
	r.Open(s.url + "/spell/" + newDesk(t, s).call("POST /lists", week).ID)
	r.See("pupil")
	r.Audit("a word to spell")
	r.hides("élève")
	r.press("learn.hear")
	r.Await(`window.said === "Amélie: élève"`)
	r.PressOn(`document.querySelector("[name=answer]")`)
	r.Type("elve" + kb.Enter)
	r.See("Mind the accent: “é”, not “e”.")
	reload(r.page)
	r.See("Add “è”.")
	r.Audit("a wrong answer")

	r.press("action.rematch")
	r.Await(`document.activeElement.name === "answer"`)
	r.Press("é")
	r.Type("l")
	r.Press("ê")
	r.press("learn.erase")
	r.Press("è")
	r.Type("ve")
	r.press("learn.check")
	r.see("status.won", "word", "élève (ay-lev)")
}

func TestWithNoClueAndNoVoiceAWordIsLookedAtCoveredAndTyped(t *testing.T) {
	t.Parallel()
	s, r := newSite(t), pupilOn(t, testkit.Desktop)
	r.giveVoices(`[]`)
	r.Open(s.url + "/spell/" + newDesk(t, s).call("POST /lists", withWords("rhythm", fields{})).ID)
	r.See("rhythm")
	r.press("learn.cover")
	r.hides("rhythm")
	r.spell("rhythm")
	r.see("status.won", "word", "rhythm")
}

func TestAJapaneseWordIsSaidByItsReadingAndShownAsItIsWritten(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	week := fields{"lang": "ja", "entries": []fields{{"word": "今日", "reading": "きょう"}}}
	link := s.url + "/spell/" + newDesk(t, s).call("POST /lists", week).ID
	hearer := pupilOn(t, testkit.Desktop)
	hearer.giveVoices(`[{name: "Kyoko", lang: "ja-JP", localService: true}]`)
	hearer.Open(link)
	hearer.Await(`window.said === "Kyoko: きょう"`)

	looker := pupilOn(t, testkit.Desktop)
	looker.giveVoices(`[]`)
	looker.Open(link)
	looker.Await(`document.querySelector(".peek .big-word")?.textContent === "今日"`)
	looker.press("learn.cover")
	looker.Press("今")
	reload(looker.page)
	looker.Await(`document.activeElement.value === "今" && !document.querySelector(".peek .big-word")`)
}

func TestEveryJapaneseKeyIsInReachOnASmallPhone(t *testing.T) {
	t.Parallel()
	s, r := newSite(t), pupilOn(t, pupilsPhone)
	week := fields{"lang": "ja", "entries": []fields{{"word": "消しゴム", "hint": "rubber"}}}
	r.Open(s.url + "/spell/" + newDesk(t, s).call("POST /lists", week).ID)
	r.See("rubber")
	r.Await(`(keys => keys.scrollHeight <= keys.clientHeight + 1 && getComputedStyle(keys).display === "flex")(
		document.querySelector(".accents"))`)
	r.Audit("Japanese keys")
	const isOnTop = `(el => {
		const {x, y, width, height} = el.getBoundingClientRect();
		return document.elementFromPoint(x + width / 2, y + height / 2) === el;
	})`
	for _, key := range []string{"firstChild", "lastChild"} {
		key = `document.querySelector(".accents").` + key
		r.Eval(key + `.scrollIntoView({block: "center"})`)
		r.Await(`[` + key + `, ...document.querySelector(".answer-form .inline").children].every(` + isOnTop + `)`)
	}
	for _, key := range []string{"消", "し", "ゴ", "ム"} {
		r.Press(key)
	}
	r.press("learn.check")
	r.see("status.won", "word", "消しゴム")
}

func TestAHalfTypedAnswerOutlastsAReloadButNotItsRound(t *testing.T) {
	t.Parallel()
	s := unlimitedSite(t)
	wall, host, _ := wallOf(t, s, fields{"activity": "spelling"}, 1)
	pupil := pupilOn(t, testkit.Phone)
	pupil.join(s, host.code, "Ines")
	wall.press("action.start")
	pupil.Await(`document.activeElement.name === "answer"`)
	pupil.Type("co")
	reload(pupil.page)
	pupil.Await(`document.activeElement.value === "co"`)

	pupil.Open(s.url)
	host.do("skip")
	host.do("next")
	pupil.Open(s.url + "/r/" + host.code)
	pupil.Await(`document.activeElement.name === "answer" && document.activeElement.value === ""`)
}

func TestASpellingRaceKeepsMisspellingsOffTheWallAndInTheResults(t *testing.T) {
	t.Parallel()
	s := unlimitedSite(t)
	wall, host, class := wallOf(t, s, fields{"activity": "spelling"}, 29)
	pupil := pupilOn(t, testkit.Phone)
	pupil.join(s, host.code, "Ines")
	wall.press("action.start")
	pupil.spell("kow")
	pupil.see("status.lost_wait")
	lookAtTheWall(t, wall.page, "spelling", ".question", 0.025)
	for i, other := range class {
		other.act(fields{"type": "answer", "answer": []string{"cow", "Kow", "cau"}[i%3]})
	}
	pupil.See("Write “c”, not “k”.")
	wall.see("wall.solved", "n", 10, "of", 30)
	wall.hides("kow")
	wall.press("action.next")
	pupil.spell("the erly bird catchs worms")
	host.do("skip")
	pupil.See("Add “a”.")
	pupil.Audit("a phrase compared")
	wall.press("wall.to_podium")
	wall.press("host.results")
	wall.press("learn.misspellings")
	wall.See("kow (11 times), cau (9 times)")
	wall.Audit("spelling results")
}

func TestAWholeClassSpellsOnTheProjector(t *testing.T) {
	t.Parallel()
	wall, _, _ := wallOf(t, newSite(t), fields{"activity": "spelling", "preset": "solo", "one_screen": true}, 0)
	wall.Await(`document.activeElement.name === "answer" && !document.querySelector(".lives").checkVisibility()`)
	wall.See("It gives us milk")
	wall.Photograph("class spelling")
	wall.spell("kou")
	wall.See("Write “w”, not “u”.")
	lookAtTheWall(t, wall.page, "class spelt", ".compared", 0)
}

func TestASpellingRaceNamesAWordThatItCouldNotAskFor(t *testing.T) {
	t.Parallel()
	desk := newDesk(t, newSite(t))
	race := withWords("rhythm yacht", fields{"preset": "race", "activity": "spelling"})
	status, reply := desk.request("POST /rooms", race)
	if status != http.StatusUnprocessableEntity || !strings.Contains(string(reply), "rhythm") {
		t.Errorf("a new room got %d: %s", status, reply)
	}
	room := desk.room("Spellings", "rhythm yacht", nil)
	status, reply = desk.request("PUT /rooms/"+room.code+"/setup", fields{"activity": "spelling"})
	if status != http.StatusUnprocessableEntity || !strings.Contains(string(reply), "2 words") {
		t.Errorf("new settings got %d: %s", status, reply)
	}
}

//go:build linux

package browser

import (
	"fmt"
	"strconv"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// newReader has a browser that is set to the locale's language.
func newReader(t *testing.T, screen testkit.Screen, locale *message.Locale) *reader {
	return &reader{testkit.StartBrowserIn(t, screen, locale.Tag()), t, locale}
}

// expect fails the test unless an expression has a value, as text.
func (r *reader) expect(expression, want string) {
	r.t.Helper()
	if got := r.Eval(expression); got != want {
		r.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// field returns an expression for the control with a name in its form.
func field(name string) string { return `document.querySelector("main [name=` + name + `]")` }

// refuseStorage makes the browser keep nothing for the pages that it opens from here on.
func (r *reader) refuseStorage() {
	const script = `for (const name of ["localStorage", "sessionStorage"]) {
		Object.defineProperty(window, name, {get() { throw new DOMException("refused", "SecurityError") }});
	}`
	params := cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	testkit.Must(chromedp.Call(r.Context, cdppage.AddScriptToEvaluateOnNewDocument, params))
}

func TestTheMenuOverridesTheBrowsersLanguage(t *testing.T) {
	t.Parallel()
	s, es := newSite(t), spanish(t)
	r := newReader(t, testkit.Phone, es)
	r.Open(s.url + "/challenge")
	r.see("challenge.lead")
	r.expect(menu+".ariaLabel", es.Text("site.language"))
	r.expect(field("lang")+`.querySelector("[value=de]").text`, "Alemán")
	const ownNames = `["en", "es"].map(tag => ` + menu + `.querySelector("[lang=" + tag + "]").text)`
	r.expect(ownNames, "English,Español")

	r.Open(s.url)
	r.switchTo(message.English)
	r.see("home.title")
	r.expect(ownNames, "English,Español")
	r.fill("home.code", "zzzzzz")
	r.press("join.join")
	r.see("room.not_found")

	// A page from the history must not pair its new shell with the catalog that it had.
	r.Eval("void setTimeout(() => history.back())")
	r.see("challenge.lead")
	r.awaitLanguage()
	r.expect(field("lang")+`.querySelector("[value=de]").text`, "German")

	r.Open(s.url + "/challenge")
	s.Kill()
	r.pick(es)
	r.see("error.unreachable")
	r.expect(menu+".value", "en")
	r.Audit("menu-offline")
	s.Start()
	reload(r.page)
	r.awaitLanguage()
}

func TestTheHeaderFitsEveryScreen(t *testing.T) {
	t.Parallel()
	const besideTheName = `(() => {
		const [name, globe, menu] = [".brand", ".locale svg", "#locale"].map(
			selector => document.querySelector(selector).getBoundingClientRect());
		return name.right <= menu.left && menu.right <= innerWidth && menu.top < name.bottom && globe.width > 0;
	})()`
	s, es := newSite(t), spanish(t)
	r := newReader(t, testkit.Phone, es)
	r.Open(s.url + "/list")
	r.awaitLanguage()
	for _, screen := range []testkit.Screen{testkit.Phone, {Width: 360, Height: 740}, testkit.Projector} {
		r.Do(chromedp.EmulateViewport(screen.Width, screen.Height))
		r.expect(besideTheName, "true")
		r.Audit(fmt.Sprint("header-", screen.Width))
	}
}

func TestTwoPupilsReadOneRoomInTwoLanguages(t *testing.T) {
	t.Parallel()
	s, es := newSite(t), spanish(t)
	host := newReader(t, testkit.Projector, message.English)
	ada, ines := newReader(t, testkit.Phone, message.English), newReader(t, testkit.Phone, es)
	host.paste(s, "otter")
	host.Open(s.url + "/host")
	host.press("preset.teams")
	host.fill("choice.list", host.Await(`document.querySelector("option[value^=saved]").value`))
	host.press("host.open")
	code := roomCode(host.page)
	ada.join(s, code, "Ada")
	ines.join(s, code, "Inés")

	// The host's half-made settings, and the open panel that they are in, come along.
	host.press("host.settings")
	host.fill("setup.time", "300")
	host.switchTo(es)
	host.press("host.save")
	host.Await(`!document.querySelector(".settings").open`)
	host.Audit("lobby-es")
	host.press("action.start")

	// Each learns of the other's move by their socket.
	ada.Press("Z")
	host.see("game.missed", "guess", "z")
	for _, r := range []*reader{ada, ines, host} {
		r.see("name.team", "number", 2)
		r.see("game.first_to", "n", 5)
	}
	for _, r := range []*reader{ada, ines} {
		r.see("news.shared.missed", "name", "Ada", "guess", "z")
		r.see("side.turn")
	}
	ines.see("status.your_turn")
	ada.see("status.their_turn", "name", "Team 2")
	host.Await(`document.querySelector(".clock").checkVisibility() && ` + menu + `.checkVisibility()`)
	host.Audit("teams-es")
	ines.Audit("turn-es")

	// A change of language in the middle of a turn keeps the seat and the turn.
	ines.switchTo(message.English)
	ines.see("status.your_turn")
	// The menu has the focus, where this letter would otherwise choose Español.
	ines.expect("document.activeElement.id", "locale")
	ines.Type("e")
	ines.see("news.shared.found", "name", "Inés", "guess", "e")
	host.see("news.shared.found", "name", "Inés", "guess", "e")
	ines.expect(menu+".value", "en")
}

func TestAChangeOfLanguageKeepsAPlaceInARoom(t *testing.T) {
	t.Parallel()
	s, es := newSite(t), spanish(t)
	r := newReader(t, testkit.Desktop, message.English)
	r.Open(s.url + "/host")
	r.press("preset.duel")
	r.press("setup.in_order")
	r.switchTo(es)
	r.expect(`[...document.querySelectorAll("input:checked")].map(el => el.name + " " + el.value)`,
		"preset duel,in_order on")
	r.press("host.open")
	code := roomCode(r.page)

	r.refuseStorage()
	r.Open(s.url + "/r/" + code)
	r.press("join.watch")
	r.see("join.watching")
	r.switchTo(message.English)
	r.see("join.watching")

	reload(r.page) // an ordinary reload carries nothing
	r.fill("join.nickname", "In")
	r.switchTo(es)
	r.press("join.join")
	r.see("join.you", "name", "In", "code", code)
	r.switchTo(message.English)
	r.see("join.you", "name", "In", "code", code)
}

func TestAChangeOfLanguageKeepsAGameUnderWay(t *testing.T) {
	t.Parallel()
	s, es := newSite(t), spanish(t)
	r := newReader(t, testkit.Phone, message.English)
	r.refuseStorage()
	r.paste(s, "otter")
	r.press("list.play")
	r.Press("Z")
	r.see("news.own.missed", "guess", "z")
	r.fill("game.whole_word", "otter")
	r.switchTo(es)
	r.see("news.own.missed", "guess", "z")
	r.press("game.guess")
	r.see("status.won", "word", "otter")
}

func TestAChangeOfLanguageKeepsAListsUnsavedEdits(t *testing.T) {
	t.Parallel()
	s, es := newSite(t), spanish(t)
	r := newReader(t, testkit.Desktop, message.English)
	r.refuseStorage()
	r.Open(s.url + "/list")
	r.fill("list.paste", "Week 3\notter;swims\nlynx;prowls")
	r.switchTo(es)
	r.press("list.read")
	r.see("list.saved", "n", 2)
	r.switchTo(message.English)
	r.see("list.saved", "n", 2)

	r.Fill("Word 2", "123")
	r.fill("list.title", "Wild")
	r.see("list.unsaved")
	r.switchTo(es)
	r.see("list.unsaved")
	r.see("notice.title", "text", `"Week 3"`)
	second := es.Text("list.word_n", "number", 2)
	r.expect(testkit.Named(second)+".value", "123")
	r.Fill(second, "vole")
	r.see("list.saved", "n", 2)

	private := r.Value(es.Text("list.private_link"))
	r.Open(s.url)
	r.Open(private)
	r.see("list.saved", "n", 2)
	r.expect(testkit.Named(second)+".value + "+field("title")+".value", "voleWild")
}

func TestAChangeOfLanguageKeepsTheMakersOptions(t *testing.T) {
	t.Parallel()
	s, es := newSite(t), spanish(t)
	r := newReader(t, testkit.Desktop, message.English)
	r.refuseStorage()
	r.Open(s.url + "/wordsearch")
	r.fill("choice.list", "typed")
	r.fill("maker.text", "cat\nox")
	r.press("maker.lowercase")
	r.press("maker.more")
	r.upload("step.txt", "##..\n####\n####\n")
	r.See("step.txt")
	const options = `new URLSearchParams(new FormData(document.querySelector("form")))`
	before := r.Eval(options)

	r.switchTo(es)
	r.See("step.txt")
	r.expect(options, before)
	r.Await(freshPreview)
	r.Audit("maker-es")
	r.press("maker.solve")
	r.see("solve.left", "n", 2)
	r.expect(`document.querySelectorAll("[role=gridcell]:not(.outside)").length`, "10")
}

func TestScriptsChoosePluralForms(t *testing.T) {
	t.Parallel()
	s, es := newSite(t), spanish(t)
	r := newReader(t, testkit.Desktop, message.English)
	clockAt := func(milliseconds int) string {
		return `import("/static/board.js").then(({clock}) => clock()).then(clock => {
			clock.update({phase: "playing", time_left_ms: ` + strconv.Itoa(milliseconds) + `});
			return clock.el.textContent;
		})`
	}
	text := func(call string) string { return `import("/static/text.js").then(({t, named}) => ` + call + `)` }
	r.Open(s.url)
	r.expect(clockAt(999), "1 second")
	r.expect(clockAt(1999), "2 seconds")
	r.expect(text(`t("no.such_text", {n: 1})`), "no.such_text")
	r.expect(text(`named("theme", "teapot")`), "Teapot")
	r.expect(text(`t("game.lives", {left: "{{.n}} $&", n: 7})`), "{{.n}} $& of 7 lives left")

	r.switchTo(es)
	r.expect(clockAt(999), es.Text("game.seconds", "n", 1))
	// Spanish has a form of its own for millions, which a catalog may leave out.
	for _, n := range []int{0, 2, 1_000_000} {
		r.expect(text(fmt.Sprintf(`t("game.seconds", {n: %d})`, n)), es.Text("game.seconds", "n", n))
	}
}

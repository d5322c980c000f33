//go:build linux

package browser

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// These journeys are in the pseudo-locale, whose every letter has an accent, on words and nicknames in Cyrillic.
// So plain Latin letters on a page are English that has gone past the catalog.

// newPseudoReader has a browser that asks for English, so a request that lacks the page's language shows too.
func newPseudoReader(t *testing.T, s site) *reader {
	r := &reader{testkit.StartBrowser(t, testkit.Desktop), t, message.Pseudo}
	r.Open(s.url)
	r.Eval(`fetch("/locale/` + message.Pseudo.Tag() + `", {method: "POST"})`)
	return r
}

// pageTexts gives a line for each text that a page shows or speaks, or has ready to.
const pageTexts = `(() => {
	const data = "script, noscript, time, #locale option, [name=page_locale] option, [name=list] optgroup option," +
		":is([name=lang], [name=encoding], [name=layout], .list-fields select:not([name])) option:not([value=''])";
	const texts = [...(window.questions ?? [])];
	for (const el of document.querySelectorAll("title, body *")) {
		if (el.matches(data)) continue;
		texts.push(...[...el.childNodes].filter(node => node instanceof Text).map(node => node.data));
		texts.push(...["alt", "title", "placeholder", "aria-label"].map(name => el.getAttribute(name)));
		for (const part of ["::before", "::after"]) {
			texts.push(...(getComputedStyle(el, part).content.match(/"[^"]*"/g) ?? []));
		}
		// The groups of built-in lists are named after languages.
		if (el.matches("optgroup:has([value^=saved])")) texts.push(el.label);
		if (el.matches(".sign")) texts.push([...el.children].map(tile => tile.dataset.letter).join(""));
		if (el.matches("[type=file]") && el.offsetWidth > 1) texts.push("the browser's own button for files");
		if (el.matches("form") && !el.noValidate) texts.push("the browser's own complaints about a form");
		if (el.validity?.customError) texts.push(el.validationMessage);
	}
	return texts.filter(Boolean).join("\n");
})()`

var (
	// notLanguage matches the site's address, room codes and their halves, and the names of encodings.
	notLanguage = regexp.MustCompile(`school\.test|\b[B-DF-HJ-NP-TV-Z]{3}(?:[B-DF-HJ-NP-TV-Z]{3})?\b|windows-\d+`)
	// One plain letter is a column, a compass point or the x of a size.
	plainWord = regexp.MustCompile(`[A-Za-z]{2,}`)
)

// findNoEnglish fails the test for each text with plain letters, other than the data that is named.
func (r *reader) findNoEnglish(state string, data ...string) {
	r.t.Helper()
	texts := r.Eval(pageTexts)
	if !strings.Contains(texts, r.locale.Text("site.name")) {
		r.t.Fatalf("%s: the page is not in the pseudo-locale:\n%s", state, texts)
	}
	for text := range strings.Lines(texts) {
		rest := notLanguage.ReplaceAllString(text, "")
		for _, datum := range data {
			rest = strings.ReplaceAll(rest, datum, "")
		}
		if plainWord.MatchString(rest) {
			r.t.Errorf("%s has %q", state, strings.TrimSpace(text))
		}
	}
}

// answer replies to every question that the page asks from here on, and keeps the questions for findNoEnglish.
func (r *reader) answer(reply string) {
	r.Eval(`(window.questions = [], window.confirm = question => (questions.push(question), ` + reply + `))`)
}

func TestNoEnglishWhenPlayingAlone(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	r := newPseudoReader(t, s)
	r.Open(s.url)
	r.press("join.join")
	r.Await(`document.querySelector("[name=code]").validationMessage === "` + r.locale.Text("form.required") + `"`)
	r.findNoEnglish("the front page")
	r.fill("home.code", "zzzzzz")
	r.press("join.join")
	r.see("room.not_found")
	r.findNoEnglish("a wrong code")

	r.fill("choice.list", "ru/animals")
	r.press("home.play")
	r.Press("Ъ")
	r.see("news.own.missed", "guess", "ъ")
	r.press("action.hint")
	r.see("news.own.hinted")
	r.findNoEnglish("a game")
	r.Type("q")
	r.Await(`document.querySelector(".news strong")`)
	r.findNoEnglish("a refused guess")
	r.press("action.resign")
	r.press("review.title")
	r.see("review.verdict")
	r.findNoEnglish("a review")
	s.Kill()
	r.see("error.offline")
	r.findNoEnglish("a lost connection")
	s.Start()

	r.Open(s.url)
	r.fill("choice.opponent", "easy")
	r.press("home.play")
	r.see("name.bot", "level", r.locale.Text("name.level.easy"))
	r.findNoEnglish("a duel with a bot")

	for path, id := range map[string]string{
		"/nowhere":        "error.no_page",
		"/play/BCDFGH":    "error.game_gone",
		"/r/BCDFGH":       "room.not_found",
		"/host/BCDFGH#x":  "room.not_found",
		"/list/gone":      "desk.gone.list",
		"/practise/gone":  "desk.gone.list",
		"/challenge/gone": "desk.gone.challenge",
		"/desk#gone":      "desk.bad_link",
		"/p/gone":         "desk.gone.puzzle",
	} {
		r.Open(s.url + path)
		r.see(id)
		r.findNoEnglish(path)
	}
}

func TestNoEnglishInLists(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	r := newPseudoReader(t, s)
	r.Open(s.url + "/list")
	r.see("list.drop")
	r.findNoEnglish("the upload page")
	r.upload("книга", "%PDF-1.4")
	r.see("read.pdf")
	r.findNoEnglish("a refused file")

	// In windows-1251: a title, two words with hints, and the first of them again.
	r.upload("звери", "\xd3\xf0\xee\xea 3\n"+
		"\xea\xee\xf2;\xeb\xee\xe2\xe8\xf2 \xec\xfb\xf8\xe5\xe9\n"+
		"\xe2\xfb\xe4\xf0\xe0;\xef\xeb\xe0\xe2\xe0\xe5\xf2 \xe2 \xf0\xe5\xea\xe5\n"+
		"\xea\xee\xf2;\xeb\xee\xe2\xe8\xf2 \xec\xfb\xf8\xe5\xe9\n")
	r.see("notice.encoding", "encoding", "windows-1251")
	r.see("list.bring_back")
	r.answer("false")
	r.press("link.copy")
	r.findNoEnglish("the editor with notices")
	r.Fill(r.locale.Text("list.word_n", "number", 2), "123")
	r.see("list.unsaved")
	r.fill("list.encoding", "utf-8")
	r.findNoEnglish("a word that cannot be saved")
	r.press("list.remove_n", "number", 2)
	r.see("list.saved", "n", 1)

	r.Open(r.Value(r.locale.Text("list.practise_link")))
	r.fill("game.whole_word", "кот")
	r.press("game.guess")
	r.see("status.finished", "won", 1, "played", 1)
	r.findNoEnglish("the end of practice")
	r.Open(s.url)
	r.see("home.desk")
	r.findNoEnglish("the front page with a list")
}

func TestNoEnglishInARace(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, pupil := newPseudoReader(t, s), newPseudoReader(t, s)
	host.paste(s, "кот\nрысь")
	host.Open(s.url + "/host")
	host.fill("choice.list", host.Await(`document.querySelector("option[value^=saved]").value`))
	host.fill("setup.length", "whole_list:1")
	host.fill("setup.time", "300")
	host.press("setup.in_order")
	host.findNoEnglish("the room's setup")
	host.press("host.open")
	code := roomCode(host.page)
	host.see("status.await_players")
	host.findNoEnglish("an empty lobby")

	pupil.Open(s.url + "/r/" + code)
	pupil.fill("join.nickname", " ")
	pupil.press("join.join")
	pupil.see("match.nickname_length", "most", 24)
	pupil.findNoEnglish("a refused nickname")
	pupil.press("join.watch")
	pupil.see("join.watching")
	pupil.findNoEnglish("a spectator's lobby")
	pupil.join(s, code, "Аня")
	pupil.findNoEnglish("a pupil's lobby")

	host.answer("false")
	host.press("action.lock")
	host.see("host.locked", "n", 1)
	choosePlayerIn(host, "Аня")
	host.press("side.remove", "name", "Аня")
	host.findNoEnglish("a locked lobby")
	host.press("action.start")
	host.press("wall.show_table")
	pupil.Press("К")
	host.see("side.progress", "found", 1, "of", 3, "n", 0)
	host.press("action.end")
	host.findNoEnglish("the projector in a round")
	pupil.answer("false")
	pupil.press("action.leave")
	pupil.findNoEnglish("a phone in a round")
	pupil.Press("О")
	pupil.Press("Т")
	host.see("side.solved")
	host.findNoEnglish("the projector between words")
	pupil.findNoEnglish("a phone between words")
	pupil.see("game.word_of", "number", 2, "rounds", 2)
	pupil.press("action.resign")
	host.press("host.results")
	host.see("report.replay")
	host.findNoEnglish("the report")
	pupil.see("status.finished", "won", 1, "played", 2)
	pupil.findNoEnglish("a phone at the end")

	host.answer("true")
	host.press("host.more")
	host.press("host.close")
	leaveTheUndo(s, host.page)
	pupil.see("room.closed")
	pupil.findNoEnglish("a closed room")
}

func TestNoEnglishWithTeams(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, pupil := newPseudoReader(t, s), newPseudoReader(t, s)
	host.Open(s.url + "/host")
	host.press("preset.teams")
	host.fill("choice.list", "ru/animals")
	host.fill("setup.length", "points:3")
	host.press("host.open")
	code := roomCode(host.page)
	pupil.Open(s.url + "/r/" + code)
	pupil.see("report.team")
	pupil.findNoEnglish("the choice of a team")
	pupil.join(s, code, "Аня")
	host.press("side.all")
	host.press("host.seat_bot")
	host.see("host.joined", "n", 2)
	host.press("action.start")
	pupil.see("status.your_turn")
	pupil.findNoEnglish("a pupil's turn")
	host.Await(`document.querySelector(".teams .turn")`)
	host.findNoEnglish("the projector with teams")
	host.answer("true")
	host.press("action.skip")
	host.Await(`document.querySelector(".answer")`)
	host.press("action.end")
	host.press("host.results")
	host.see("report.pupils")
	host.findNoEnglish("the teams' report")
}

func TestNoEnglishInWordSearches(t *testing.T) {
	t.Parallel()
	const directions = "e,s,se" // as they are typed in any language
	s := newSite(t)
	r := newPseudoReader(t, s)
	r.Open(s.url + "/wordsearch")
	r.fill("choice.list", "typed")
	r.see("maker.type_some")
	r.findNoEnglish("the maker with no words", directions)
	r.fill("maker.text", "кот\nвыдра")
	r.fill("maker.count", "9")
	r.see("puzzle.took_all", "n", 2)
	r.Await(freshPreview)
	r.findNoEnglish("the maker with a notice", directions)
	r.fill("maker.copies", "61")
	r.see("request.too_high", "field", r.locale.Text("field.copies"), "limit", 60)
	r.findNoEnglish("too many copies", directions)
	r.fill("maker.copies", "")
	r.press("maker.more")
	r.fill("maker.size", "4")
	r.Await(`document.querySelector(".problem p").textContent.includes("4x4")`)
	r.findNoEnglish("too small a grid", directions)

	r.fill("maker.size", "")
	r.fill("maker.text", "кот")
	r.fill("maker.count", "")
	r.fill("maker.secrets", "сом")
	r.fill("maker.grid", "кот\nааа\nсом")
	r.press("maker.solve")
	r.see("solve.left", "n", 1)
	r.findNoEnglish("a puzzle")
	r.Eval(`document.querySelector("[role=gridcell]").focus()`)
	r.Type("\r")
	r.findNoEnglish("a selection that has begun")
	r.Type("\r")
	r.see("solve.nothing")
	r.Type("\r" + kb.ArrowRight + kb.ArrowRight + "\r")
	r.see("solve.done")
	r.findNoEnglish("a solved puzzle")
}

func TestNoEnglishInChallenges(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	r := newPseudoReader(t, s)
	r.Open(s.url + "/challenge")
	r.fill("challenge.secret", "123")
	r.press("challenge.make")
	r.Await(`document.querySelector(".problem p")`)
	r.findNoEnglish("a refused secret")
	r.fill("challenge.secret", "ёж")
	r.fill("host.secret_hint", "колючий")
	r.press("challenge.make")
	r.see("challenge.nobody")
	r.findNoEnglish("no results")
	link, results := r.Value(r.locale.Text("challenge.link")), r.Eval("location.href")

	for _, nickname := range []string{"Аня", "Боря"} {
		r.Open(link)
		r.fill("join.nickname", nickname)
		r.findNoEnglish("an invitation")
		r.press("home.play")
		r.Press("Ж")
		r.see("news.own.found", "guess", "ж")
	}
	r.press("action.resign")
	r.see("dare.back")
	r.findNoEnglish("the end of a challenge")
	r.Open(results)
	r.see("challenge.playing")
	r.see("side.out")
	r.findNoEnglish("the results")
}

func TestNoEnglishInAClass(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	r := newPseudoReader(t, s)
	r.Open(s.url + "/class")
	r.fill("teach.name", "4Б")
	r.fill("teach.names", "Аня, Боря")
	r.findNoEnglish("a new class")
	r.press("teach.make")
	r.press("teach.open_picking")
	code := r.Await(`document.querySelector(".class-code .code") && location.pathname.split("/").pop()`)
	r.Press("Аня")
	r.see("teach.erase_pupil")
	r.findNoEnglish("the pupils", code[:4], code[4:])
	r.Open(s.url + "/k/" + code)
	r.see("me.tap_name")
	r.findNoEnglish("picking")
	r.answer("true")
	r.Press("Аня")
	r.see("me.nothing")
	r.findNoEnglish("a pupil's page")
	r.press("me.change")
	r.see("me.someone_else")
	r.findNoEnglish("a shared tablet")
}

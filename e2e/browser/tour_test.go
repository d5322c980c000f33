//go:build linux

package browser

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// German has the longest words, Arabic is mirrored, and Japanese has no spaces to break at.
var toured = flag.String("languages", "de,ar,ja", "the `TAGS` of the languages whose pages are toured")

func localeNamed(t *testing.T, tag string) *message.Locale {
	t.Helper()
	locale, found := message.Find(tag)
	if !found {
		t.Fatalf("there is no catalog for %s", tag)
	}
	return locale
}

// faultsOfThePage names what is wider than the screen or than its own button.
const faultsOfThePage = `(() => {
	const faults = [], root = document.documentElement;
	if (root.scrollWidth > root.clientWidth) faults.push("the page is wider than the screen");
	for (const el of document.querySelectorAll(".button, .pill, .door, summary, h1, h2")) {
		if (el.checkVisibility() && el.clientWidth > 1 && el.scrollWidth > el.clientWidth + 1) faults.push(el.textContent + " overflows");
	}
	return faults.join("; ");
})()`

// look waits for an element, and checks that the page fits its screen.
func (r *reader) look(name, sign string) {
	r.t.Helper()
	r.Await(`document.querySelector("` + sign + `")?.checkVisibility()`)
	if faults := r.Eval(faultsOfThePage); faults != "" {
		r.t.Errorf("%s: %s", name, faults)
	}
	r.Photograph(r.locale.Tag() + "-" + name)
}

func TestEveryScreenFitsItsLanguage(t *testing.T) {
	t.Parallel()
	for tag := range strings.SplitSeq(*toured, ",") {
		t.Run(tag, func(t *testing.T) {
			t.Parallel()
			s := unlimitedSite(t)
			desk := newDesk(t, s)
			list := desk.farmList(8)
			class := desk.register("POST /classes", fields{"name": "4B", "pupils": firstNames})
			terms := fields{"saved": list, "activities": []string{"cards", "hangman", "wordsearch", "spelling"}, "due": "2099-01-05"}
			desk.call("POST /classes/"+class.ID+"/assignments", terms)

			r := newReader(t, pupilsPhone, localeNamed(t, tag))
			tourAsPupil(r, s, class.Pupils[0].Token)
			tourAsTeacher(r, desk, list, class.ID)
			tourTheWall(r, desk, list)
		})
	}
}

func tourAsPupil(r *reader, s site, token string) {
	r.Open(s.url)
	r.look("phone-home", ".hero")
	r.expect(`document.dir`, r.locale.Direction())
	r.expect(field("list")+".value", r.locale.Tag()+"/animals")
	r.expect(field("list")+".options[0].lang", r.locale.Tag())
	r.see("site.translated")

	r.Open(s.url + "/me#" + token)
	r.look("phone-me", ".tile")
	r.openTile("hangman")
	r.Await(`document.querySelector(".keys button")`)
	r.Type("z")
	r.look("phone-game", ".news bdi[lang=es]")
	r.expect(`document.querySelector(".letters").dir + document.querySelector(".letters").lang`, "ltres")
	r.press("action.resign")
	r.look("phone-lost", ".status bdi[lang=es]")
	r.Open(s.url + "/me")
	r.openTile("spelling")
	r.spell(r.askedFor() + "s")
	r.look("phone-spelling", ".compared")
	r.Open(s.url + "/me")
	r.openTile("cards")
	r.look("phone-cards", ".face")
	r.Open(s.url + "/me")
	r.openTile("wordsearch")
	r.look("phone-search", ".items bdi")
}

func tourAsTeacher(r *reader, desk owner, list, class string) {
	url := desk.site.url
	r.Open(desk.link())
	for _, screen := range []testkit.Screen{pupilsPhone, testkit.Projector} {
		r.Do(chromedp.EmulateViewport(screen.Width, screen.Height))
		for _, stop := range [][3]string{
			{"desk", "/desk", ".things li"},
			{"list", "/list/" + list, ".word-box"},
			{"class", "/class/" + class, ".knows td"},
			{"assignments", "/class/" + class + "?assign", ".assignment"},
			{"host", "/host", "form select"},
			{"maker", "/wordsearch", ".sheet:not(.stale)"},
		} {
			r.Open(url + stop[1])
			r.look(fmt.Sprint(screen.Width, "-", stop[0]), stop[2])
		}
	}
}

func tourTheWall(r *reader, desk owner, list string) {
	setup := fields{"saved": list, "preset": "race", "rounds": 1, "in_order": true, "manual_pace": true, "hints": "shown"}
	host := seat{desk, desk.call("POST /rooms", setup).Code}
	var class []seat
	for _, name := range firstNames {
		class = append(class, host.admit(name))
	}
	look := func(state, sign string) {
		r.t.Helper()
		lookAtScreens(r.t, r.page, walls[:1], r.locale.Tag()+"-"+state, sign, 0.025)
	}
	r.Open(desk.site.url + "/host/" + host.code)
	r.Await(`document.querySelectorAll(".roster .chip").length === 30`)
	look("lobby", ".roster")
	r.expect(`(([a, b]) => a.offsetLeft < b.offsetLeft)(document.querySelectorAll(".invitation .code span:not(.unseen)"))`, "true")
	host.do("start")
	for _, pupil := range class[:5] {
		pupil.guess("vaca")
	}
	look("race", ".leaders li")
	host.do("skip")
	look("reveal", ".answer")
	r.press("wall.to_podium")
	look("podium", ".podium li")
}

func TestAThemeIsPlayedWithCluesInAnotherLanguage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	r := newReader(t, pupilsPhone, message.English)
	r.Open(s.url)
	r.Await(`document.querySelector(".list-fields [hidden]")`) // the everyday words are no theme
	r.fill("choice.list", "es/school")
	r.fill("choice.hint_lang", "uk")
	r.fill("choice.list", "es/clothes")
	r.fill("learn.activity", "cards")
	r.switchTo(spanish(t))
	r.Await(field("list") + `.value === "es/clothes:uk"`)
	r.press("home.play")
	r.press("learn.turn")
	r.seeCard("abrigo 🧥 пальто")

	r.Open(s.url + "/host")
	r.fill("choice.hint_lang", "en")
	r.press("host.open")
	host := seat{r.ownDesk(s), roomCode(r.page)}
	_, view := host.request("GET /rooms/"+host.code, nil)
	if !strings.Contains(string(view), `"title":"Animales · Animals"`) || !strings.Contains(string(view), `"hints":"shown"`) {
		t.Errorf("the room is %s", view)
	}

	kept := host.call("POST /worksheets", fields{"list": "en/food:ar", "keep": true, "format": "json"})
	r.Open(s.url + "/wordsearch?from=worksheets/" + kept.ID)
	r.Await(field("list") + `.value === "en/food:ar"`)
	r.expect(field("clues")+".checked", "false")
	r.fill("choice.hint_lang", "")
	r.fill("choice.hint_lang", "uk")
	r.Await(field("clues") + ".checked")
	r.fill("choice.list", "en")
	r.Await("!" + field("clues") + ".checked")
	r.Open(s.url + "/wordsearch?list=es/animals:en")
	r.Await(field("clues") + ".checked")
}

func TestAPhoneHasRoomForAPictureClueAndALongAnswer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk, r := newDesk(t, s), newReader(t, pupilsPhone, spanish(t))
	start := func(hint string, setup fields) {
		t.Helper()
		setup["entries"] = []fields{{"word": "rhinoceros", "hint": hint}}
		setup["title"], setup["preset"], setup["hints"], setup["lang"] = "Zoo", "race", "shown", "en"
		host := seat{desk, desk.call("POST /rooms", setup).Code}
		r.join(s, host.code, "Ada")
		host.do("start")
	}
	start("🦏", fields{})
	r.Await(`document.querySelector(".clue .emoji")?.offsetHeight > 40`)
	r.expect(`document.querySelector(".clue .hint").textContent`, "")
	r.look("picture-clue", ".clue")
	r.expect(`document.querySelector(".clue .unseen").textContent`, r.locale.Text("game.hint")+": ")

	for _, wide := range []string{"🦄 + 🐘 = ?", "🦄🐘🦛🐃"} {
		start(wide, fields{})
		r.Await(`document.querySelector(".clue .hint bdi")?.textContent === "` + wide + `"`)
	}

	start("🦏", fields{"activity": "spelling"})
	r.fill("learn.answer", "rhinoceros")
	r.expect(`(box => box.scrollWidth <= box.clientWidth)(`+field("answer")+`)`, "true")
	r.expect(field("answer")+`.lang + document.querySelector(".checking").closest("[lang]").lang`, "enes")
	r.look("long-answer", ".checking")
}

func TestATranslationIsMarkedWithItsLanguageWhereverItShows(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	r := newReader(t, pupilsPhone, message.English)
	seeUkrainianIn := func(places ...string) {
		t.Helper()
		for _, place := range places {
			r.Await(`/\p{Script=Cyrillic}/u.test(document.querySelector("` + place + ` [lang=uk]")?.textContent)`)
		}
	}
	r.Open(s.url + "/cards?list=es/clothes:uk")
	r.press("learn.turn")
	seeUkrainianIn(".face", "#spoken")
	r.Await(`document.querySelector("#spoken [lang=es]")?.textContent === "abrigo"`)

	desk := newDesk(t, s)
	for activity, place := range map[string]string{"": ".clue", "spelling": ".meaning"} {
		setup := fields{"list": "es/clothes:uk", "preset": "race", "hints": "shown", "manual_pace": true}
		if activity != "" {
			setup["activity"] = activity
		}
		host := seat{desk, desk.call("POST /rooms", setup).Code}
		r.join(s, host.code, "Ada")
		host.do("start")
		seeUkrainianIn(place, "#spoken")
	}

	puzzle := desk.call("POST /puzzles", fields{"list": "es/clothes:uk", "clues": true, "count": 5})
	r.Open(s.url + "/p/" + puzzle.ID)
	seeUkrainianIn(".items")

	r.Open("file://" + exportedList(t, "es/clothes", "page.html", "--hint-lang", "uk"))
	for activity, place := range map[string]string{"hangman": ".clue", "spelling": ".meaning"} {
		r.openTile(activity)
		seeUkrainianIn(place)
		r.press("me.back")
	}
	r.openTile("wordsearch")
	r.Await(`document.querySelector(".items .emoji + bdi[lang=es]")`)
}

func TestAVisitorGetsTheirOwnListsPaperAndTexts(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for browsers, want := range map[string]string{
		"es-MX": "es es/animals letter", "es-ES": "es es/animals a4", "fi-FI": "en fi/animals a4",
		"ja,en-US,en": "ja ja/animals a4",
	} {
		p := testkit.StartBrowserIn(t, testkit.Desktop, browsers)
		p.Open(s.url + "/wordsearch")
		got := p.Await(`[document.documentElement.lang, ` + field("list") + `.value, ` + field("paper") + `.value].join(" ")`)
		if got != want {
			t.Errorf("%s gets %s, want %s", browsers, got, want)
		}
		if texts := p.Eval(`fetch("/static/catalog.js").then(reply => reply.text())`); strings.Contains(texts, "Galgen") {
			t.Errorf("%s gets German texts too", browsers)
		}
	}
}

//go:build linux

package browser

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

var pupilsPhone = testkit.Screen{Width: 360, Height: 640}

// doubleTap presses a control, and the same spot again once the page has answered. The second tap's clock is
// the page's own, so that a slow machine cannot stretch the gap.
func (r *reader) doubleTap(name, answered string) {
	r.t.Helper()
	r.Await(testkit.Named(name))
	time.Sleep(700 * time.Millisecond)
	r.Eval(`(window.realNow = Date.now, ((at) => (Date.now = () => at))(Date.now()))`)
	x, y := r.Middle(testkit.Named(name))
	r.PressAt(x, y)
	r.Await(answered)
	r.Eval(`(window.landed = [], addEventListener("click", (e) => landed.push(e.target.closest("button, a")?.innerText ?? "")))`)
	r.PressAt(x, y)
	if landed := r.Eval(`(Date.now = realNow, landed.join(""))`); landed != "" {
		r.t.Errorf("the second tap on %s lands on %s", name, landed)
	}
}

func TestADoubleTapSkipsNoWord(t *testing.T) {
	t.Parallel()
	r, _, class := wallOf(t, unlimitedSite(t), nil, 1)
	r.doubleTap("Start", `document.querySelector(".question .letter")`)
	class[0].guess("cow")
	r.doubleTap("Next word", `document.querySelectorAll(".question .word").length === 5`)
	r.doubleTap("Pause", testkit.Named("Go on"))
}

func TestAHintSaysItsPriceAndADoubleTapPaysItOnce(t *testing.T) {
	t.Parallel()
	r, s := uploadingOn(t, pupilsPhone)
	r.paste(s, "abcdefz")
	r.fill("choice.lives", "3")
	r.press("list.play")
	r.doubleTap("A letter, for a life", `document.body.innerText.includes("2 of 3 lives")`)
	r.press("action.buy_letter")
	r.See("1 of 3 lives")
	r.Await(`!` + testkit.Named("A letter") + ` && !` + testkit.Named("Hint"))
	r.Type("defz")
	r.doubleTap("C", `document.body.innerText.includes("You got it")`)
	r.press("review.title")
	r.Await(`document.querySelector(".review li")`)
	r.Audit("a review")
	r.press("action.rematch")
	r.Await(`document.querySelector(".game").dataset.phase === "playing" && document.querySelector(".review")`)
	r.press("review.close")
	r.Await(`!document.querySelector(".review")`)
}

func TestAllThatAGuessNeedsFitsAPhone(t *testing.T) {
	t.Parallel()
	const outOfSight = `[...document.querySelectorAll(".figure svg, .clue > *, .letter, .keys button, .game .actions .button")]
		.filter((el) => el.checkVisibility() && (el.getBoundingClientRect().bottom > innerHeight || el.getBoundingClientRect().right > innerWidth))
		.map((el) => el.className + el.textContent).join() + [...document.querySelectorAll(".fitted, .keys")]
		.filter((el) => el.scrollHeight > el.clientHeight + 1).map((el) => el.className).join()`
	s := unlimitedSite(t)
	for i, entry := range []fields{
		{"word": "the early bird catches worms", "hint": "A saying about getting up in good time", "picture": "🐦"},
		{"word": "через тернии к далёким звёздам", "hint": "through hardships to the stars", "picture": "⭐"},
		{"word": "안녕하세요", "hint": "hello", "picture": "👋"},
		{"word": "ありがとう", "hint": "thank you", "picture": "🙏"},
	} {
		for _, hints := range []string{"shown", "request"} {
			desk := newDesk(t, s)
			setup := fields{"preset": "race", "entries": []fields{entry}, "hints": hints, "native_letters": true,
				"title": "Week 12: sayings and greetings", "theme": "balloons", "seconds": 300}
			host := seat{desk, desk.call("POST /rooms", setup).Code}
			r := newReader(t, pupilsPhone, message.English)
			r.join(s, host.code, "Anne-Sophie")
			host.do("start")
			r.Await(`document.querySelector(".figure svg") && document.querySelector(".letter")`)
			if cut := r.Eval(outOfSight); cut != "" {
				t.Errorf("%s, hints %s: %s is out of sight", entry["word"], hints, cut)
			}
			r.Photograph(fmt.Sprint("phone ", i, " ", hints))
		}
	}
}

func TestReadingAidsLastAndAFontLoadsOnlyWhenItIsChosen(t *testing.T) {
	t.Parallel()
	const hasFont = `performance.getEntriesByType("resource").some((e) => e.name.includes("andika"))`
	r, s := uploadingOn(t, pupilsPhone)
	r.paste(s, "agua - water")
	r.press("list.play")
	r.Await(`document.querySelector(".keys button")?.textContent === "A" && !` + hasFont)
	r.PressOn(`document.querySelector(".aids summary")`)
	r.See("Larger text")
	r.Eval(`document.querySelectorAll(".aids input").forEach((box) => box.click())`)
	r.Eval(`(menu => (menu.value = "azerty", menu.dispatchEvent(new Event("change", {bubbles: true}))))(document.querySelector(".aids select"))`)
	reload(r.page)
	r.Await(`document.querySelector(".key-row")?.textContent === "azertyuiop" && document.fonts.check("16px Andika") && ` + hasFont)
	r.expect(`getComputedStyle(document.documentElement).fontSize`, "19.2px")
	r.Audit("with the reading aids")
}

func TestAWideGridIsPannedAndZoomedWithReadableLetters(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	setup := fields{"text": "cat\tit purrs", "size": "30x4", "directions": "e", "clues": true, "shape": "heart"}
	id := newDesk(t, s).call("POST /puzzles", setup).ID
	r := newReader(t, pupilsPhone, message.English)
	r.Open(s.url + "/p/" + id)
	r.See("it purrs (3)")
	const size = `parseFloat(getComputedStyle(document.querySelector("[role=gridcell]")).fontSize)`
	r.Await(size + ` >= 16 && document.querySelector("[role=gridcell][tabindex='0']").textContent !== ""`)
	r.Audit("a wide grid")
	x, y := r.Middle(`document.querySelector(".grid-frame")`)
	r.Swipe(x+100, y, -250)
	r.Await(`document.querySelector(".grid-frame").scrollLeft > 100 && !document.querySelector(".ring")`)
	r.press("solve.zoom_in")
	r.press("solve.zoom_in")
	r.Await(size + ` >= 19`)
}

func TestAPhraseKeepsItsSpacesInAChallengesResultsAndADeadLinkSaysSo(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	id := desk.call("POST /challenges", fields{"word": "ox on"}).ID
	ticket := desk.call("POST /challenges/"+id+"/games", fields{"name": "Ada"})
	seat{owner{t, s, ticket.Token}, ticket.Code}.guess("o x n")
	r := atDesk(t, pupilsPhone, desk)
	r.Open(s.url + "/challenge/" + id)
	r.See(strings.Join([]string{"o", "x", "\u2003", "o", "n"}, "\u00a0"))
	desk.call("DELETE /challenges/"+id, nil)
	r.Open(s.url + "/c/" + id)
	r.see("desk.gone.challenge")
	r.Await(`!document.querySelector("main input")`)
}

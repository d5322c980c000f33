//go:build linux

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/testkit"
)

var firstNames = strings.Fields(`Ava Noah Mohammed Charlotte Christopher Konstantinos Maximilian Theodore Isabella Zoë
	Yoshitaka Harshitha Rakshit Supaporn Mahboob Nazish Ufuk Randy Jesus Fanny Oluwaseun Siobhán Nguyễn Björn
	Anne-Sophie D'Angelo Екатерина فاطمة 美咲 Li`)

var walls = []testkit.Screen{testkit.Projector, testkit.Desktop, {Width: 1920, Height: 1080}}

// faultsOfTheWall names what scrolls, is cut off, is covered or breaks over two lines.
const faultsOfTheWall = `(() => {
	const faults = [], root = document.documentElement;
	if (root.scrollHeight > innerHeight || document.body.scrollHeight > innerHeight) faults.push("the page scrolls");
	const shown = (selector) => [...document.querySelectorAll(selector)].filter((el) => el.checkVisibility());
	for (const box of shown(".fitted, .stage, .game, .keys, .top")) {
		if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1) faults.push(box.className + " overflows");
	}
	for (const el of shown(".chip, .code, .letter, .keys button, .controls .button, .controls summary")) {
		const b = el.getBoundingClientRect(), top = document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2);
		if (!el.contains(top) || b.bottom > innerHeight || b.right > innerWidth) faults.push(el.textContent + " is hidden");
		if (el.matches(".chip") && b.height > 2 * parseFloat(getComputedStyle(el).fontSize)) faults.push(el.textContent + " breaks");
	}
	return faults.join("; ");
})()`

// lookAtTheWall checks a state at every size. Each name must have at least a share of the screen's height.
func lookAtTheWall(t *testing.T, p *page, state, sign string, share float64) {
	t.Helper()
	lookAtScreens(t, p, walls, state, sign, share)
}

func lookAtScreens(t *testing.T, p *page, screens []testkit.Screen, state, sign string, share float64) {
	t.Helper()
	p.Await(`document.querySelector("` + sign + `")?.checkVisibility()`)
	for _, screen := range screens {
		p.Do(chromedp.EmulateViewport(screen.Width, screen.Height))
		p.Eval(`Promise.all(document.getAnimations().map((a) => a.finish())) &&
			new Promise((go) => setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(go)), 100))`)
		name := fmt.Sprintf("wall %s %d", state, screen.Width)
		if faults := p.Eval(faultsOfTheWall); faults != "" {
			t.Errorf("%s: %s", name, faults)
		}
		const smallest = `Math.min(...[...document.querySelectorAll(".chip")].filter((el) => el.checkVisibility())
			.map((el) => parseFloat(getComputedStyle(el).fontSize) / innerHeight))`
		if p.Eval(fmt.Sprint(smallest, " >= ", share)) != "true" {
			t.Errorf("%s: a name has only %s of the height", name, p.Eval(smallest))
		}
		p.Photograph(name)
	}
}

func wallOf(t *testing.T, s site, settings fields, pupils int) (*reader, seat, []seat) {
	desk := newDesk(t, s)
	setup := fields{
		"title": "Week 12: at the farm", "preset": "race", "whole_list": true, "in_order": true, "manual_pace": true,
		"hints": "shown", "theme": "balloons", "entries": []fields{
			{"word": "cow", "hint": "It gives us milk", "picture": "🐄"},
			{"word": "the early bird catches worms", "hint": "A saying about getting up in good time"},
		},
	}
	for name, value := range settings {
		setup[name] = value
	}
	host := seat{desk, desk.call("POST /rooms", setup).Code}
	var class []seat
	for i := range pupils {
		name := firstNames[i%len(firstNames)]
		if i >= len(firstNames) {
			name += fmt.Sprintf(" %c", 'A'+i/len(firstNames))
		}
		class = append(class, host.admit(name))
	}
	r := atDesk(t, testkit.Projector, desk)
	r.Open(s.url + "/host/" + host.code)
	return r, host, class
}

func unlimitedSite(t *testing.T) site {
	return siteOf(testkit.StartServer(t, "--data", t.TempDir(), "--rate-limit", "0"))
}

func TestARaceFitsTheWallAndShowsNobodysFailure(t *testing.T) {
	t.Parallel()
	for pupils, share := range map[int]float64{3: 0.03, 30: 0.03, 200: 0.012} {
		r, host, class := wallOf(t, unlimitedSite(t), nil, pupils)
		look := func(state, sign string, share float64) {
			t.Helper()
			lookAtTheWall(t, r.page, fmt.Sprint(pupils, " ", state), sign, share)
		}
		r.Await(fmt.Sprint(`document.querySelectorAll(".roster .chip").length === `, pupils))
		look("lobby", ".roster", share)
		r.Audit("the lobby")
		host.do("start")
		class[0].guess("z q x j v b")
		for _, pupil := range class[1:min(pupils, 9)] {
			pupil.guess("cow")
		}
		look("race", ".leaders li", 0.025)
		if text := r.Eval("document.body.innerText"); strings.Contains(text, "Ava") || strings.Contains(text, "wrong") {
			t.Errorf("the wall says %q", text)
		}
		r.Audit("a race")
		r.press("wall.show_table")
		look("table", ".full-table", share/1.5)
		r.See("Ava")
		r.press("wall.hide_table")
		host.do("skip")
		look("reveal", ".answer", 0.025)
		host.do("next")
		r.Await(`document.querySelectorAll(".question .word").length === 5`)
		look("phrase", ".question", 0.025)
		host.do("skip")
		r.See("the early bird catches worms")
		r.press("wall.to_podium")
		look("podium", ".podium li", 0.03)
		r.see("wall.tie_broken")
		r.Audit("the podium")
	}
}

func TestEightTeamsFitTheWall(t *testing.T) {
	t.Parallel()
	for pupils, share := range map[int]float64{30: 0.022, 200: 0.011} {
		r, host, class := wallOf(t, unlimitedSite(t), fields{"preset": "teams", "teams": 8}, pupils)
		state := fmt.Sprint("teams ", pupils)
		if pupils == 30 {
			r.Eval(`document.querySelector("[name=easy_font]").click()`)
		}
		lookAtTheWall(t, r.page, state+" lobby", ".roster", share)
		host.do("start")
		class[0].guess("c z")
		r.See("Team 2 to play")
		r.Await(`!document.body.innerText.includes("Ava")`)
		lookAtTheWall(t, r.page, state+" playing", ".game svg", 0.025)
		class[1].guess("o w")
		lookAtTheWall(t, r.page, state+" reveal", ".answer", 0.025)
		r.Audit("a team's point")
		host.do("end")
		lookAtTheWall(t, r.page, state+" podium", ".podium li", 0.03)
	}
}

func TestALongWordLeavesItsClueLargeAndAPauseIsAnnounced(t *testing.T) {
	t.Parallel()
	words := []fields{{"word": "supercalifragilisticexpialidocious", "hint": "A long one"}, {"word": "ox"}}
	r, host, _ := wallOf(t, unlimitedSite(t), fields{"entries": words, "manual_pace": false}, 1)
	host.do("start")
	r.Await(`parseFloat(getComputedStyle(document.querySelector(".question .hint")).fontSize) > 50`)
	host.do("skip")
	host.do("pause")
	r.see("game.paused")
	r.Await(`parseFloat(getComputedStyle(document.querySelector(".reveal .hint")).fontSize) > 30`)
}

func TestWithNoPhonesTheWallHasNoCodeLockOrPlayer(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"preset.solo", "list.no_phones"} {
		r, s := uploadingOn(t, testkit.Projector)
		r.paste(s, "the early bird catches worms\tA saying about getting up in good time")
		r.press(way)
		code := roomCode(r.page)
		r.See("A saying")
		for _, state := range []string{".keys button", ".answer"} {
			lookAtTheWall(t, r.page, way+state, state, 0.025)
			text := strings.ReplaceAll(r.Eval("document.title + document.body.innerText"), "\n", "")
			if strings.Contains(text, code) || strings.Contains(text, "Lock") || strings.Contains(text, "Player") {
				t.Errorf("%s: the wall says %q", way, text)
			}
			r.Type("thearlybidcwoms")
		}
		r.Await(`document.querySelector(".stage > .figure svg") && performance.getEntries().some((e) => /balloons/.test(e.name))`)
	}
}

//go:build linux

package browser

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func joinAs(p *page, name string) {
	p.Fill("Your nickname", name)
	p.Press("Join")
}

func TestAJoinWhoseReplyIsLostGetsTheSameSeat(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	w := newWifi(t, s)
	host, p := testkit.StartBrowser(t, testkit.Desktop), testkit.StartBrowser(t, smallPhone)
	pasteList(s, host, "otter")
	host.Press("Host a room")
	path := "/r/" + roomCode(host)
	loseJoin := func(p *page, name string) {
		p.Open(w.url + path)
		p.See("Your nickname")
		w.dropRepliesTo("POST /rooms")
		joinAs(p, name)
		host.See(name)
		p.See("No connection")
	}
	leave := func(p *page) {
		agree(p)
		p.Press("Leave")
		awaitValue(t, p, "location.pathname", "/")
		awaitValue(t, p, lastPlace, "none")
		host.Await(`!document.querySelector("[aria-label^=Remove]")`)
	}

	t.Log("it is sent again by itself")
	loseJoin(p, "Ada")
	p.Audit("join-offline")
	w.mend()
	p.See("You are Ada")
	host.See("Players: 1")
	awaitValue(t, p, lastPlace, "room "+path)
	leave(p)

	t.Log("another nickname takes the place of the first")
	loseJoin(p, "Bo")
	joinAs(p, "Cyril")
	w.mend()
	p.See("You are Cyril")
	host.See("Cyril")
	host.See("Players: 1")
	leave(p)

	t.Log("after a reload, a locked room gives the first seat, and says so")
	loseJoin(p, "Dot")
	host.Press("Lock the room")
	host.See("Unlock")
	joinAs(p, "Eve")
	reload(p)
	w.mend()
	p.See("You had already joined as Dot")
	p.See("You are Dot")
	leave(p)
	host.Press("Unlock")
	host.See("Lock the room")

	t.Log("a new tab finds the seat by its nickname, though the room is locked")
	tab, closeTab := openTab(t, p, "about:blank")
	loseJoin(tab, "Fay")
	closeTab()
	host.Press("Lock the room")
	host.See("Unlock")
	w.mend()
	toFront(p)
	p.Open(w.url + path)
	joinAs(p, "Gus")
	p.See("room is locked")
	joinAs(p, "Fay")
	p.See("You are Fay")
}

func TestTwoTabsGetTwoSeats(t *testing.T) {
	t.Parallel()
	w, host := newWifi(t, newSite(t)), testkit.StartBrowser(t, testkit.Desktop)
	pasteList(w.site, host, "otter")
	host.Press("Host a room")
	path := "/r/" + roomCode(host)
	ada, _ := openTab(t, host, w.url+path)
	bo, _ := openTab(t, host, w.url+path)
	bo.See("Your nickname")
	w.dropRepliesTo("POST /rooms")
	joinAs(bo, "Bo")
	toFront(ada)
	joinAs(ada, "Ada")
	host.See("Players: 2")
	w.mend()
	ada.See("You are Ada")
	toFront(bo)
	bo.See("You are Bo")

	toFront(host)
	agree(host)
	choosePlayer(t, host, "Ada")
	host.Press("Remove Ada")
	host.See("Players: 1")
	ada.See("Join again")
	choosePlayer(t, host, "Bo")
	host.Press("Remove Bo")
	bo.See("Join again")
	awaitValue(t, bo, lastPlace, "none")
}

func TestPracticeFollowsItsList(t *testing.T) {
	t.Parallel()
	const game = `location.pathname.startsWith("/play/") && document.querySelector(".board") && location.pathname`
	w, pupil, teacher := listInTwoBrowsers(t, "ox")
	link := pupil.Value("For pupils")
	pupil.Eval("localStorage.clear()")
	pupil.Open(link)
	pupil.Press("O")
	seeBoard(t, pupil, "o, blank")
	first := pupil.Await(game)
	awaitValue(t, pupil, lastPlace, "practice "+strings.TrimPrefix(link, w.url))

	w.block("GET /rooms")
	pupil.Open(link)
	pupil.See("No connection")
	w.mend()
	awaitValue(t, pupil, game, first)

	teacher.Fill("Word 1", "yak")
	awaitSaved(t, teacher, "yak")
	pupil.Press("X")
	pupil.Press("Play again")
	seeBoard(t, pupil, "blank, blank, blank")

	// The first release dealt from a copy of the words.
	const beginAsReleased = `fetch("/api/v1/rooms", {method: "POST", body: '{"entries": [{"word": "otter"}]}'})
		.then(reply => reply.json()).then(({code, token}) => {
			const key = Object.keys(localStorage).find(key => key.startsWith("hangman:practice:"));
			localStorage.setItem(key, JSON.stringify({code, token}));
			return "/play/" + code + "#" + token;
		})`
	pupil.Eval(beginAsReleased)
	pupil.Open(link)
	seeBoard(t, pupil, "blank, blank, blank")
	pupil.Open(w.url + pupil.Eval(beginAsReleased))
	pupil.Press("T")
	seeBoard(t, pupil, "blank, t, t, blank, blank")
	pupil.Open(link)
	seeBoard(t, pupil, "blank, t, t, blank, blank")

	teacher.Eval(`import("/static/memory.js").then(({owned}) => owned()[0]).then(({id, token}) =>
		fetch("/api/v1/lists/" + id, {method: "DELETE", headers: {Authorization: "Bearer " + token}}))`)
	pupil.Open(link)
	pupil.See("has been deleted")
	awaitValue(t, pupil, lastPlace, "none")
}

//go:build linux

package browser

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

func TestTheLinkIsShownOnlyOnRequestAndCanBeReplaced(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	old := newDesk(t, s)
	old.list("Week 3", "otter")
	r := atDesk(t, testkit.Desktop, old)
	r.hides(old.token)
	r.press("desk.show_link")
	if link := r.Value(r.locale.Text("desk.link")); link != old.link() {
		t.Errorf("the link is %s", link)
	}
	r.Audit("desk-link")

	// The server replaces the link, and its reply is lost.
	agree(r.page)
	r.breakRequests("POST", true)
	r.press("desk.replace")
	r.see("error.unreachable")
	r.hides(old.token)
	if old.opens("/desk") {
		t.Error("the old link still works")
	}
	r.Open(s.url + "/desk")
	r.seeRows("list Week 3")

	for _, bad := range []string{old.link(), s.url + "/desk#desk.cut", s.url + "/desk#x"} {
		r.Open(bad) // only the hash changes
		r.see("desk.bad_link")
		r.seeRows("list Week 3")
		r.expect("location.href", s.url+"/desk")
	}

	// Another browser replaces it.
	replaced := owner{t, s, r.ownDesk(s).call("POST /desk/link", nil).Token}
	reload(r.page)
	r.see("desk.dead")
	r.Open(replaced.link())
	r.seeRows("list Week 3")
	r.expect(`document.querySelectorAll(".notice").length`, "0")
}

func TestALinkLosesNeitherDesk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	first, second := newDesk(t, s), newDesk(t, s)
	first.list("Mine", "otter")
	second.list("Theirs", "lynx")
	r := atDesk(t, testkit.Phone, first)
	r.Open(second.link())
	r.seeRows("list Theirs")
	r.see("desk.earlier", "n", 1)
	r.hides(first.token)
	r.Audit("desk-earlier")
	r.press("desk.go_back")
	r.seeRows("list Mine")
	r.press("desk.gather")
	r.seeRows("list Mine", "list Theirs")
	r.expect(`document.querySelectorAll(".notice").length`, "0")
}

func TestForgettingTheDeskLeavesNoToken(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	r := newReader(t, testkit.Desktop, message.English)
	r.Open(s.url + "/host")
	r.press("host.open")
	code := roomCode(r.page)
	desk, own := r.ownDesk(s), r.Eval(`JSON.parse(localStorage["hangman:owned"])[0].token`)
	r.press("host.more")
	r.expect(testkit.Named("Your private link")+".hash", "#"+own)
	r.hides(desk.token)

	r.Open(s.url + "/desk")
	agree(r.page)
	r.press("desk.forget")
	r.see("desk.empty")
	stored := r.Eval("JSON.stringify([localStorage, sessionStorage, history.state])")
	if strings.Contains(stored, desk.token) || strings.Contains(stored, own) {
		t.Errorf("the browser still has %s", stored)
	}

	// With another desk, the room is someone else's.
	r.Open(newDesk(t, s).link())
	r.see("desk.link_title")
	r.Open(s.url + "/host/" + code)
	r.see("join.nickname")
	r.Open(s.url + "/play/" + code)
	r.see("error.not_yours")
	r.Open(desk.link())
	r.seeRows("room Animals")
}

func TestTheDeskInABrowserThatStoresNothing(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	desk.lostMatch("Monday", "otter", "Ada")
	r := newReader(t, testkit.Desktop, message.English)
	r.refuseStorage()
	r.Open(desk.link())
	r.see("desk.unkept")
	r.hides(desk.token)
	r.switchTo(spanish(t))
	reload(r.page)
	r.openRow("match", "Monday")
	r.See("otter")
	r.hides(desk.token)
	reload(r.page)

	r.press("report.delete")
	r.press("undo.undo")
	r.see("undo.done", "name", r.locale.Text("kind.match"))
	r.press("desk.go")
	r.press("door.challenge")
	r.fill("challenge.secret", "quokka")
	r.press("challenge.make")
	r.see("challenge.nobody")
	r.hides(desk.token)
	r.press("link.use_desk")
	r.seeRows("room Monday", "match Monday", "challenge Reto")
}

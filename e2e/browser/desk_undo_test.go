//go:build linux

package browser

import (
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func TestADeletionCanBeUndoneForAWhile(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	kept, doomed := desk.list("Week 1", "otter"), desk.list("Week 2", "lynx")
	r := atDesk(t, testkit.Phone, desk)
	x, y := r.Middle(testkit.Named("Delete: Week 2"))
	r.PressAt(x, y)
	r.PressAt(x, y)
	r.see("undo.deleted", "name", "Week 2")
	r.seeRows("list Week 1")
	r.press("undo.undo")
	r.see("undo.done", "name", "Week 2")
	r.seeRows("list Week 1", "list Week 2")

	r.Press("Delete: Week 2")
	r.Audit("desk-undo")
	desk.awaitGone(doomed)
	r.Await(`document.querySelectorAll(".things li").length === 1 && !document.querySelector(".undo-bar button")`)
	if !desk.opens(kept) {
		t.Error("the other list has gone too")
	}
}

func TestADeletionIsFinishedWhateverHappensToThePage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	left, failed := desk.list("Left", "otter"), desk.list("Failed", "lynx")
	r := atDesk(t, testkit.Desktop, desk)
	r.Press("Delete: Left")
	r.see("undo.undo")
	r.Open(s.url + "/nowhere")
	desk.awaitGone(left)

	r.Open(s.url + "/desk")
	r.Press("Delete: Failed")
	r.breakRequests("DELETE", false)
	r.Open(s.url + "/nowhere")
	if !desk.opens(failed) {
		t.Fatal("the request did not fail")
	}
	r.Open(s.url)
	desk.awaitGone(failed)
}

func TestUndoDoesNotClaimWhatHasGone(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	elsewhere, inTab := desk.list("Elsewhere", "otter"), desk.list("In a tab", "lynx")
	r := atDesk(t, testkit.Desktop, desk)
	r.Press("Delete: Elsewhere")
	desk.call("DELETE "+elsewhere, nil)
	r.press("undo.undo")
	r.see("undo.too_late", "name", "Elsewhere")
	r.seeRows("list In a tab")

	// A second tab offers the same undo, and sends the deletion as it closes.
	r.Press("Delete: In a tab")
	r.Eval(`void (window.other = open("/desk"))`)
	r.Await(`other.document.querySelector(".undo-bar button")`)
	r.Eval(`(window.undo = document.querySelector(".undo-bar button"), other.close())`)
	desk.awaitGone(inTab)
	r.Eval("undo.click()")
	r.see("undo.too_late", "name", "In a tab")
}

func TestDeletingARoomWarnsOfItsResultsAndGoesToTheDesk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	room := "/rooms/" + desk.lostMatch("Monday", "otter", "Ada").code
	r := atDesk(t, testkit.Desktop, desk)
	r.answer("false")
	r.PressOn(`document.querySelector("[data-kind=room] .danger")`)
	r.expect("questions.at(-1)", r.locale.Text("host.close_sure"))
	r.seeRows("room Monday", "match Monday")

	r.openRow("room", "Monday")
	agree(r.page)
	r.press("host.more")
	r.press("host.close")
	r.see("undo.deleted", "name", "Monday")
	r.seeRows()
	r.press("undo.undo")
	r.seeRows("room Monday", "match Monday")

	r.openRow("match", "Monday")
	r.press("report.delete")
	r.see("undo.deleted", "name", "Monday")
	reload(r.page)
	r.seeRows("room Monday")
	if _, matches := desk.request("GET "+room+"/matches", nil); len(matches) > len("[]\n") {
		t.Errorf("the room still has %s", matches)
	}
}

//go:build linux

package browser

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordsearch"
)

// previewedSheet gives the preview as the server drew it. The page's policy keeps a script from fetching it back.
const previewedSheet = freshPreview + ` && window.lastSheet?.text()`

// watchPreviews lets previewedSheet see the previews from here on.
func watchPreviews(p *page) {
	p.Await(freshPreview)
	p.Eval(`(original => URL.createObjectURL = file => original(window.lastSheet = file))(URL.createObjectURL)`)
	p.Eval(`document.querySelector("main form").dispatchEvent(new Event("input"))`)
}

const keptWorksheets = `import("/static/desk.js").then(desk => desk.things("worksheet"))
	.then(all => all.map(w => w.id))`

func TestATypedLineIsAWord(t *testing.T) {
	t.Parallel()
	s, p := newSite(t), testkit.StartBrowser(t, smallPhone)
	p.Open(s.url + "/wordsearch")
	p.Fill("Words", "typed")
	p.Fill("Your words", "Christmas Eve\nsnow\nsleigh\nsnow\nroute 66")
	p.See("not the digits")
	awaitValue(t, p, `document.querySelectorAll("main .notice").length`, "2") // the reader's, of the repeat, as well
	p.Press("Solve on screen")
	p.See("Words left: 4")
	p.See("Christmas Eve")
}

func TestADownloadIsThePreviewAndIsKept(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	r := newReader(t, smallPhone, message.English)
	pasteList(s, r.page, "chat;miaule\nforêt;arbres\nloutre;nage")
	r.Fill("Title", "Semaine 3")
	r.Fill("Language", "fr")
	editor := r.Eval("location.href")
	r.Press("Make a word search")
	r.Press("More options")
	r.upload("step.txt", "######..\n########\n########\n########\n########\n########\n")
	r.Fill("Secret words", "été, mer")
	r.Fill("Puzzle number", "")
	r.Press("List the hints")
	watchPreviews(r.page)
	preview := r.Await(previewedSheet)
	awaitValue(t, r.page, keptWorksheets, "")

	tab, closeTab := openTab(t, r.page, editor)
	tab.Fill("Word 1", "chien")
	awaitSaved(t, tab, "chien=miaule, forêt=arbres, loutre=nage")
	closeTab()
	toFront(r.page)
	if downloaded(t, r.page, "SVG") != preview {
		t.Error("the download is not the preview")
	}
	r.See("kept on your desk")
	r.Audit("maker-kept")

	reopen := func(what string) {
		r.Press("More options")
		r.See("The shape that it was made with")
		watchPreviews(r.page)
		if r.Await(previewedSheet) != preview {
			t.Errorf("the reopened %s is another puzzle", what)
		}
	}
	r.Open(s.url + "/wordsearch?from=worksheets/" + r.Await(keptWorksheets))
	reopen("worksheet")
	r.Audit("maker-reopened")
	r.Press("Solve on screen")
	r.Press("Open in the maker")
	reopen("puzzle")
	r.Press("Remove this shape")
	if r.Await(previewedSheet) == preview {
		t.Error("the shape cannot be removed")
	}
	r.Open(s.url + "/wordsearch?from=worksheets/gone")
	r.see("desk.gone.worksheet")
}

// shareRows shares a puzzle in which each row is a word, and returns its address.
func shareRows(s site, p *page) string {
	const words = "cat\ndog\nowl\nyak"
	p.Open(s.url + "/wordsearch")
	p.Fill("Words", "typed")
	p.Fill("Your words", words)
	p.Press("More options")
	p.Fill("Or find the words", words)
	p.Press("Solve on screen")
	p.See("Words left: 4")
	return p.Eval("location.href")
}

func selectRow(p *page, row int) {
	toFront(p)
	p.Await(cell(wordsearch.Cell{Row: row, Column: 1}))
	x, y := p.Middle(cell(wordsearch.Cell{Row: row, Column: 1}))
	p.PressAt(x, y)
	p.Eval(cell(wordsearch.Cell{Row: row, Column: 1}) + ".focus()")
	p.Type(kb.ArrowRight + kb.ArrowRight + kb.Enter)
}

func TestOnlyAPuzzlesOwnerPrintsOrDeletesIt(t *testing.T) {
	t.Parallel()
	w := newWifi(t, newSite(t))
	teacher, pupil := testkit.StartBrowser(t, smallPhone), testkit.StartBrowser(t, testkit.Desktop)
	address := shareRows(w.site, teacher)
	teacher.Eval(`localStorage.removeItem("hangman:owned")`)
	reload(teacher)
	teacher.See("Delete the puzzle")
	teacher.Audit("solve-owner")
	read := exec.Command(testkit.Need(t, "pdftotext"), "-", "-")
	read.Stdin = strings.NewReader(downloaded(t, teacher, "Print with the key"))
	if text := string(testkit.Must(read.Output())); !strings.Contains(text, "Answer key") {
		t.Errorf("the PDF has no key:\n%s", text)
	}

	pasteList(w.site, pupil, "mine") // which makes a desk
	pupil.Open(address)
	pupil.Await(`performance.getEntriesByType("resource").some(entry => entry.responseStatus === 401)`)
	selectRow(pupil, 1)
	pupil.See("Words left: 3")
	awaitValue(t, pupil, `document.querySelector(".solve section .actions").innerText`, "Start again")
	awaitValue(t, pupil, lastPlace, "puzzle "+strings.TrimPrefix(address, w.url))
}

func TestFoundWordsAreMergedAndKept(t *testing.T) {
	t.Parallel()
	w, p := newWifi(t, newSite(t)), testkit.StartBrowser(t, smallPhone)
	address := shareRows(w.site, p)
	p.Eval(`(localStorage.clear(), localStorage.setItem("hangman:found:" + location.pathname.slice(3),
		'[{"start": {"row": 1, "column": 1}, "end": {"row": 1, "column": 3}}]'))`)
	reload(p)
	p.See("Words left: 3")

	tab, closeTab := openTab(t, p, address)
	selectRow(tab, 2)
	p.See("Words left: 2")
	selectRow(p, 3)
	tab.See("Words left: 1")

	t.Log("a new start is asked about, and outlasts a verdict that was on its way")
	p.Eval("window.confirm = () => false")
	p.Press("Start again")
	w.block(everything)
	selectRow(tab, 4)
	tab.See("wait for the connection: 1")
	toFront(p)
	p.See("Words left: 1")
	agree(p)
	p.Press("Start again")
	awaitValue(t, tab, `document.querySelectorAll(".ring.waiting").length`, "0")
	w.mend()
	tab.See("Words left: 4")
	selectRow(tab, 1)
	p.See("Words left: 3")
	closeTab()

	t.Log("selections that were made offline are judged when the page is opened again")
	w.block(everything)
	selectRow(p, 2)
	selectRow(p, 4)
	p.See("wait for the connection: 2")
	p.Audit("solve-offline")
	p.Open(w.url + "/nowhere")
	w.mend()
	p.Open(address)
	p.See("Words left: 1")

	w.block(everything)
	selectRow(p, 3)
	p.See("wait for the connection: 1")
	w.mend()
	p.See("You found them all")
}

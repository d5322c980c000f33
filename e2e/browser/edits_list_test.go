//go:build linux

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hangman/hangman/internal/testkit"
)

const (
	// shownWords gives the editor's rows, as in "otter=swims, lynx".
	shownWords = `[...document.querySelectorAll(".entries tr[data-id]")].map(tr =>
		[...tr.querySelectorAll("input")].map(box => box.value).filter(Boolean).join("=")).join(", ")`
	// savedList gives the server's copy of the page's list.
	savedList = `import("/static/memory.js").then(({tokenOf}) => {
		const id = location.pathname.split("/")[2];
		return fetch("/api/v1/lists/" + id, {headers: {Authorization: "Bearer " + tokenOf(id)}});
	}).then(reply => reply.json())`
	savedWords = savedList + `.then(list => list.entries.map(e => e.word + (e.hint ? "=" + e.hint : "")).join(", "))`
	draftCount = `Object.keys(localStorage).filter(key => key.startsWith("hangman:draft:")).length`
)

// awaitSaved waits until the page and the server both have some words.
func awaitSaved(t *testing.T, p *page, words string) {
	t.Helper()
	awaitValue(t, p, shownWords, words)
	p.See("All saved")
	awaitValue(t, p, savedWords, words)
}

// listInTwoBrowsers opens one list at school, over a wifi, and at home.
func listInTwoBrowsers(t *testing.T, words string) (w *wifi, school, home *page) {
	s := newSite(t)
	w = newWifi(t, s)
	school, home = testkit.StartBrowser(t, smallPhone), testkit.StartBrowser(t, testkit.Desktop)
	pasteList(w.site, school, words)
	home.Open(strings.Replace(school.Value("For you alone"), w.url, s.url, 1))
	home.See("All saved")
	return w, school, home
}

func addWord(p *page, word string) {
	p.Press("Add a word")
	p.Await(`document.activeElement.matches(".entries input")`)
	p.Type(word)
}

func TestPlayingAListSavesNothing(t *testing.T) {
	t.Parallel()
	w, school, home := listInTwoBrowsers(t, "otter")
	awaitValue(t, home, "location.hash", "")
	home.Fill("Word 1", "ox")
	awaitSaved(t, home, "ox")
	school.Press("Play it")
	seeBoard(t, school, "blank, blank")
	if n := w.count("PUT"); n > 0 {
		t.Errorf("the page saved %d times", n)
	}
	reload(home)
	awaitSaved(t, home, "ox")
}

func TestTwoPeopleEditOneList(t *testing.T) {
	t.Parallel()
	_, school, home := listInTwoBrowsers(t, "otter;swims\nlynx;prowls\nvole;digs\nmole;blind")
	home.Fill("Hint 1", "floats")
	home.Fill("Word 2", "lion")
	home.Press("Remove word 3")
	home.Fill("Lives", "3")
	addWord(home, "yak")
	awaitSaved(t, home, "otter=floats, lion=prowls, mole=blind, yak")

	school.Eval(`(() => {
		for (const [box, text] of [[` + testkit.Named("Word 2") + `, "puma"], [` + testkit.Named("Hint 1") + `, "dies"]]) {
			box.focus();
			box.value = text;
			box.dispatchEvent(new Event("input"));
		}
		document.activeElement.setSelectionRange(2, 2);
	})()`)
	school.See("The hint of “otter” was changed in two places")
	school.See("Both are kept: “puma” and “lion”")
	school.Type("v") // the caret is where it was
	const merged = "otter=dives / floats, puma=prowls, lion=prowls, mole=blind, yak"
	awaitSaved(t, school, merged)
	awaitValue(t, school, savedList+".then(list => list.lives) ", "3")
	school.Audit("list-clash")

	openTab(t, home, "about:blank")
	toFront(home)
	home.Eval(`document.dispatchEvent(new Event("visibilitychange"))`) // a headless tab may count as always in view
	awaitValue(t, home, shownWords, merged)
}

func TestASaveWhoseReplyIsLostCountsOnce(t *testing.T) {
	t.Parallel()
	w, school, home := listInTwoBrowsers(t, "otter")
	w.dropRepliesTo("PUT")
	school.Fill("Hint 1", "sw")
	addWord(school, "ly")
	w.awaitLoss()
	school.See("No connection")
	school.Type("nx")
	school.Fill("Hint 1", "swims")
	reload(home)
	home.Fill("Title", "Wild")
	awaitValue(t, home, savedList+".then(list => list.title)", "Wild")
	w.mend()
	awaitSaved(t, school, "otter=swims, lynx")
	awaitValue(t, school, testkit.Named("Title")+".value", "Wild")
}

func TestANewListWhoseReplyIsLostIsKeptOnce(t *testing.T) {
	t.Parallel()
	w, p := newWifi(t, newSite(t)), testkit.StartBrowser(t, testkit.Desktop)
	p.Open(w.url + "/list")
	w.dropRepliesTo("POST /lists$")
	p.Fill("Or paste", "otter")
	p.Press("Read the words")
	p.See("does not answer")
	w.mend()
	p.Press("Read the words")
	awaitSaved(t, p, "otter")
	awaitValue(t, p, `import("/static/desk.js").then(desk => desk.things("list")).then(all => all.length)`, "1")
}

func TestEditsMadeOfflineAreSent(t *testing.T) {
	t.Parallel()
	w, p := newWifi(t, newSite(t)), testkit.StartBrowser(t, smallPhone)
	pasteList(w.site, p, "otter\nlynx")
	address, id := p.Eval("location.href"), p.Eval(`location.pathname.split("/")[2]`)
	w.block(everything)
	p.Fill("Hint 1", "swims")
	p.See("kept in this browser")
	p.Audit("list-offline")
	w.mend()
	awaitSaved(t, p, "otter=swims, lynx")

	t.Log("two tabs are closed with an edit each")
	p.Open(w.url + "/nowhere")
	first, closeFirst := openTab(t, p, address)
	first.See("All saved")
	second, closeSecond := openTab(t, p, address)
	second.See("All saved")
	w.block(everything)
	first.Fill("Word 1", "otters")
	second.Fill("Hint 2", "prowls")
	awaitValue(t, p, draftCount, "2")
	closeFirst()
	closeSecond()
	toFront(p)
	p.Open(address)
	p.See("No connection")
	w.mend()
	awaitSaved(t, p, "otters=swims, lynx=prowls")
	awaitValue(t, p, draftCount, "0")

	t.Log("a second tab sends the draft of one that is still being typed in")
	p.Eval(`(window.realFetch = fetch, window.fetch = () => Promise.reject())`) // only this tab is cut off
	addWord(p, "v")
	p.See("kept in this browser")
	p.Fill("Word 3", "yak")
	third, closeThird := openTab(t, p, address)
	awaitSaved(t, third, "otters=swims, lynx=prowls, yak")
	closeThird()
	toFront(p)
	p.Fill("Word 3", "vole")
	p.Eval(`window.fetch = realFetch`)
	awaitSaved(t, p, "otters=swims, lynx=prowls, vole")

	t.Log("the maker sends a draft before it uses the list")
	w.block("PUT")
	p.Press("Remove word 3")
	p.See("kept in this browser")
	p.Open(w.url + "/nowhere")
	w.mend()
	p.Open(w.url + "/wordsearch?list=saved:" + id)
	p.Press("Solve on screen")
	p.See("Words left: 2")
}

func TestADoublePressRemovesOneWord(t *testing.T) {
	t.Parallel()
	onBothScreens(t, func(t *testing.T, s site, p *page) {
		pasteList(s, p, "otter;swims\nlynx;prowls\nvole;digs")
		x, y := p.Middle(testkit.Named("Remove word 1"))
		p.PressAt(x, y)
		p.PressAt(x, y)
		awaitSaved(t, p, "lynx=prowls, vole=digs")
		p.Audit("list-removed")
		p.Press("Undo: Removed “otter”")
		awaitSaved(t, p, "otter=swims, lynx=prowls, vole=digs")

		p.Eval(testkit.Named("Remove word 2") + ".focus()")
		p.Type(kb.Enter)
		awaitSaved(t, p, "otter=swims, vole=digs")
		awaitValue(t, p, "document.activeElement.ariaLabel", "Undo: Removed “lynx”")
		p.Type(kb.Enter)
		awaitSaved(t, p, "otter=swims, lynx=prowls, vole=digs")
		awaitValue(t, p, "document.activeElement.ariaLabel", "Word 2")
	})
}

func TestAListKeepsItsSettings(t *testing.T) {
	t.Parallel()
	const settings = savedList + `.then(list => [list.theme, list.lives, list.hints, list.lang].join())`
	s, p := newSite(t), testkit.StartBrowser(t, smallPhone)
	pasteList(s, p, "Week 3\notter;swims")
	for name, value := range map[string]string{"Drawing": "snowman", "Lives": "3", "Hints": "shown", "Language": "de"} {
		p.Fill(name, value)
	}
	p.Fill("The first line", "no")
	awaitSaved(t, p, "Week 3, otter=swims")
	awaitValue(t, p, settings, "snowman,3,shown,de")
	p.Press("Remove word 1")
	p.Fill("Drawing", "")
	awaitValue(t, p, settings, ",3,shown,de")

	t.Log("a browser that has only the desk shows no private link")
	p.Eval(`localStorage.removeItem("hangman:owned")`)
	reload(p)
	p.See("This list is on your desk")
	const showsDesk = `(document.body.innerHTML + location).includes(JSON.parse(localStorage.getItem("hangman:desk")))`
	awaitValue(t, p, showsDesk, "false")
	p.Open(p.Value("For pupils"))
	p.See("3 of 3 lives")
	p.See("swims")
}

func TestALongListIsEditedAPageAtATime(t *testing.T) {
	t.Parallel()
	const rows = `document.querySelectorAll(".entries tr[data-id]").length`
	var words []string
	for i := range 130 {
		words = append(words, string([]rune{'w', rune('a' + i/26), rune('a' + i%26)}))
	}
	s, p := newSite(t), testkit.StartBrowser(t, testkit.Desktop)
	pasteList(s, p, strings.Join(words, "\n"))
	p.Press("Remove word 100")
	awaitValue(t, p, rows, "99")
	addWord(p, "yak")
	p.Press("Show more")
	words[99] = "yak"
	awaitSaved(t, p, strings.Join(words, ", "))
}

//go:build linux

package browser

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordsearch"
)

var (
	write   = flag.String("write", "", "write this release's browser and exported page into a new folder of testdata/stored")
	upgrade = flag.Bool("upgrade", false, "build the last release from git, and carry on from what it leaves")
)

var forever = []string{"--keep", "2000000h", "--keep-lists", "2000000h", "--keep-results", "2000000h"}

// findFirstRow solves half of twoWordPuzzle.
func findFirstRow(t *testing.T, p *page) {
	p.See("Words left: 2")
	drag(t, p, wordsearch.Cell{Row: 1, Column: 1}, wordsearch.Cell{Row: 1, Column: 3})
	p.See("Words left: 1")
}

var twoWordPuzzle = fields{"text": "cat\nowl", "size": "3x2", "directions": "e", "title": "Pets"}

func TestWriteWhatABrowserKeeps(t *testing.T) {
	if *write == "" {
		t.Skip("-write NAME adds a fixture")
	}
	dir := filepath.Join("testdata", "stored", *write)
	testkit.Must(0, os.MkdirAll(filepath.Dir(dir), 0o755))
	testkit.Must(0, os.Mkdir(dir, 0o755))
	s := siteOf(testkit.StartServer(t, append(forever, "--data", dir)...))
	desk := newDesk(t, s)
	r := atDesk(t, testkit.Desktop, desk)
	r.Open(s.url + "/me#" + desk.register("POST /classes", fields{"name": "4B", "pupils": []string{"Di"}}).Pupils[0].Token)
	r.see("me.hello", "name", "Di")
	r.Eval(`document.querySelector("[name=easy_font]").click()`)
	r.Open(s.url)
	r.fill("choice.list", "es/food")
	r.press("home.play")
	r.press("action.resign")
	r.See("The word was")
	r.Open(s.url + "/daily")
	r.Await(`document.querySelector(".keys button")`)
	r.Open(s.url + "/p/" + desk.call("POST /puzzles", twoWordPuzzle).ID)
	findFirstRow(t, r.page)
	r.Open(s.url + "/list/" + desk.call("POST /lists", withWords("otter", fields{"title": "Week 3"})).ID)
	r.See("All saved")
	testkit.Must(0, s.Cmd.Process.Signal(os.Interrupt))
	testkit.Must(0, s.Cmd.Wait())
	r.Fill("Hint 1", "typed with no network")
	r.see("list.waiting")

	testkit.Must(0, os.WriteFile(dir+"/browser.json", []byte(r.Eval(`JSON.stringify({...localStorage}, null, 1)`)), 0o600))
	homework := testkit.Must(os.ReadFile(exported(t, "farm.html", "--activities", "spelling")))
	testkit.Must(0, os.WriteFile(dir+"/homework.html", homework, 0o600))
}

func eachFixture(t *testing.T, check func(t *testing.T, dir string)) {
	for _, release := range testkit.Must(os.ReadDir("testdata/stored")) {
		t.Run(release.Name(), func(t *testing.T) {
			dir := t.TempDir()
			testkit.Must(0, os.CopyFS(dir, os.DirFS("testdata/stored/"+release.Name())))
			check(t, dir)
		})
	}
}

func TestWhatABrowserKeptOpensWhole(t *testing.T) {
	t.Parallel()
	eachFixture(t, func(t *testing.T, dir string) {
		s := siteOf(testkit.StartServer(t, append(forever, "--data", dir)...))
		r := newReader(t, testkit.Desktop, message.English)
		r.Open(s.url + "/nowhere")
		r.Eval(`Object.assign(localStorage, ` + string(testkit.Must(os.ReadFile(dir+"/browser.json"))) + `)`)
		r.Open(s.url)
		r.see("stats.practise", "count", 1)
		r.expect(field("list")+".value", "es/food")
		r.expect(`document.documentElement.classList.contains("easy-font")`, "true")
		r.Open(s.url + "/me")
		r.see("me.hello", "name", "Di")
		r.Open(s.url + "/desk")
		r.openRow("puzzle", "Pets")
		r.See("Words left: 1")
		r.Open(s.url + "/desk")
		r.openRow("list", "Week 3")
		r.Await(testkit.Named("Hint 1") + `.value === "typed with no network"`)
		r.See("All saved")
	})
}

func TestAnEarlierExportsProgressAndCodeStillCount(t *testing.T) {
	t.Parallel()
	eachFixture(t, func(t *testing.T, dir string) {
		r := pupilOn(t, pupilsPhone)
		r.Open("file://" + dir + "/homework.html")
		r.spell("vaca")
		r.press("action.next")
		r.press("me.back")
		r.press("homework.hand_in_early")
		r.fill("homework.name", "Di")
		r.press("homework.get_code")
		code := r.Await(`document.querySelector(".result-code").textContent`)

		s := newSite(t)
		desk := newDesk(t, s)
		class := desk.register("POST /classes", fields{"name": "4B", "pupils": []string{"Di"}})
		_, reply := desk.request("POST /classes/"+class.ID+"/codes", fields{"saved": desk.farmList(2), "text": code})
		r.expect(`JSON.stringify(`+string(reply)+`).includes('"fate":"entered"')`, "true")

		testkit.Must(0, os.Rename(exported(t, "farm.html", "--activities", "spelling"), dir+"/homework.html"))
		reload(r.page)
		r.expect(strconv.Quote(r.askedFor()), "caballo")
	})
}

func TestAnUpgradeFromTheLastRelease(t *testing.T) {
	if !*upgrade {
		t.Skip("-upgrade runs it")
	}
	release := testkit.BuildRelease(t)
	stores := map[string][]string{"sqlite": {"--data", t.TempDir()}, "postgres": {"--database", testkit.StartPostgres(t).URL}}
	for name, place := range stores {
		t.Run(name, func(t *testing.T) {
			s := siteOf(testkit.StartServerOf(t, release, place...))
			teacher, pupil := testkit.StartBrowser(t, testkit.Desktop), testkit.StartBrowser(t, pupilsPhone)
			puzzle := s.url + "/p/" + owner{t, s, ""}.call("POST /puzzles", twoWordPuzzle).ID
			pupil.Open(puzzle)
			findFirstRow(t, pupil)
			pasteList(s, teacher, "otter - swims")
			teacher.Press("Host a room")
			code := roomCode(teacher)
			pupil.Open(s.url + "/r/" + code)
			pupil.Fill("Your nickname", "Ada")
			pupil.Press("Join")
			teacher.See("Ada")
			teacher.Press("Start")
			pupil.Press("T")
			seeBoard(t, pupil, "blank, t, t, blank, blank")

			s.Kill()
			s.Program = testkit.Binary
			s.Start()
			pupil.Press("O") // in the release's page, which is still open
			seeBoard(t, pupil, "o, t, t, blank, blank")
			reload(pupil)
			pupil.Press("E")
			pupil.Press("R")
			pupil.See("otter")
			teacher.Open(s.url + "/desk")
			teacher.Await(`document.querySelector("[data-kind=list]") && document.querySelector("[data-kind=room]")`)
			teacher.Open(s.url + "/host/" + code)
			teacher.See("otter")
			pupil.Open(puzzle)
			pupil.See("Words left: 1")
		})
	}
}

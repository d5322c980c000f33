//go:build linux

package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// serveAndOpen runs "serve --open" on a data folder, and returns the link that it gave the browser.
func serveAndOpen(t *testing.T, data string) (site, string) {
	dir := t.TempDir()
	opened := filepath.Join(dir, "opened")
	script := "#!/bin/sh\necho \"$1\" >'" + opened + "'\n"
	if err := os.WriteFile(filepath.Join(dir, "xdg-open"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	server := testkit.StartServer(t, "--data", data, "--open")
	var link []byte
	testkit.Eventually(t, "a browser is opened", func() bool {
		link, _ = os.ReadFile(opened)
		return strings.HasSuffix(string(link), "\n")
	})
	return site{server, server.URL}, strings.TrimSpace(string(link))
}

// raceOn opens a race on a saved list from the page. Ada gives up its first word, and the teacher ends the match.
func raceOn(teacher *reader, desk owner, list string) {
	teacher.Open(desk.site.url + "/host")
	teacher.fill("choice.list", "saved:"+strings.TrimPrefix(list, "/lists/"))
	teacher.press("setup.in_order")
	teacher.press("host.open")
	host := seat{desk, roomCode(teacher.page)}
	ada := host.admit("Ada")
	teacher.see("host.joined", "n", 1)
	teacher.press("action.start")
	teacher.Await(`document.querySelector(".projector").dataset.phase === "playing"`)
	ada.guess("z")
	ada.do("resign")
	teacher.Await(`document.querySelector(".projector").dataset.phase === "between"`)
	agree(teacher.page)
	teacher.press("action.end")
	teacher.press("host.results")
	teacher.see("report.stays")
}

func TestTwoWeeksOfOneTeacher(t *testing.T) {
	// The first week, at school.
	data := t.TempDir()
	school, link := serveAndOpen(t, data)
	teacher := newReader(t, testkit.Projector, message.English)
	teacher.Open(link)
	teacher.see("desk.empty")
	desk := teacher.ownDesk(school)
	teacher.hides(desk.token)
	animals, birds := desk.list("Animals", "otter lynx vole"), desk.list("Birds", "heron robin")
	raceOn(teacher, desk, animals)
	teacher.press("report.replay")
	seeBoard(t, teacher.page, "blank, blank, blank, blank, blank")
	raceOn(teacher, desk, birds)
	sheet := desk.worksheet("Friday", "otter lynx vole", "pdf")
	desk.worksheet("Homework", "heron robin", "pdf")

	// The second week: another port, and a browser that has forgotten everything.
	first := school
	first.Kill()
	for school.URL == first.URL {
		school.Kill()
		school, link = serveAndOpen(t, data)
	}
	desk.site = school
	teacher = newReader(t, testkit.Projector, message.English)
	teacher.Open(link)
	all := []string{
		"list Animals", "list Birds", "worksheet Friday", "worksheet Homework",
		"room Words to practise", "room Birds", "match Animals", "match Birds",
	}
	teacher.seeRows(all...)
	teacher.Audit("desk-second-week")
	if downloaded(t, teacher.page, "Print again: Friday") != sheet {
		t.Error("last week's worksheet has changed")
	}
	teacher.openRow("match", "Animals")
	teacher.See("otter\t0 of 1")
	teacher.Open(school.url + "/desk")
	teacher.openRow("room", "Birds")
	teacher.press("action.rematch")
	seeBoard(t, teacher.page, "blank, blank, blank, blank, blank")
	raceOn(teacher, desk, animals)
	teacher.press("report.stays")
	all = append(all, "room Animals", "match Animals")
	teacher.seeRows(all...)
	file := downloaded(t, teacher.page, "Download the desk")

	// At home, on another server.
	home := newSite(t)
	teacher.Open(home.url + "/desk")
	teacher.upload("desk.hangman", file)
	teacher.see("desk.loaded.added", "n", len(all))
	teacher.seeRows(all...)
	teacher.upload("desk.hangman", file)
	teacher.see("desk.loaded.known", "n", len(all))
	if downloaded(t, teacher.page, "Print again: Friday") != sheet {
		t.Error("the worksheet has changed on its way home")
	}
	teacher.openRow("match", "Birds")
	teacher.press("report.pupils")
	teacher.See("Ada")
	teacher.press("report.replay")
	teacher.see("host.joined", "n", 0)
	teacher.Open(home.url + "/desk")
	teacher.openRow("list", "Animals")
	teacher.press("list.play")
	teacher.See("7 of 7 lives")
}

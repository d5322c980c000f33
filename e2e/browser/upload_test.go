//go:build linux

package browser

import (
	"os"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func uploadingOn(t *testing.T, screen testkit.Screen) (*reader, site) {
	s := newSite(t)
	r := atDesk(t, screen, newDesk(t, s))
	r.Open(s.url + "/list")
	return r, s
}

func TestEachSheetOfAWorkbookBecomesAListOnce(t *testing.T) {
	t.Parallel()
	r, s := uploadingOn(t, testkit.Desktop)
	r.upload("term.ods", string(testkit.Must(os.ReadFile("../../wordlist/testdata/sheets.ods"))))
	r.see("list.saved", "n", 2)
	r.press("list.bring_back") // the hidden row
	r.see("list.saved", "n", 3)
	r.fill("list.sheet", "Week 2")
	r.Await(testkit.Named("Word 1") + `.value === "cod"`)
	for range 2 {
		r.press("list.split_sheets", "n", 2)
		r.Await(`document.querySelectorAll("[role=status] li a").length === 2`)
		r.Eval(`document.querySelector("[role=status] ul").remove()`)
	}
	r.Audit("a workbook of several sheets")
	r.Open(s.url + "/desk")
	r.See("Week 1")
	r.Await(`document.querySelectorAll('a[href^="/list/"]').length === 3`)
}

func TestReadingsAndSectionsSurviveThePage(t *testing.T) {
	t.Parallel()
	r, s := uploadingOn(t, testkit.Phone)
	r.paste(s, "Week 1\n山[やま] - hill\n川[かわ] - river\n海[うみ] - sea\nWeek 2\n猫[ねこ] - cat\n犬[いぬ] - dog")
	r.see("list.saved", "n", 5)
	r.press("list.split_headings", "n", 2)
	r.Await(`document.querySelectorAll("[role=status] li a").length === 2`)
	r.Audit("a list with readings")
	r.Fill("Reading 2", "がわ")
	r.Fill("Hint 1", "mountain")
	r.see("list.saved", "n", 5)
	reload(r.page)
	r.Await(testkit.Named("Hint 1") + `.value === "mountain"`)
	if got := r.Value("Reading 1") + r.Value("Reading 2"); got != "やまがわ" {
		t.Errorf("the readings are %s", got)
	}
}

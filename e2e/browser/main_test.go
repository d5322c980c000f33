//go:build linux

// Package browser drives the pages in Chromium.
package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

type page = testkit.Page

// A site is a server, reached as on a school network: by plain HTTP, and not as localhost.
type site struct {
	*testkit.Server
	url string
}

func newSite(t *testing.T) site { return siteOf(testkit.StartServer(t, "--data", t.TempDir())) }

func siteOf(s *testkit.Server) site {
	return site{s, strings.Replace(s.URL, "127.0.0.1", "school.test", 1)}
}

func onBothScreens(t *testing.T, journey func(*testing.T, site, *page)) {
	onBothScreensOf(t, testkit.Binary, journey)
}

func onBothScreensOf(t *testing.T, program string, journey func(*testing.T, site, *page)) {
	for name, screen := range map[string]testkit.Screen{"phone": testkit.Phone, "desktop": testkit.Desktop} {
		t.Run(name, func(t *testing.T) {
			journey(t, siteOf(testkit.StartServerOf(t, program, "--data", t.TempDir())), testkit.StartBrowser(t, screen))
		})
	}
}

// shipped builds the program as users get it. With the race detector, a PNG takes half of the seven seconds
// that a request may, and on a busy machine all of them.
func shipped(t *testing.T) string {
	program := filepath.Join(t.TempDir(), "hangman")
	testkit.Must(0, testkit.Shipped.Compile(testkit.Program, program))
	return program
}

// seeBoard waits for the board as a screen reader gets it.
func seeBoard(t *testing.T, p *page, spoken string) {
	t.Helper()
	p.Await(`document.querySelector(".board [role=img]").ariaLabel === "` + spoken + `"`)
}

func pasteList(s site, p *page, text string) {
	p.Open(s.url + "/list")
	p.Fill("Or paste", text)
	p.Press("Read the words")
	p.See("All saved")
}

func reload(p *page) { p.Do(chromedp.Reload()) }

func agree(p *page) { p.Eval("window.confirm = () => true") }

// leaveTheUndo waits for the offer to undo a deletion, and goes to the front page, which makes the deletion final.
func leaveTheUndo(s site, p *page) {
	p.Await(`document.querySelector(".undo-bar button")`)
	p.Open(s.url)
	p.Await(`document.querySelector(".hero")`)
}

// downloaded returns the file that a button gives.
func downloaded(t *testing.T, p *page, button string) string {
	dir := t.TempDir()
	testkit.Must(chromedp.CallBrowser(p.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}))
	p.Press(button)
	var data []byte
	testkit.Eventually(t, "the download ends", func() bool {
		if files, _ := filepath.Glob(dir + "/*"); len(files) == 1 && !strings.HasSuffix(files[0], "crdownload") {
			data, _ = os.ReadFile(files[0])
		}
		return len(data) > 0
	})
	return string(data)
}

//go:build linux

package browser

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

func TestAPupilPlaysAWholeMatchInOtherBrowsers(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(testing.TB) *testkit.Engine{
		"Firefox": testkit.StartFirefox, "WebKit": testkit.StartWebKit,
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			host := newDesk(t, s).room("Animals", "ox owl", fields{"manual_pace": true})
			e := start(t)
			see := func(text string) { t.Helper(); e.Await(`document.body.innerText.includes("` + text + `")`) }
			e.Open(s.URL + "/r/" + host.code)
			e.Click(`document.querySelector("[name=name]")`)
			e.Type("ada")
			e.Click(`document.querySelector("form .primary")`)
			see("You are ada")
			e.Await(`document.querySelector("#too-old").hidden`)
			e.Await(`(window.pushes = 0, JSON.parse = (parse => (text) => (pushes += text.startsWith('{"view"'), parse(text)))(JSON.parse), true)`)

			host.do("start")
			e.Await(`[...document.querySelectorAll(".letter")].filter((el) => el.offsetWidth > 20).length === 2 && pushes > 0`)
			for _, key := range []string{"z", "o", "x"} {
				e.Click(`document.querySelector(".keys [value=` + key + `]")`)
				e.Await(`document.querySelector(".keys [value=` + key + `]").dataset.state`)
			}
			see("You got it: ox")
			host.do("next")
			see("Word 2 of 2")
			e.Type("o")
			see("Yes")
			e.Open(s.URL + "/r/" + host.code)
			e.Await(`document.querySelector(".figure svg") && document.querySelector(".letter").textContent === "o"`)
			e.Type("wl")
			see("You solved 2 of 2")
		})
	}
}

func TestThePolicyNamesTheSocketAndAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	reply := testkit.Must(http.Get(s.URL))
	defer reply.Body.Close()
	if policy := reply.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "ws"+strings.TrimPrefix(s.URL, "http")) {
		t.Errorf("the policy is %q", policy)
	}
	r := newReader(t, pupilsPhone, message.English)
	testkit.Must(chromedp.Call(r.Context, cdppage.AddScriptToEvaluateOnNewDocument,
		cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: "delete window.AbstractRange"}))
	r.Open(s.url)
	r.see("site.too_old")
}

func TestTheCheckForOldBrowsersFindsWhatTheyLack(t *testing.T) {
	t.Parallel()
	check := exec.Command(testkit.Need(t, "node"), "../../tools/old-browsers.mjs")
	for name, source := range map[string]string{
		"new.css": "a:has(b) { width: 1cqw; rotate: 1deg }",
		"new.js":  "structuredClone([1].at(0)); document.body.checkVisibility()",
	} {
		check.Args = append(check.Args, filepath.Join(t.TempDir(), name))
		testkit.Must(0, os.WriteFile(check.Args[len(check.Args)-1], []byte(source), 0o600))
	}
	said, err := check.CombinedOutput()
	for _, want := range []string{":has", "cqw", "rotate", "structuredClone", ".at ", "checkVisibility"} {
		if err == nil || !strings.Contains(string(said), want) {
			t.Errorf("%s is not in %s (%v)", want, said, err)
		}
	}
}

//go:build linux

package browser

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/message"
)

// A reader uses a page in some language. It names controls and texts by their ids in the catalog.
type reader struct {
	*page
	t      *testing.T
	locale *message.Locale
}

func spanish(t *testing.T) *message.Locale {
	t.Helper()
	return localeNamed(t, "es")
}

func (r *reader) press(id string, args ...any) {
	r.t.Helper()
	r.Press(r.locale.Text(id, args...))
}

func (r *reader) fill(id, value string) {
	r.t.Helper()
	r.Fill(r.locale.Text(id), value)
}

// see waits for a text. Pages give an error or a notice a capital.
func (r *reader) see(id string, args ...any) {
	r.t.Helper()
	r.See(r.locale.Capital(r.locale.Text(id, args...)))
}

// upload gives the page's file input a file.
func (r *reader) upload(name, content string) {
	r.t.Helper()
	path := filepath.Join(r.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		r.t.Fatal(err)
	}
	r.Await(`document.querySelector("[type=file]")`)
	r.Do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{path}))
}

func (r *reader) paste(s site, words string) {
	r.t.Helper()
	r.Open(s.url + "/list")
	r.fill("list.paste", words)
	r.press("list.read")
	r.see("list.yours")
}

func (r *reader) join(s site, code, nickname string) {
	r.t.Helper()
	r.Open(s.url + "/r/" + code)
	r.fill("join.nickname", nickname)
	r.press("join.join")
	r.see("join.you", "name", nickname, "code", code)
}

const menu = `document.querySelector("#locale")`

// pick chooses a language in the page's menu.
func (r *reader) pick(locale *message.Locale) {
	r.t.Helper()
	r.Await(menu + `.checkVisibility()`)
	r.Eval(`(menu => {
		menu.value = ` + strconv.Quote(locale.Tag()) + `;
		menu.dispatchEvent(new Event("change"));
	})(` + menu + `)`)
}

// switchTo picks a language, and waits until the page is drawn in it.
func (r *reader) switchTo(locale *message.Locale) {
	r.t.Helper()
	r.pick(locale)
	r.locale = locale
	r.awaitLanguage()
}

func (r *reader) awaitLanguage() {
	r.t.Helper()
	tag := strconv.Quote(r.locale.Tag())
	r.Await(`document.documentElement.lang === ` + tag + ` && ` + menu + `.value === ` + tag +
		` && !document.querySelector(".loading")`)
}

const freshPreview = `document.querySelector(".sheet:not(.stale)").naturalWidth > 0`

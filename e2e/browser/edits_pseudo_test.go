//go:build linux

package browser

import "testing"

func TestNoEnglishInEditsThatWait(t *testing.T) {
	t.Parallel()
	w := newWifi(t, newSite(t))
	r := newPseudoReader(t, w.site)
	r.paste(w.site, "кот\nрысь")
	hint := r.locale.Text("list.hint_n", "number", 1)
	address := r.Eval("location.href")
	tab, closeTab := openTab(t, r.page, address)
	tab.Await(`document.querySelector(".entries")`)
	w.block(everything)
	toFront(r.page)
	r.Fill(hint, "спит")
	r.press("list.remove_n", "number", 2)
	r.see("list.waiting")
	r.findNoEnglish("an edit that waits")
	tab.Fill(hint, "мяукает")
	closeTab()
	r.Open(w.url + "/nowhere")
	w.mend()
	r.Open(address)
	r.see("list.clash.hint", "word", "кот")
	r.see("list.saved", "n", 1)
	r.Await(`(text => text.includes("спит") && text.includes("мяукает"))(` + shownWords + `)`)
	r.findNoEnglish("edits that were merged")
}

//go:build linux

package browser

import (
	"image/color"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// giveVoices stands in for the device's voices, which a machine without sound lacks. What is said goes to window.said.
func (r *reader) giveVoices(voices string) {
	script := `speechSynthesis.getVoices = () => ` + voices + `;
		window.SpeechSynthesisUtterance = function (text) { this.text = text };
		speechSynthesis.speak = ({text, voice}) => (window.said = voice.name + ": " + text)`
	testkit.Must(chromedp.Call(r.Context, cdppage.AddScriptToEvaluateOnNewDocument,
		cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

func TestAPhotoIsUploadedShownWithTheHintAndPrinted(t *testing.T) {
	t.Parallel()
	for _, screen := range []testkit.Screen{testkit.Phone, testkit.Desktop} {
		r, s := uploadingOn(t, screen)
		r.paste(s, "flag")
		r.press("list.attach_n", "number", 1)
		r.upload("notes.png", "no picture")
		r.See("neither a picture")
		r.upload("flag.png", string(testkit.Drawing(5000, 3000, color.RGBA{R: 200, A: 255})))
		r.Await(`document.querySelector(".attach img")?.naturalWidth === 512`)
		r.see("list.saved", "n", 1)
		r.Await(`!` + testkit.Named("Record")) // plain HTTP has no microphone
		r.Audit("a word's picture and sound")
		list := r.Eval("location.href")

		r.fill("setup.hints", "request")
		r.press("list.play")
		r.Await(`document.querySelector(".blanks") && !document.querySelector(".photo")`)
		r.press("action.hint")
		r.Await(`document.querySelector(".board .photo")?.naturalWidth === 512`)
		r.Audit("a picture as a hint")

		r.Open(list)
		r.press("door.p")
		r.press("maker.clues")
		r.Await(`document.querySelector(".sheet:not(.stale)")`)
		r.Audit("a picture in the preview")
		r.press("maker.solve")
		r.Await(`document.querySelector(".items .photo")?.naturalWidth === 512 && !/flag/.test(document.body.innerText)`)
		r.Audit("a picture in a puzzle")
	}
}

func TestAnUploadOutlastsALostNetworkItsPanelAndAnotherReading(t *testing.T) {
	t.Parallel()
	w := newWifi(t, newSite(t))
	r := newReader(t, testkit.Desktop, message.English)
	r.paste(w.site, "flag")
	w.block("POST /api/v1/lists/")
	r.press("list.attach_n", "number", 1)
	r.upload("flag.png", string(testkit.Drawing(40, 20, color.Black)))
	r.see("list.uploading", "n", 1)
	r.Eval(`document.querySelector(".attach").click()`)
	w.mend()
	r.see("list.saved", "n", 1)
	agree(r.page)
	r.Eval(`document.querySelector(".entries").dataset.old = true`)
	r.fill("list.encoding", "utf-8")
	r.Await(`document.querySelector(".entries:not([data-old]) .attach img")`)
}

func TestALongHungarianLetterIsTypedAsItIsWritten(t *testing.T) {
	t.Parallel()
	r, s := uploadingOn(t, testkit.Desktop)
	r.paste(s, "asszony")
	r.fill("choice.language", "hu")
	r.press("list.play")
	seeBoard(t, r.page, "blank, blank, blank, blank")
	r.Type("asszony")
	seeBoard(t, r.page, "a, ssz, o, ny")
	r.Await(`!document.querySelector("[data-state=miss]")`)
}

func TestAWordIsRecordedAndHeardWithTheHint(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.url = s.URL // the teacher's own computer, where the browser offers the microphone
	r := newReader(t, testkit.Desktop, message.English)
	r.paste(s, "beep")
	r.press("list.attach_n", "number", 1)
	r.press("media.record")
	r.see("media.recording", "seconds", 10)
	r.Eval("new Promise((resume) => setTimeout(resume, 1500))")
	r.press("media.stop")
	r.Await(`document.querySelector(".attach.has-sound")`)
	r.fill("setup.hints", "request")
	r.press("list.play")
	r.Await(`document.querySelector(".listen")?.hidden`)
	r.press("action.hint")
	r.Eval(`(play => HTMLMediaElement.prototype.play = function () {
		return play.call(this).then(() => (window.heard = this.duration))
	})(HTMLMediaElement.prototype.play)`)
	r.press("media.listen")
	r.Await(`window.heard > 0.1`)
}

func TestOnlyALocalVoiceSpeaksAndOnlyOnceTheWordIsOver(t *testing.T) {
	t.Parallel()
	for voices, want := range map[string]string{
		`[{name: "far", lang: "fr-FR"}, {name: "near", lang: "fr_CA", localService: true}]`:  "near: été",
		`[{name: "far", lang: "fr-FR"}, {name: "other", lang: "en-GB", localService: true}]`: "",
	} {
		r, s := uploadingOn(t, testkit.Desktop)
		r.giveVoices(voices)
		r.paste(s, "été - summer")
		r.fill("choice.language", "fr")
		r.press("list.play")
		r.Await(`document.querySelector(".blanks")`)
		r.See("summer")
		r.Await(`document.querySelector(".listen").hidden`)
		r.Type("et")
		r.Await(`document.querySelector(".game").dataset.phase === "over"`)
		if want == "" {
			r.Await(`document.querySelector(".listen").hidden`)
			continue
		}
		r.press("media.listen")
		r.expect("window.said", want)
	}
}

func TestANewListHasNativeLettersUntilTheyAreTurnedOff(t *testing.T) {
	t.Parallel()
	r, s := uploadingOn(t, testkit.Phone)
	r.paste(s, "llaw")
	r.fill("choice.language", "cy")
	list := r.Eval("location.href")
	r.press("list.play")
	seeBoard(t, r.page, "blank, blank, blank")
	r.Type("ll")
	seeBoard(t, r.page, "ll, blank, blank")
	r.Await(`!document.querySelector("[data-state=miss]")`)
	r.Audit("Welsh keys")
	r.press("action.resign")
	r.press("action.rematch")
	r.Open(s.url)
	r.press("stats.practise", "count", 1)
	seeBoard(t, r.page, "blank, blank, blank")

	r.Open(list)
	r.press("choice.native_letters")
	r.press("list.play")
	seeBoard(t, r.page, "blank, blank, blank, blank")
}

func TestKanaAndJamoKeysFitAPhone(t *testing.T) {
	t.Parallel()
	for words, board := range map[string]string{"ねこ": "blank, blank", "과일": "blank, blank, blank, blank, blank"} {
		r, s := uploadingOn(t, testkit.Phone)
		r.paste(s, words)
		r.press("list.play")
		seeBoard(t, r.page, board)
		r.Audit("keys for " + words)
	}
}

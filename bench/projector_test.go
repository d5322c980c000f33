//go:build linux

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// BenchmarkProjector times each move of a race of 200 until Chromium draws a frame with it.
func BenchmarkProjector(b *testing.B) {
	s, page := testkit.StartServer(b, "--data", b.TempDir()), testkit.StartBrowser(b, testkit.Screen{Width: 1920, Height: 1080})
	c := s.Client()
	host := must(c.Host(b.Context(), setup(protocol.Settings{Preset: "race"})))
	page.Open(fmt.Sprintf("%s/host/%s#%s", s.URL, host.Code, host.Token))
	page.Await(`(el => { window.frames_ = []; new MutationObserver(() => { const version = Number(el.dataset.version);
		requestAnimationFrame(() => setTimeout(() => frames_.push([version, Date.now()]))) }).observe(el, {attributeFilter: ["data-version"]}); return true
	})(document.querySelector(".projector"))`)
	moves := race(b, c, host)
	page.See("The word was")
	if file := os.Getenv("HANGMAN_SCREENSHOTS"); file != "" {
		_ = os.WriteFile(file+"/race-of-200.png", must(chromedp.Run(page.Context, chromedp.CaptureScreenshot())), 0o600)
	}
	time.Sleep(time.Second) // for the last frame
	var frames [][2]int64
	if err := json.Unmarshal([]byte(page.Eval("JSON.stringify(frames_)")), &frames); err != nil {
		b.Fatal(err)
	}
	projector := new(screen)
	for _, frame := range frames {
		projector.versions, projector.times = append(projector.versions, frame[0]), append(projector.times, time.UnixMilli(frame[1]))
	}
	reportDelays(b, moves, projector)
}

package testkit

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// chromium is the build with no window of its own, which starts in a third of the time.
const chromium = "chromium-headless-shell"

// A Screen is the size of a device. One narrower than a tablet has touch.
type Screen struct{ Width, Height int64 }

// The screens of the tests.
var (
	Phone     = Screen{320, 640}
	Desktop   = Screen{1366, 768}
	Projector = Screen{1024, 768}
)

// A Page is one person's Chromium. An error in its console fails the test.
type Page struct {
	// ExpectsErrors keeps errors in the console from failing the test.
	ExpectsErrors *atomic.Bool
	Context       context.Context
	t             testing.TB
	touch         bool
	lastPress     press
}

type press struct {
	x, y float64
	at   time.Time
}

// StartBrowser runs Chromium with a profile of its own until the test ends. It asks for pages in English.
func StartBrowser(t testing.TB, screen Screen) *Page {
	t.Helper()
	return StartBrowserIn(t, screen, "en-US")
}

// StartBrowserIn is [StartBrowser] for someone whose browser is set to a language.
func StartBrowserIn(t testing.TB, screen Screen, language string) *Page {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(Need(t, chromium)), chromedp.NoSandbox, chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("accept-lang", language),
		// A microphone that beeps, and that the page may use without asking.
		chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-fake-ui-for-media-stream", true),
		// A name that is not localhost makes a page as insecure as on a school network.
		chromedp.Flag("host-resolver-rules", "MAP school.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	p := &Page{Context: ctx, t: t, touch: screen.Width < 600, ExpectsErrors: new(atomic.Bool)}
	messages, done := chromedp.Console(ctx), make(chan struct{})
	t.Cleanup(func() { cancel(); release(); <-done })
	go func() {
		defer close(done)
		for m, err := range messages {
			// The browser itself notes each refusal and lost connection.
			expected := m.Source == "network" || p.ExpectsErrors.Load()
			if err == nil && !expected && (m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleException) {
				t.Errorf("in the console: %s (%s:%d)", m.Text, m.URL, m.Line)
			}
		}
	}()
	var device []chromedp.EmulateViewportOption
	if p.touch {
		device = append(device, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.Do(chromedp.EmulateViewport(screen.Width, screen.Height, device...))
	return p
}

// Do runs steps.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.Context, Patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

// Open goes to an address.
func (p *Page) Open(url string) {
	p.t.Helper()
	if strings.HasPrefix(url, "file:") { // no script may lead there
		p.Do(chromedp.Navigate(url))
		return
	}
	p.Eval("(window.left = true, void setTimeout(() => location.assign(" + quoted(url) + ")))")
	p.Await(`!window.left && document.readyState === "complete"`)
}

func (p *Page) try(script string) (string, error) {
	ctx, cancel := context.WithTimeout(p.Context, Patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](fmt.Sprintf("(async () => String((await (%s)) ?? ''))()", script), chromedp.EvalAwaitPromise))
}

// Eval returns the value of an expression, as text.
func (p *Page) Eval(script string) string {
	p.t.Helper()
	value, err := p.try(script)
	if err != nil {
		p.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// Await waits until an expression is neither empty nor false, and returns it.
func (p *Page) Await(script string) string {
	p.t.Helper()
	for start := time.Now(); time.Since(start) < Patience; time.Sleep(25 * time.Millisecond) {
		if value, err := p.try(script); err == nil && value != "" && value != "false" {
			return value
		}
	}
	p.t.Fatalf("waited in vain for %.200s on:\n%.900q", script, p.Eval("document.body.innerText"))
	return ""
}

func quoted(text string) string { return string(Must(json.Marshal(text))) }

// See waits for a text to be on the page.
func (p *Page) See(text string) {
	p.t.Helper()
	p.Await("document.body.innerText.includes(" + quoted(text) + ")")
}

// Named returns an expression for the visible control with a name, or else one whose name begins so.
func Named(name string) string {
	return `((name, all, label) => all.find(el => label(el) === name) ?? all.find(el => name.length > 1 && label(el).startsWith(name)))(` +
		quoted(name) + `, [...document.querySelectorAll("main :is(a, button, summary, input, select, textarea)")].filter(el => el.checkVisibility()),
		el => (el.ariaLabel ?? (el.labels?.[0] ?? el).innerText).trim().split("\n")[0])`
}

// Middle scrolls an element into view, and returns where it is.
func (p *Page) Middle(element string) (x, y float64) {
	p.t.Helper()
	Must(fmt.Sscan(p.Await(`(el => { el.scrollIntoView({block: "nearest"}); const b = el.getBoundingClientRect(); return (b.x + b.width/2) + " " + (b.y + b.height/2) })(`+element+`)`), &x, &y))
	return x, y
}

// Press clicks or taps the control with a name.
func (p *Page) Press(name string) {
	p.t.Helper()
	p.Await(Named(name) + ` && !document.querySelector(".figure:empty")?.checkVisibility()`)
	p.PressOn(Named(name))
}

// PressOn clicks or taps the element that an expression gives.
func (p *Page) PressOn(element string) {
	p.t.Helper()
	for range 3 {
		p.pauseAsAPersonDoes(p.Middle(element))
		p.Await(isUncovered + "(" + element + ") && " + guardPress + "(" + element + ")")
		p.PressAt(p.Middle(element))
		if missed, _ := p.try("window.endGuard?.()"); missed != "true" { // the press may have left the page
			return
		}
	}
	p.t.Fatalf("three presses missed %.200s", element)
}

// guardPress is a function that swallows a click which misses a button, since a live page may move the button
// between aiming and pressing. Its endGuard says whether it did.
const guardPress = `(el => {
	let missed = false;
	const guard = (event) => {
		if (!event.isTrusted || !el.matches("button, a, summary") || el.contains(event.target)) return;
		missed = true;
		event.preventDefault();
		event.stopImmediatePropagation();
	};
	addEventListener("click", guard, {capture: true, once: true});
	window.endGuard = () => (removeEventListener("click", guard, {capture: true}), missed);
	return true;
})`

// isUncovered is a function that tells whether a press on the middle of an element would reach it. A panel that
// is about to close may lie over it for a moment.
const isUncovered = `(el => {
	el.scrollIntoView({block: "nearest"});
	const box = el.getBoundingClientRect();
	const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
	return el.contains(top) || top.contains(el) || Boolean(top.closest("label")?.contains(el));
})`

// pauseAsAPersonDoes keeps a press from being taken for the second half of a double tap.
func (p *Page) pauseAsAPersonDoes(x, y float64) {
	const doubleTime, doublePixels = 650 * time.Millisecond, 40
	if math.Hypot(x-p.lastPress.x, y-p.lastPress.y) < doublePixels {
		time.Sleep(time.Until(p.lastPress.at.Add(doubleTime)))
	}
}

// PressAt clicks or taps a point, however soon after the last press.
func (p *Page) PressAt(x, y float64) {
	defer func() { p.lastPress = press{x, y, time.Now()} }()
	p.t.Helper()
	if p.touch {
		p.Do(chromedp.TapXY(x, y))
	} else {
		p.Do(chromedp.MouseClickXY(x, y))
	}
}

// Fill replaces the value of the field with a name.
func (p *Page) Fill(name, value string) {
	p.t.Helper()
	p.Await(`(el => { el.focus(); el.value = ` + quoted(value) + `; for (const type of ["input", "change"]) el.dispatchEvent(new Event(type, {bubbles: true})); return true })(` + Named(name) + `)`)
}

// Value returns the value of the field with a name.
func (p *Page) Value(name string) string { p.t.Helper(); return p.Await(Named(name) + ".value") }

// Type presses keys.
func (p *Page) Type(keys string) { p.t.Helper(); p.Do(chromedp.KeyEvent(keys)) }

// Audit fails the test if axe-core finds fault with the page, light or dark, or if it is wider than the screen.
// If HANGMAN_SCREENSHOTS names a folder, it saves pictures there.
func (p *Page) Audit(name string) {
	p.t.Helper()
	if p.Eval("'axe' in window") == "false" {
		Must(chromedp.Run(p.Context, chromedp.Evaluate[bool](string(Must(os.ReadFile("../../tools/node_modules/axe-core/axe.min.js")))+";true")))
	}
	for _, scheme := range []string{"dark", "light"} {
		Must(chromedp.Call(p.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}},
		}))
		const run = `axe.run({preload: false, rules: {"target-size": {enabled: true}}}).then(r => r.violations.map(v => v.id + ": " + v.nodes.slice(0, 3).map(n => n.html + n.failureSummary)).join("\n"))`
		if faults := p.Eval(run); faults != "" {
			p.t.Errorf("%s, %s: %s", name, scheme, faults)
		}
		p.Photograph(strings.Join([]string{name, map[bool]string{true: "phone", false: "desktop"}[p.touch], scheme}, "-"))
	}
	if p.Eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") == "true" {
		p.t.Errorf("%s is wider than the screen", name)
	}
}

// Photograph saves a picture of the page and its text, if HANGMAN_SCREENSHOTS names a folder.
func (p *Page) Photograph(name string) {
	dir := os.Getenv("HANGMAN_SCREENSHOTS")
	if dir == "" {
		return
	}
	picture := chromedp.CaptureScreenshot()
	if p.Eval("document.documentElement.scrollHeight > innerHeight") == "true" {
		picture = chromedp.FullScreenshot(100)
	}
	_ = os.WriteFile(filepath.Join(dir, name+".png"), Must(chromedp.Run(p.Context, picture)), 0o600)
	_ = os.WriteFile(filepath.Join(dir, name+".txt"), []byte(p.Eval("document.body.innerText")), 0o600)
}

// Swipe slides a finger sideways from a point.
func (p *Page) Swipe(x, y, across float64) {
	const steps = 8
	touch := func(kind input.DispatchTouchEventType, at ...*input.TouchPoint) {
		params := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, at...)}
		Must(chromedp.Call(p.Context, input.DispatchTouchEvent, params))
	}
	touch("touchStart", &input.TouchPoint{X: x, Y: y})
	for step := 1.0; step <= steps; step++ {
		touch("touchMove", &input.TouchPoint{X: x + across*step/steps, Y: y})
	}
	time.Sleep(200 * time.Millisecond) // a finger that rests before it lifts flings nothing
	touch("touchEnd")
}

// Package window shows games in desktop windows. Whole frames are drawn in
// software; toolkit.go alone knows what puts them on the screen.
package window

import (
	"image"
	"sync"
	"time"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print/typeset"
)

// The ways in which a window ends, or cannot begin.
var (
	ErrNoDisplay   = message.Error("window.no_display")
	ErrClosed      = message.Error("window.closed")
	ErrDisplayLost = message.Error("window.display_lost")
)

// focusGrace is how long after a window gains the focus a click may still be the one that gave it.
const focusGrace = 150 * time.Millisecond

// repeatGap is longer than a held key takes to start repeating.
const repeatGap = 700 * time.Millisecond

// A Scene draws a window's content.
type Scene interface {
	Draw(*Canvas)
	// Size is the size that it is designed for, in points. It is scaled to fit the window.
	Size() image.Point
}

// A Window shows a scene, and reports what is done to it.
type Window struct {
	// Input has each key that is pressed, and the value of each button that is clicked.
	Input chan string
	// Ended has [ErrClosed] or [ErrDisplayLost].
	Ended chan error
	stale chan struct{}
	font  *typeset.Font

	mu        sync.Mutex
	scene     Scene
	size      image.Point
	buttons   []button
	focused   bool
	focusedAt time.Time

	// Only the goroutine that listens touches these.
	last   any // the latest key or place clicked
	lastAt time.Time
}

type button struct {
	area  image.Rectangle
	value string
}

// Options describe a window.
type Options struct {
	Title string
	Scene Scene
	// Font, if set, is tried before the embedded one.
	Font *typeset.Font
}

// Run opens a window for as long as use runs. Call it once, from the main goroutine.
func Run(o Options, use func(*Window) error) error {
	scale, lost, err := watchDisplay()
	if err != nil {
		return err
	}
	w := &Window{Input: make(chan string, 64), Ended: make(chan error, 1), stale: make(chan struct{}, 1), scene: o.Scene, font: o.Font}
	w.size = o.Scene.Size().Mul(int(scale * 100)).Div(100)
	go func() {
		<-lost
		w.end(ErrDisplayLost)
	}()
	return w.open(o.Title, use)
}

// Show replaces the scene. It does not wait for the screen.
func (w *Window) Show(scene Scene) { w.update(func() { w.scene = scene }) }

func (w *Window) update(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
	offer(w.stale, struct{}{})
}

func offer[T any](c chan T, value T) {
	select {
	case c <- value:
	default:
	}
}

func (w *Window) end(reason error) { offer(w.Ended, reason) }

func (w *Window) focus(focused bool) {
	if !focused {
		w.last = nil
	}
	w.update(func() {
		if focused && !w.focused {
			w.focusedAt = time.Now()
		}
		w.focused = focused
	})
}

// click ignores the click that gives the focus, whether the system reports that before it or after.
func (w *Window) click(at image.Point) {
	w.mu.Lock()
	meant, buttons := w.focused && time.Since(w.focusedAt) > focusGrace, w.buttons
	w.mu.Unlock()
	w.focus(true)
	for _, b := range buttons {
		if meant && at.In(b.area) {
			w.enter(b.value, at.Div(8))
		}
	}
}

// enter drops a held key and the second half of a double click, which could
// otherwise answer a question that the first half brought up.
func (w *Window) enter(value string, source any) {
	if source != w.last || time.Since(w.lastAt) > repeatGap {
		offer(w.Input, value)
	}
	w.last, w.lastAt = source, time.Now()
}

// paint hands over a frame after each change, and sleeps in between.
func (w *Window) paint(show func(*image.RGBA)) {
	pens := newPens(w.font)
	for range w.stale {
		w.mu.Lock()
		scene, size, focused := w.scene, w.size, w.focused
		w.mu.Unlock()
		if size.X < 1 || size.Y < 1 {
			continue
		}
		c := newCanvas(size, scene.Size(), pens)
		c.focused = focused
		scene.Draw(c)
		w.mu.Lock()
		w.buttons = c.buttons
		w.mu.Unlock()
		show(c.img)
	}
}

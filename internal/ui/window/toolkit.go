//go:build !darwin || cgo

package window

import (
	"image"
	"io"
	"log"
	"unicode"

	"golang.org/x/exp/shiny/driver"
	"golang.org/x/exp/shiny/screen"
	"golang.org/x/mobile/event/key"
	"golang.org/x/mobile/event/lifecycle"
	"golang.org/x/mobile/event/mouse"
	"golang.org/x/mobile/event/paint"
	"golang.org/x/mobile/event/size"

	"github.com/hangman/hangman/internal/message"
)

func (w *Window) open(title string, use func(*Window) error) (err error) {
	log.SetOutput(io.Discard) // the toolkit's chatter
	driver.Main(func(s screen.Screen) {
		var native screen.Window
		if native, err = s.NewWindow(&screen.NewWindowOptions{Title: title, Width: w.size.X, Height: w.size.Y}); err != nil {
			err = message.Error("phrase.detail", "cause", ErrNoDisplay, "detail", err)
			return
		}
		// Both can hang on a lost display, so nothing waits for them: the process's end closes the window.
		go w.listen(native)
		go w.paint(func(frame *image.RGBA) { upload(s, native, frame) })
		err = use(w)
	})
	return err
}

func upload(s screen.Screen, native screen.Window, frame *image.RGBA) {
	buffer, err := s.NewBuffer(frame.Rect.Size())
	if err != nil {
		return
	}
	defer buffer.Release()
	copy(buffer.RGBA().Pix, frame.Pix)
	native.Upload(image.Point{}, buffer, frame.Rect)
	native.Publish()
}

func (w *Window) listen(native screen.Window) {
	for {
		switch e := native.NextEvent().(type) {
		case lifecycle.Event:
			if e.To == lifecycle.StageDead {
				w.end(ErrClosed)
			}
			w.focus(e.To == lifecycle.StageFocused)
		case size.Event:
			w.update(func() { w.size = e.Size() })
		case paint.Event:
			w.update(func() {})
		case mouse.Event:
			if e.Button == mouse.ButtonLeft && e.Direction == mouse.DirPress {
				w.click(image.Pt(int(e.X), int(e.Y)))
			}
		case key.Event:
			shortcut := e.Modifiers&key.ModMeta != 0 || (e.Modifiers&key.ModControl != 0) != (e.Modifiers&key.ModAlt != 0) // both are AltGr
			if e.Direction == key.DirPress && unicode.IsGraphic(e.Rune) && !shortcut {
				w.enter(string(e.Rune), e.Rune)
			}
		}
	}
}

//go:build darwin && !cgo

package window

import "github.com/hangman/hangman/internal/message"

func (w *Window) open(string, func(*Window) error) error { return errNoToolkit }

var errNoToolkit = message.Error("window.no_toolkit", "cause", ErrNoDisplay)

func watchDisplay() (scale float64, lost <-chan struct{}, err error) { return 0, nil, errNoToolkit }

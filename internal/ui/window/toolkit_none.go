//go:build darwin && !cgo

package window

import "fmt"

func (w *Window) open(string, func(*Window) error) error { return errNoToolkit }

var errNoToolkit = fmt.Errorf("%w: on macOS that needs a build with cgo", ErrNoDisplay)

func watchDisplay() (scale float64, lost <-chan struct{}, err error) { return 0, nil, errNoToolkit }

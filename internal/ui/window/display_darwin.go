//go:build cgo

package window

func watchDisplay() (scale float64, lost <-chan struct{}, err error) { return 1, nil, nil }

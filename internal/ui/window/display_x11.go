//go:build !windows && !darwin

package window

import (
	"io"
	"regexp"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// watchDisplay returns the pixels for a point. It keeps a connection of its
// own, because the toolkit does not report the loss of the display.
func watchDisplay() (scale float64, lost <-chan struct{}, err error) {
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConn()
	if err != nil {
		return 0, nil, ErrNoDisplay
	}
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		for {
			if event, err := conn.WaitForEvent(); event == nil && err == nil {
				return
			}
		}
	}()
	return density(conn), gone, nil
}

// density follows the desktop's setting, or else the screen's own size.
func density(conn *xgb.Conn) float64 {
	screen := xproto.Setup(conn).DefaultScreen(conn)
	dpi := float64(screen.WidthInPixels) * 25.4 / float64(max(1, screen.WidthInMillimeters))
	if resources, err := xproto.GetProperty(conn, false, screen.Root, xproto.AtomResourceManager, xproto.AtomString, 0, 1<<16).Reply(); err == nil && resources != nil {
		if found := regexp.MustCompile(`Xft\.dpi:\s*(\d+)`).FindSubmatch(resources.Value); found != nil {
			dpi, _ = strconv.ParseFloat(string(found[1]), 64)
		}
	}
	// Never so large that a duel's windows cannot stand side by side.
	return max(1, min(dpi/96, float64(screen.WidthInPixels)/1366, float64(screen.HeightInPixels)/768))
}

package web

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"rsc.io/qr"
)

// qrMargin is the blank border, in dots, that a scanner needs around a QR code.
const qrMargin = 4

// These bound the work that a made-up address can cause.
const (
	longestRoomCode = 32
	longestLink     = 500
)

// serveQR draws the link to a room. It does not say whether the room exists.
func (o Options) serveQR(w http.ResponseWriter, r *http.Request) {
	drawQR(w, r, o.Base(r)+"/r/"+r.PathValue("id"))
}

// serveHostsQR draws the private link to a room's controls. The token is the body, since an address may be logged.
func (o Options) serveHostsQR(w http.ResponseWriter, r *http.Request) {
	token, _ := io.ReadAll(io.LimitReader(r.Body, longestLink)) // a part of it opens nothing
	drawQR(w, r, o.Base(r)+"/host/"+r.PathValue("id")+"?controls#"+string(token))
}

// serveClassQR draws the link at which a class's pupils pick their names.
func (o Options) serveClassQR(w http.ResponseWriter, r *http.Request) {
	drawQR(w, r, o.Base(r)+"/k/"+r.PathValue("id"))
}

// servePupilsQR draws a pupil's personal link. The token is the body.
func (o Options) servePupilsQR(w http.ResponseWriter, r *http.Request) {
	token, _ := io.ReadAll(io.LimitReader(r.Body, longestLink)) // a part of it opens nothing
	drawQR(w, r, o.Base(r)+"/me#"+string(token))
}

func drawQR(w http.ResponseWriter, r *http.Request, link string) {
	if len(r.PathValue("id")) > longestRoomCode || len(link) > longestLink {
		http.NotFound(w, r)
		return
	}
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaTypes[".svg"])
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`+
		`<path d="M0 0h%[1]dv%[1]dH0z" fill="#fff"/><path d="%s"/></svg>`, code.Size+2*qrMargin, darkDots(code))
}

// darkDots returns an SVG path with a square for each dark dot.
func darkDots(code *qr.Code) string {
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+qrMargin, y+qrMargin)
			}
		}
	}
	return path.String()
}

// TextQR returns a QR code for a terminal, dark on light whatever its colours. It is empty if the link is too long.
func TextQR(link string) string {
	const blackOnWhite, usualColours = "\x1b[30;107m", "\x1b[0m"
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return ""
	}
	var text strings.Builder
	for y := -qrMargin / 2; y < code.Size+qrMargin/2; y += 2 {
		text.WriteString(blackOnWhite)
		for x := -qrMargin; x < code.Size+qrMargin; x++ {
			text.WriteRune(twoDots(code.Black(x, y), code.Black(x, y+1)))
		}
		text.WriteString(usualColours + "\n")
	}
	return text.String()
}

// twoDots returns the character that shows one dot above another.
func twoDots(upperDark, lowerDark bool) rune {
	switch {
	case upperDark && lowerDark:
		return '█'
	case upperDark:
		return '▀'
	case lowerDark:
		return '▄'
	}
	return ' '
}

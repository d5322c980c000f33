package web

import (
	"fmt"
	"net/http"
	"strings"

	"rsc.io/qr"
)

// quiet is the margin that a scanner needs around a QR code.
const quiet = 4

func (o Options) serveQR(w http.ResponseWriter, r *http.Request) {
	code, err := qr.Encode(o.Base(r)+"/r/"+r.PathValue("id"), qr.M)
	if err != nil || len(r.PathValue("id")) > 32 {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaTypes[".svg"])
	var dots strings.Builder
	for i := range code.Size * code.Size {
		x, y := i%code.Size, i/code.Size
		if code.Black(x, y) {
			fmt.Fprintf(&dots, "M%d %dh1v1h-1z", x+quiet, y+quiet)
		}
	}
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`+
		`<path d="M0 0h%[1]dv%[1]dH0z" fill="#fff"/><path d="%s"/></svg>`, code.Size+2*quiet, dots.String())
}

// TextQR returns a QR code for a terminal, dark on light whatever its colours.
func TextQR(link string) string {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return ""
	}
	// Each character shows two dots, one above the other.
	halves := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	var b strings.Builder
	for y := -quiet / 2; y < code.Size+quiet/2; y += 2 {
		b.WriteString("\x1b[30;107m")
		for x := -quiet; x < code.Size+quiet; x++ {
			b.WriteString(halves[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		b.WriteString("\x1b[0m\n")
	}
	return b.String()
}

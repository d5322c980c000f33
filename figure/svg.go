package figure

import (
	"fmt"
	"strings"
)

// SVG returns the picture with one path for each shape, in the order of drawing.
func (p *Picture) SVG() []byte {
	const scale = 200
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" `+
		`fill="none" stroke-linecap="round" stroke-linejoin="round">`+"\n", p.frame.width()*scale, p.frame.height()*scale)
	for _, s := range p.visible() {
		b.WriteString(`<path d="M`)
		for _, on := range s.path.Moved(scale, at(-p.frame.left*scale, -p.frame.top*scale)) {
			fmt.Fprintf(&b, " %.1f %.1f", on.X, on.Y)
		}
		if b.WriteString(`"`); s.fill != none {
			fmt.Fprintf(&b, ` fill="#%06x"`, s.fill)
		}
		if s.line != none {
			fmt.Fprintf(&b, ` stroke="#%06x" stroke-width="%.1f"`, s.line, s.width*scale)
		}
		b.WriteString("/>\n")
	}
	return []byte(b.String() + "</svg>\n")
}

package figure

import (
	"strings"

	"github.com/hangman/hangman/internal/print/raster"
)

// A mood runs from calm at 0 to worried at 1, unless it is glad.
type mood struct {
	worry float64
	glad  bool
}

func (m mood) glyph() string {
	if m.glad {
		return "^‿^"
	}
	return []string{"•‿•", "•_•", "o_o", "O~O"}[int(m.worry*3.99)]
}

// face draws the features that all characters share, for a head of radius r.
// In text, they take the place of the "   " in the lines of around.
func (p *Picture) face(centre point, r float64, m mood, around string) {
	p.features(centre, r, m)
	p.textHead(at(centre.X, centre.Y+0.3*r), around, m.glyph())
}

// features draws a face that does not show in text.
func (p *Picture) features(centre point, r float64, m mood) {
	on := func(x, y float64) point { return at(centre.X+x*r, centre.Y+y*r) }
	line := r * 0.08
	for _, side := range []float64{-1, 1} {
		p.flat(blush, oval(on(side*0.6, 0.36), r*0.16, r*0.11))
		if m.glad {
			p.stroke(ink, line, raster.Arc(on(side*0.36, 0.1), r*0.15, r*0.17, 180, 360)...)
			continue
		}
		p.flat(ink, oval(on(side*0.36, 0.05), r*(0.1+0.02*m.worry), r*(0.13+0.04*m.worry)))
		p.flat(white, disc(on(side*0.36+0.04, -0.01), r*0.04))
		p.stroke(ink, line*0.8, on(side*0.24, -0.27-0.1*m.worry), on(side*0.37, -0.29+0.02*m.worry), on(side*0.5, -0.24+0.05*m.worry))
	}
	if m.glad {
		p.add(shape{path: raster.Arc(on(0, 0.4), r*0.32, r*0.34, 0, 180).Closed(), fill: red, line: ink, width: line})
	} else {
		smile := 0.2 - 0.36*m.worry
		p.stroke(ink, line, raster.Arc(on(0, 0.56-smile*0.6), r*(0.3-0.07*m.worry), r*smile, 15, 165)...)
	}
	if m.worry > 0.7 && !m.glad {
		p.flat(water, append(raster.Arc(on(0.74, 0.02), r*0.1, r*0.1, -20, 200), on(0.74, -0.24)))
	}
}

func (p *Picture) textHead(eyes point, around, features string) {
	above, below, _ := strings.Cut(around, "   ")
	p.add(shape{path: path{eyes}, glyph: above + features + below, rise: strings.Count(above, "\n")})
}

// confetti scatters colour over the sky.
func (p *Picture) confetti() {
	colours := []paint{red, sun, water, 0xa98be8, 0x5fc08b}
	for i := range 22 {
		x, y := p.frame.left+p.frame.width()*(0.05+0.9*float64((i*i*5+i*9)%23)/22), p.frame.top*(0.95-0.6*float64(i)/22)
		p.stroke(colours[i%len(colours)], 0.035, at(x, y), at(x+float64(i%3-1)*0.04, y+0.05))
	}
}

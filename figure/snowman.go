package figure

import (
	"math"
	"strings"

	"github.com/hangman/hangman/internal/print/raster"
)

func init() { themes["snowman"] = theme{scene: snowman} }

func snowman(p *Picture, s Stage) {
	x := p.axis
	melt := s.spent()
	p.landscape(0xf4f9ff)
	sunshine(p, at(2.05, -2.55), melt)
	p.cloud(at(0.55-0.2*melt, -2.62), 0.2-0.1*melt)
	if s.Won {
		p.confetti()
	}
	if s.Misses > 0 {
		p.flat(water, oval(at(x, 0.1), 0.55+0.55*melt, 0.1+0.16*melt)).glyph = strings.Repeat("~", 6+int(12*melt+0.5))
	}
	y, size := 0.1, 1-melt
	var middles []point
	for _, r := range []float64{0.52, 0.39} {
		if rx, ry := r*(0.75+0.25*size), r*size*0.95; ry > 0 {
			middles = append(middles, at(x, y-ry))
			p.solid(white, oval(at(x, y-ry), rx, ry)).round = true
			y -= 1.62 * ry
		}
	}
	if len(middles) > 0 {
		for i := range 3 {
			p.flat(ink, disc(at(x, middles[1].Y+(float64(i)*0.17-0.07)*size), 0.035))
		}
		p.add(shape{path: middles[1:], glyph: ":"})
	}
	for _, side := range []float64{-1, 1} {
		twig(p, at(x+side*(0.34+0.1*melt), y+0.26*size), side, melt, s.Won)
	}
	snowHead(p, at(x, y-0.27+0.1*melt), s)
}

func sunshine(p *Picture, centre point, heat float64) {
	r := 0.13 + 0.13*heat
	for i := range 12 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 6)
		near, far := r+0.05, r+0.08+0.08*heat
		p.stroke(sun, 0.035, at(centre.X+cos*near, centre.Y+sin*near), at(centre.X+cos*far, centre.Y+sin*far))
	}
	p.flat(sun, disc(centre, r)).glyph = "-O-"
}

func twig(p *Picture, from point, side, melt float64, cheering bool) {
	rise := 0.24 - 0.36*melt
	if cheering {
		rise = 0.42
	}
	tip := at(from.X+side*0.45, from.Y-rise)
	fork := at(from.X+side*0.33, from.Y-rise*0.73)
	p.stroke(wood, 0.04, from, tip)
	marks := map[float64][]string{-1: {"╲", "─", "╱"}, 1: {"╱", "─", "╲"}}[side]
	p.add(shape{path: path{at(from.X+side*0.2, from.Y-0.1)}, fill: wood, glyph: marks[int(melt*2.9)]})
	p.stroke(wood, 0.03, fork, at(fork.X+side*0.03, fork.Y-0.13))
}

func snowHead(p *Picture, centre point, s Stage) {
	const r = 0.3
	melt := s.spent()
	p.limb(red, 0.09, at(centre.X+0.17, centre.Y+0.27), at(centre.X+0.22+0.3*melt, centre.Y+0.6-0.3*melt))
	p.solid(white, oval(centre, r*(1+0.15*melt), r*(1-0.1*melt)))
	p.limb(red, 0.09, raster.Arc(at(centre.X, centre.Y+0.2), 0.27, 0.1, 20, 160)...)
	p.face(at(centre.X, centre.Y-0.03), r*0.9, mood{melt, s.Won}, "_▄█▄_\n(   )")
	p.flat(0xf58a2e, path{at(centre.X-0.02, centre.Y-0.01), at(centre.X+0.2, centre.Y+0.04+0.05*melt), at(centre.X-0.02, centre.Y+0.07)})
	brim := centre.Y - r*(0.86-0.08*melt)
	p.flat(ink, raster.RoundedBox(centre.X-0.18, brim-0.32, 0.36, 0.32, 0.03))
	p.flat(red, raster.RoundedBox(centre.X-0.18, brim-0.11, 0.36, 0.07, 0))
	p.stroke(ink, 0.06, at(centre.X-0.28, brim), at(centre.X+0.28, brim))
}

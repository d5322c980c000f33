package figure

import (
	"math"

	"github.com/hangman/hangman/internal/print/raster"
)

func init() { themes["balloons"] = theme{scene: balloons} }

// bunch has each balloon's place from the bunch's middle. The last pops first.
var bunch = []point{
	at(0, 0), at(-0.42, 0.06), at(0.42, 0.06), at(-0.22, -0.36), at(0.22, -0.36), at(-0.8, 0.26),
	at(0.8, 0.26), at(-0.66, -0.28), at(0.66, -0.28), at(-0.28, 0.4), at(0.28, 0.4), at(0, -0.62),
}

func balloons(p *Picture, s Stage) {
	p.landscape(grass)
	p.cloud(at(0.4, -0.9), 0.17)
	p.cloud(at(2.1, -1.15), 0.13)
	if s.Won {
		p.confetti()
	}
	sunk := 0.32 * s.spent()
	middle, paw := at(p.axis, -2.12+sunk), at(p.axis, -1.02+sunk)
	place := func(i int) point { return at(middle.X+bunch[i].X, middle.Y+bunch[i].Y) }
	left := s.Lives - s.Misses
	for i := range left {
		p.stroke(ink, 0.01, at(place(i).X, place(i).Y+0.22), paw).traced = i == 0
	}
	for i := left; i < s.Lives; i++ {
		burst(p, place(i), balloonColour(i), i == left)
	}
	for i := left - 1; i >= 0; i-- {
		balloon(p, place(i), balloonColour(i))
	}
	bear(p, paw, mood{s.spent(), s.Won})
}

func balloonColour(i int) paint {
	return []paint{red, sun, 0x5fb0f0, 0xa98be8, 0x5fc08b, 0xff9f55, 0xf58cc0}[i%7]
}

func balloon(p *Picture, c point, colour paint) {
	p.solid(colour, path{at(c.X, c.Y+0.2), at(c.X+0.035, c.Y+0.27), at(c.X-0.035, c.Y+0.27)})
	p.solid(colour, oval(c, 0.185, 0.22)).glyph = "()"
	p.stroke(white, 0.028, raster.Arc(c, 0.12, 0.15, 205, 245)...)
}

// burst marks where a balloon was: boldly if it has just popped.
func burst(p *Picture, c point, colour paint, fresh bool) {
	near, far, glyph := 0.03, 0.05, "·"
	if fresh {
		near, far, glyph = 0.08, 0.18, "*"
	}
	for i := range 8 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 4)
		p.stroke(colour, far/6, at(c.X+cos*near, c.Y+sin*near), at(c.X+cos*far, c.Y+sin*far))
	}
	p.add(shape{path: path{c}, fill: colour, glyph: glyph})
}

// bear hangs by one paw, and sits on the grass when the last balloon has gone.
func bear(p *Picture, paw point, m mood) {
	const fur, pale paint = 0xd9a066, 0xf6dfbd
	on := func(x, y float64) point { return at(paw.X+x, paw.Y+y) }
	p.limb(fur, 0.09, on(0.2, 0.42), on(0.02, 0.28), paw)
	p.limb(fur, 0.09, on(0.42, 0.42), on(0.58, 0.54))
	for _, side := range []float64{-1, 1} {
		p.limb(fur, 0.11, on(0.31+side*0.09, 0.62), on(0.31+side*(0.13+0.13*m.worry), 0.82-0.08*m.worry))
		p.solid(fur, disc(on(0.33+side*0.17, -0.03), 0.08))
		p.flat(pale, disc(on(0.33+side*0.17, -0.03), 0.04))
	}
	p.solid(fur, oval(on(0.31, 0.53), 0.18, 0.21))
	p.flat(pale, oval(on(0.31, 0.56), 0.1, 0.12))
	p.solid(fur, disc(on(0.33, 0.16), 0.22))
	p.flat(pale, oval(on(0.33, 0.265), 0.095, 0.075))
	p.face(on(0.33, 0.16), 0.22, m, "ʕ   ʔ\n/( )\\")
	p.flat(ink, oval(on(0.33, 0.225), 0.028, 0.02))
}

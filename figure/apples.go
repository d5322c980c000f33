package figure

import (
	"math"

	"github.com/hangman/hangman/internal/print/raster"
)

func init() { themes["apples"] = theme{scene: apples} }

const (
	leaf   paint = 0x7fd08f
	wicker paint = 0xe8bd78
)

// crop has each apple's place on the tree, in columns from the middle and rows above the ground.
// The last drops first.
var crop = [][2]int{
	{0, 9}, {-4, 8}, {4, 8}, {-4, 10}, {4, 10}, {-7, 8}, {7, 8}, {-2, 7}, {2, 7}, {0, 10}, {-6, 9}, {6, 9},
}

// heap has each apple's place in the basket, in apples from the middle and layers above the rim.
var heap = []point{
	at(0, 0), at(-1, 0), at(1, 0), at(-2, 0), at(2, 0), at(-0.5, 1),
	at(0.5, 1), at(-1.5, 1), at(1.5, 1), at(0, 2), at(-1, 2), at(1, 2),
}

// apples drop into a hedgehog's basket, one for each miss, until the tree is bare.
func apples(p *Picture, s Stage) {
	p.landscape(grass)
	p.cloud(at(0.3, -1.15), 0.13)
	tree(p)
	if s.Won {
		p.confetti()
	}
	left := s.Lives - s.Misses
	for i, spot := range crop[:s.Lives] {
		x, row := p.axis+float64(spot[0])*textColumn, spot[1]
		centre := at(x, -float64(row)*textRow+0.05)
		switch {
		case i < left:
			apple(p, centre, 0.115)
			p.letter(red, x, row, "●")
		case i == left:
			rustle(p, centre)
			p.letter(sun, x, row, "*")
		}
	}
	basket(p, p.axis+5*textColumn, s.Misses)
	hedgehog(p, at(p.axis-6*textColumn, 0.24), s)
}

func tree(p *Picture) {
	on := func(x, y float64) point { return at(p.axis+x, y) }
	p.solid(wood, path{
		on(-0.26, 0.04), on(-0.15, -0.14), on(-0.12, -0.7), on(-0.13, -1.15), on(-0.42, -1.6), on(-0.24, -1.6),
		on(0, -1.45), on(0.24, -1.6), on(0.4, -1.6), on(0.13, -1.12), on(0.12, -0.7), on(0.15, -0.14), on(0.26, 0.04),
	})
	p.stroke(0x8f6038, 0.02, on(-0.04, -0.95), on(-0.05, -0.7))
	p.stroke(0x8f6038, 0.02, on(0.05, -0.6), on(0.05, -0.4))
	const puffs = 11
	puff := func(i int) point {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / puffs)
		return on(0.82*sin, -2.14-0.42*cos)
	}
	for i := range puffs {
		p.flat(ink, disc(puff(i), 0.32+pen))
	}
	for i := range puffs {
		p.flat(leaf, disc(puff(i), 0.32))
	}
	p.flat(leaf, oval(on(0, -2.14), 0.8, 0.42))
	for i := range puffs {
		p.stroke(0x5fb877, 0.025, raster.Arc(puff(i), 0.12, 0.09, 30, 150)...)
	}
	p.letter(leaf, p.axis, 6, ".-~~~~~~~-.\n"+
		".'           '.\n"+
		"(               )\n"+
		"(                 )\n"+
		"(               )\n"+
		"'~-.__   __.-~'")
	p.letter(wood, p.axis, 0, "╲ ╱\n│ │\n│ │\n│ │\n│ │\n│ │\n┴─┴")
}

func apple(p *Picture, c point, r float64) {
	on := func(x, y float64) point { return at(c.X+x*r, c.Y+y*r) }
	var outline path
	for degrees := 0.0; degrees < 360; degrees += 10 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		dimples := 0.28*math.Pow(max(cos, 0), 14) + 0.1*math.Pow(max(-cos, 0), 20)
		outline = append(outline, on(sin*(1+0.08*cos), -cos*(1-dimples)))
	}
	p.solid(red, outline)
	p.stroke(ink, pen, on(0, -0.65), on(0.1, -1.25))
	p.flat(0x2f8f5b, path{on(0.15, -1.05), on(0.4, -1.45), on(0.9, -1.45), on(0.65, -1.08)})
	p.stroke(white, 0.022, raster.Arc(c, 0.62*r, 0.58*r, 185, 225)...)
}

// rustle marks where an apple has just been.
func rustle(p *Picture, c point) {
	for i := range 8 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 4)
		p.stroke(white, 0.028, at(c.X+cos*0.06, c.Y+sin*0.06), at(c.X+cos*0.12, c.Y+sin*0.12))
	}
}

func basket(p *Picture, x float64, count int) {
	const rim, bottom, half = -0.14, 0.28, 0.48
	for i := count - 1; i >= 0; i-- {
		spot := heap[i]
		apple(p, at(x+spot.X*0.185, rim-0.09-spot.Y*0.16), 0.105)
		p.letter(red, x+float64(i%5-2)*textColumn, 2+i/5, "●")
	}
	p.solid(wicker, path{at(x-half, rim), at(x+half, rim), at(x+half-0.1, bottom), at(x-half+0.1, bottom)})
	for row := range 3 {
		y := rim + 0.13 + 0.1*float64(row)
		for i := range 4 - row%2 {
			from := x - 0.33 + 0.18*float64(i) + 0.09*float64(row%2)
			p.stroke(wood, 0.028, at(from, y), at(from+0.11, y))
		}
	}
	p.limb(wicker, 0.06, at(x-half, rim), at(x+half, rim))
	p.letter(wicker, x, 0, "╲#####╱\n╰───╯")
}

// hedgehog points at the basket, has an apple to eat when the tree is bare, and cheers a win.
func hedgehog(p *Picture, feet point, s Stage) {
	const spines, fur paint = 0x8f6038, 0xf6dfbd
	on := func(x, y float64) point { return at(feet.X+x, feet.Y+y) }
	var coat path
	for i := range 29 {
		sin, cos := math.Sincos((float64(i)/14 - 1) * 2.55)
		r := []float64{0.8, 1}[i%2]
		coat = append(coat, on(0.43*r*sin, -0.46-0.52*r*cos))
	}
	p.solid(spines, coat)
	for _, side := range []float64{-1, 1} {
		p.solid(fur, oval(on(side*0.12, -0.03), 0.085, 0.05))
		p.solid(fur, disc(on(side*0.18, -0.73), 0.06))
		p.flat(blush, disc(on(side*0.18, -0.73), 0.03))
	}
	p.solid(fur, oval(on(0, -0.23), 0.2, 0.2))
	left, right, arms := on(-0.27, -0.2), on(0.37, -0.42), "╱( )─"
	fed := s.Misses == s.Lives && !s.Won
	switch {
	case s.Won:
		left, right, arms = on(-0.38, -0.54), on(0.38, -0.54), "╲( )╱"
	case fed:
		left, right, arms = on(-0.11, -0.2), on(0.11, -0.2), "( ● )"
	}
	p.limb(fur, 0.06, on(-0.17, -0.32), left)
	p.limb(fur, 0.06, on(0.17, -0.32), right)
	p.solid(fur, oval(on(0, -0.55), 0.24, 0.21))
	m := mood{glad: s.Won}
	p.features(on(0, -0.59), 0.23, m)
	p.flat(ink, oval(on(0, -0.525), 0.034, 0.025))
	if fed {
		apple(p, on(0, -0.19), 0.1)
	}
	p.letter(wood, feet.X, 2, "╲╲│╱╱\n>     <")
	p.letter(none, feet.X, 1, m.glyph()+"\n"+arms)
}

package figure

import (
	"math"

	"github.com/hangman/hangman/internal/print/raster"
)

func init() { themes["rocket"] = theme{scene: rocket} }

const (
	steel  paint = 0xaab4c8
	cobalt paint = 0x5fb0f0
	ember  paint = 0xff9f55
	faint  paint = 0xa9cfe8
)

// The rocket's middle is on a column of the text, so that its pieces line up there.
const (
	rocketX = 1.25 + 3*textColumn
	hullTop = -2.62
	hullEnd = -0.5
)

// A rocketPiece draws itself about the point on the ground under the rocket.
type rocketPiece struct {
	draw  func(p *Picture, base point)
	depth int // those with less are drawn first
}

// rocketPieces are in the order of building.
var rocketPieces = []rocketPiece{
	{engine, 0},
	{hullSection(hullEnd, -0.92, white, 2, "│     │\n╰─────╯"), 1},
	{fin(-1), 0},
	{fin(1), 0},
	{hullSection(-0.92, -1.42, white, 4, "│     │\n│     │"), 1},
	{hullSection(-1.42, -2.08, white, 6, "│     │\n│     │"), 1},
	{hullSection(-2.08, hullTop, red, 8, "╱^╲\n╱   ╲\n╱_____╲"), 1},
	{porthole, 2},
	{stripe, 2},
	{badge, 2},
	{aerial, 0},
	{liftOff, 1},
}

// rocket is built by a robot, a piece or more for each miss, and the last miss lights the engine.
func rocket(p *Picture, s Stage) {
	p.landscape(grass)
	p.cloud(at(0.5, -2.2), 0.19)
	p.cloud(at(2.24, -1.85), 0.11)
	if s.Won {
		p.confetti()
	}
	base := at(rocketX, 0)
	p.solid(steel, raster.RoundedBox(base.X-0.72, -0.06, 1.44, 0.16, 0.05))
	built := len(rocketPieces) * s.Misses / s.Lives
	if s.Won {
		built = len(rocketPieces) - 1 // a winner sees it whole, and it stays
	}
	if built < len(rocketPieces) {
		blueprint(p, base)
		stand(p, base)
	}
	for depth := range 3 {
		for _, piece := range rocketPieces[:built] {
			if piece.depth == depth {
				piece.draw(p, base)
			}
		}
	}
	robot(p, at(0.36, 0.2), s)
}

// hullWidth returns half the width of the hull at a height.
func hullWidth(y float64) float64 {
	const widest, waist = 0.42, -1.3
	if y > waist {
		return widest - 0.2*(y-waist)*(y-waist)
	}
	along := (y - waist) / (hullTop - waist)
	return widest * (1 - math.Pow(along, 2.6))
}

// hull returns the outline of the hull between two heights.
func hull(base point, bottom, top float64) path {
	const steps = 16
	outline := make(path, 2*steps+2)
	for i := range steps + 1 {
		y := bottom + (top-bottom)*float64(i)/steps
		outline[i] = at(base.X-hullWidth(y), y)
		outline[len(outline)-1-i] = at(base.X+hullWidth(y), y)
	}
	return outline
}

// blueprint shows faintly what is still to be built.
func blueprint(p *Picture, base point) {
	for _, outline := range []path{finOutline(base, -1), finOutline(base, 1), hull(base, hullEnd, hullTop)} {
		p.add(shape{path: outline.Closed(), fill: 0xeef8fe, line: faint, width: 0.02})
	}
	p.stroke(faint, 0.02, disc(at(base.X, -1.74), 0.2)...)
	p.letter(faint, base.X, 2, ".^.\n.   .\n.     .\n:     :\n:     :\n:     :\n:     :\n:.....:")
}

func stand(p *Picture, base point) {
	for _, side := range []float64{-1, 1} {
		p.limb(steel, 0.035, at(base.X+side*0.27, hullEnd-0.03), at(base.X+side*0.44, -0.08))
	}
}

func engine(p *Picture, base point) {
	x := base.X
	p.solid(ember, path{at(x-0.13, hullEnd), at(x+0.13, hullEnd), at(x+0.22, -0.31), at(x-0.22, -0.31)})
	p.limb(steel, 0.035, at(x-0.22, -0.31), at(x+0.22, -0.31))
	p.letter(ember, x, 1, "╱▀╲")
}

// hullSection returns a piece of the hull. The row places its text.
func hullSection(bottom, top float64, colour paint, row int, text string) func(*Picture, point) {
	return func(p *Picture, base point) {
		p.solid(colour, hull(base, bottom, top))
		p.letter(colour, base.X, row, text)
		if colour != white {
			return
		}
		for _, across := range []float64{-0.7, -0.25, 0.25, 0.7} {
			p.flat(steel, disc(at(base.X+across*hullWidth(bottom), bottom-0.06), 0.015))
		}
	}
}

func finOutline(base point, side float64) path {
	on := func(x, y float64) point { return at(base.X+side*x, y) }
	return path{on(0.38, -1.16), on(0.56, -0.95), on(0.66, -0.7), on(0.68, -0.3), on(0.5, -0.52), on(0.28, -0.62)}
}

func fin(side float64) func(*Picture, point) {
	text := map[float64]string{-1: " ╱\n╱_", 1: "╲ \n_╲"}[side]
	return func(p *Picture, base point) {
		p.solid(red, finOutline(base, side))
		p.letter(red, base.X+(4.5*side+0.5)*textColumn, 2, text)
	}
}

func porthole(p *Picture, base point) {
	centre := at(base.X, -1.74)
	p.solid(sun, disc(centre, 0.22))
	p.solid(cobalt, disc(centre, 0.155))
	p.stroke(white, 0.028, raster.Arc(centre, 0.1, 0.1, 200, 255)...)
	p.letter(cobalt, base.X, 7, "( )")
}

func stripe(p *Picture, base point) {
	p.solid(cobalt, hull(base, -0.8, -0.94))
	p.letter(cobalt, base.X, 3, "=====")
}

func badge(p *Picture, base point) {
	var star path
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		r := []float64{0.16, 0.075}[i%2]
		star = append(star, at(base.X+sin*r, -1.19-cos*r))
	}
	p.solid(sun, star)
	p.letter(sun, base.X, 5, "*")
}

func aerial(p *Picture, base point) {
	p.stroke(ink, pen, at(base.X, hullTop), at(base.X, hullTop-0.18))
	p.solid(sun, disc(at(base.X, hullTop-0.2), 0.055))
	p.letter(sun, base.X, 11, "o")
}

func liftOff(p *Picture, base point) {
	flame := func(width, length float64) path { return raster.Arc(at(base.X, -0.27), width, length, 0, 180) }
	p.flat(red, flame(0.2, 0.46))
	p.flat(sun, flame(0.12, 0.32))
	for _, side := range []float64{-1, 1} {
		p.cloud(at(base.X+side*0.42, 0), 0.17)
		p.cloud(at(base.X+side*0.62, 0.06), 0.12)
	}
	p.letter(white, base.X, 0, "oO(     )Oo")
	p.letter(ember, base.X, 0, "╲▓▓▓╱")
}

// robot holds up a spanner while it builds, waves the rocket off, and cheers a win.
func robot(p *Picture, feet point, s Stage) {
	const metal, screen paint = 0xa98be8, 0xf4f0ff
	on := func(x, y float64) point { return at(feet.X+x, feet.Y+y) }
	done := s.Misses == s.Lives
	left, right := on(-0.25, -0.2), on(0.31, -0.46)
	arms := "╱[_]─C"
	switch {
	case s.Won:
		left, right, arms = on(-0.29, -0.56), on(0.3, -0.56), "╲[_]╱ "
	case done:
		right, arms = on(0.32, -0.58), "╱[_]╱ "
	default:
		p.limb(steel, 0.03, right, on(0.34, -0.6))
		p.limb(steel, 0.035, raster.Arc(on(0.35, -0.66), 0.055, 0.055, -35, 235)...)
	}
	p.limb(metal, 0.05, on(-0.12, -0.36), left)
	p.limb(metal, 0.05, on(0.12, -0.36), right)
	for _, side := range []float64{-1, 1} {
		p.limb(steel, 0.045, on(side*0.07, -0.16), on(side*0.07, -0.04))
		p.solid(metal, raster.RoundedBox(feet.X+side*0.09-0.075, feet.Y-0.06, 0.15, 0.07, 0.03))
	}
	p.solid(metal, raster.RoundedBox(feet.X-0.15, feet.Y-0.44, 0.3, 0.3, 0.07))
	p.solid(sun, disc(on(0, -0.28), 0.05))
	p.stroke(ink, pen, on(0, -0.84), on(0, -0.95))
	p.solid(red, disc(on(0, -0.97), 0.04))
	p.solid(metal, raster.RoundedBox(feet.X-0.23, feet.Y-0.85, 0.46, 0.41, 0.12))
	p.flat(screen, raster.RoundedBox(feet.X-0.185, feet.Y-0.805, 0.37, 0.32, 0.09))
	m := mood{glad: s.Won}
	p.features(on(0, -0.68), 0.2, m)
	p.letter(none, feet.X, 2, "o\n["+m.glyph()+"]")
	p.letter(metal, feet.X+textColumn, 1, arms)
}

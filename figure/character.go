package figure

import "github.com/hangman/hangman/internal/print/raster"

func init() {
	themes["character"] = theme{body: &body{
		scenery: meadow,
		timber:  func(p *Picture, ends ...point) { p.limb(wood, 0.1, ends...).traced = true },
		rope:    func(p *Picture, ends ...point) { p.limb(0xe8cf9a, 0.025, ends...).traced = true },
		head:    childHead, torso: childTorso, arm: childArm, leg: childLeg, foot: childFoot,
		face: func(p *Picture, centre point, radius float64, m mood) { p.face(centre, radius, m, ",///,\n(   )") },
	}}
}

const (
	skin  paint = 0xf2c29b
	hair  paint = 0x6b4029
	jeans paint = 0x4a7fd0
)

func meadow(p *Picture) {
	f := p.frame
	p.landscape(grass)
	p.flat(sun, disc(at(f.right-0.36, f.top+0.36), 0.2))
	p.cloud(at(f.right-0.5, f.top+0.52), 0.14)
	for i, across := range []float64{0.14, 0.42, 0.88} {
		bloom := at(f.left+f.width()*across, f.bottom*(0.45+0.2*float64(i%2)))
		for _, petal := range []point{at(-1, 0), at(1, 0), at(0, -1), at(0, 1)} {
			p.flat(white, disc(at(bloom.X+0.035*petal.X, bloom.Y+0.035*petal.Y), 0.025))
		}
		p.flat(sun, disc(bloom, 0.022))
	}
	if p.pose.free {
		p.confetti()
	}
}

func childHead(p *Picture, o pose) {
	r := o.HeadRadius
	on := func(x, y float64) point { return at(o.head.X+x*r, o.head.Y+y*r) }
	for _, side := range []float64{-1, 1} {
		p.solid(skin, disc(on(side, 0.12), r*0.2))
	}
	p.solid(skin, disc(o.head, r))
	fringe := path{on(0.8, -0.45), on(0.55, -0.62), on(0.4, -0.46), on(0.1, -0.66), on(-0.1, -0.48), on(-0.42, -0.64), on(-0.8, -0.42)}
	p.solid(hair, append(raster.Arc(o.head, r*1.05, r*1.07, 186, 354), fringe...))
}

// girth is half the width of the shirt.
func (o pose) girth() float64 { return min(o.HipWidth*0.9, o.UpperArmLength*0.6) }

func childTorso(p *Picture, o pose) {
	w, top := o.girth(), max(o.neck.Y+pen, o.shoulders.Y-0.1)
	height := max(o.hips.Y-top, 0.01)
	neck := o.HeadRadius * 0.26
	p.solid(skin, raster.RoundedBox(o.neck.X-neck, o.neck.Y-pen/4, 2*neck, top-o.neck.Y+pen, 0))
	p.solid(red, raster.RoundedBox(o.neck.X-w, top, 2*w, height, min(0.09, w, height/2)))
	for _, down := range []float64{0.34, 0.52, 0.7} {
		p.flat(white, raster.RoundedBox(o.neck.X-w+pen/2, top+height*down, 2*w-pen, height*0.08, 0))
	}
	p.solid(skin, raster.Arc(at(o.neck.X, top), neck*1.3, min(neck, height/4), 0, 180))
	p.add(shape{path: path{o.neck, o.hips}, fill: red, traced: true, hidden: true})
}

func childArm(p *Picture, o pose, side float64) {
	start, elbow, hand := at(o.shoulders.X+side*o.girth(), o.shoulders.Y), o.elbow(side), o.hand(side)
	p.limb(skin, 0.08, start, elbow, hand)
	for _, finger := range [][2]float64{{-0.085, 0.03}, {-0.04, 0.11}, {0.01, 0.12}, {0.058, 0.1}} {
		p.limb(skin, 0.026, hand, at(hand.X+side*finger[0], hand.Y+o.down()*finger[1]))
	}
	p.flat(skin, disc(hand, 0.055))
	cuff := at((start.X+elbow.X)/2, start.Y)
	sleeve := path{at(start.X-side*0.07, start.Y-0.1), at(cuff.X, cuff.Y-0.075), at(cuff.X, cuff.Y+0.085), at(start.X, start.Y+0.1)}
	p.flat(red, append(sleeve[:4:4], at(start.X-side*0.07, start.Y+0.1)))
	p.stroke(ink, pen, sleeve...)
	p.add(shape{path: path{o.shoulders, elbow, hand}, fill: red, traced: true, hidden: true})
}

func childLeg(p *Picture, o pose, side float64) {
	hip, ankle := o.hip(side), o.ankle(side)
	const half = 0.085
	hem, seat := ankle.Y-min(0.1, o.LegLength/4), hip.Y+min(0.16, o.LegLength/2)
	waist := hip.Y - min(0.07, o.BodyLength/4)
	p.solid(jeans, path{
		at(o.hips.X, waist), at(o.hips.X+side*o.girth(), waist), at(hip.X+side*half*0.6, seat),
		at(ankle.X+side*half, hem), at(ankle.X-side*half, hem), at(o.hips.X+side*o.HipWidth*0.2, seat), at(o.hips.X, seat),
	})
	p.add(shape{path: path{o.hips, hip, ankle}, fill: jeans, traced: true, hidden: true})
}

func childFoot(p *Picture, o pose, side float64) {
	ankle, toe := o.ankle(side), o.toe(side)
	heel := ankle.X - side*0.09
	left, width := min(heel, toe.X), o.FootLength+0.09
	p.solid(sun, raster.RoundedBox(left, ankle.Y-0.13, width, 0.13, 0.05))
	p.solid(white, raster.RoundedBox(left, ankle.Y-0.045, width, 0.045, 0.02))
	p.add(shape{path: path{ankle, toe}, fill: sun, traced: true, hidden: true})
}

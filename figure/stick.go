package figure

func init() {
	themes["stick"] = theme{body: &body{
		scenery: func(p *Picture) {
			f := p.frame
			p.flat(white, path{at(f.left, f.top), at(f.right, f.top), at(f.right, f.bottom), at(f.left, f.bottom)})
			stick(p, at(f.left+0.1, 0), at(f.right-0.1, 0))
		},
		timber: stick, rope: stick,
		head: func(p *Picture, o pose) {
			p.stroke(ink, stickWidth, disc(o.head, o.HeadRadius)...)
			p.textHead(at(o.head.X, o.head.Y+0.3*o.HeadRadius), stickHead, "   ")
		},
		torso: func(p *Picture, o pose) { stick(p, o.neck, o.hips) },
		arm:   func(p *Picture, o pose, side float64) { stick(p, o.shoulders, o.elbow(side), o.hand(side)) },
		leg:   func(p *Picture, o pose, side float64) { stick(p, o.hips, o.hip(side), o.ankle(side)) },
		foot:  func(p *Picture, o pose, side float64) { stick(p, o.ankle(side), o.toe(side)) },
		face: func(p *Picture, centre point, radius float64, m mood) {
			if m.glad {
				p.face(centre, radius, m, stickHead)
			}
		},
	}}
}

const (
	stickWidth = 0.04
	stickHead  = ".---.\n(   )"
)

func stick(p *Picture, points ...point) { p.stroke(ink, stickWidth, points...).traced = true }

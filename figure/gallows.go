package figure

import "github.com/hangman/hangman/internal/message"

// The body parts, in order. Each pair is the left one and then the right.
const (
	head = iota
	torso
	arms
	_
	legs
	_
	feet
)

// A body is how one theme draws each kind of part. A side is -1 for the left and 1 for the right.
type body struct {
	scenery        func(*Picture)
	timber, rope   func(*Picture, ...point)
	head, torso    func(*Picture, pose)
	arm, leg, foot func(p *Picture, at pose, side float64)
	face           func(p *Picture, centre point, radius float64, m mood)
}

// A pose has the joints, which all follow from the lengths.
type pose struct {
	Lengths
	head, neck, shoulders, hips point
	free                        bool // it stands on the ground and cheers
}

func newPose(l Lengths, free bool) pose {
	x, y := l.ScaffoldX+l.BeamLength, -l.ScaffoldHeight+l.RopeLength
	if free {
		y += l.GroundGap
	}
	neck := y + 2*l.HeadRadius
	return pose{l, at(x, y+l.HeadRadius), at(x, neck), at(x, neck+l.ArmOffset), at(x, neck+l.BodyLength), free}
}

func (o pose) elbow(side float64) point {
	return at(o.shoulders.X+side*o.UpperArmLength, o.shoulders.Y)
}
func (o pose) hip(side float64) point   { return at(o.hips.X+side*o.HipWidth, o.hips.Y) }
func (o pose) ankle(side float64) point { return at(o.hip(side).X, o.hips.Y+o.LegLength) }
func (o pose) toe(side float64) point   { return at(o.hip(side).X+side*o.FootLength, o.ankle(side).Y) }
func (o pose) hand(side float64) point {
	return at(o.elbow(side).X, o.shoulders.Y+o.down()*o.LowerArmLength)
}

// down is the way that the lower arms point.
func (o pose) down() float64 {
	if o.free {
		return -1
	}
	return 1
}

// gallowsFrame holds the scaffold and the whole figure, hanging or cheering.
func gallowsFrame(l Lengths) box {
	const margin = 0.4
	o, reach := newPose(l, false), max(l.UpperArmLength, 1.2*l.HeadRadius, l.HipWidth+l.FootLength)+margin
	return box{
		left: min(0, l.ScaffoldX-margin, o.head.X-reach), right: o.head.X + reach + 0.1,
		top:    min(-l.ScaffoldHeight, o.shoulders.Y-l.LowerArmLength) - margin - 0.1,
		bottom: max(l.ScaffoldY, margin/4, o.hand(1).Y+margin),
	}
}

// partsAfter has, for up to eight lives, the parts that show after each miss.
var partsAfter = [Parts][]int{
	{8}, {2, 8}, {2, 4, 8}, {1, 2, 4, 8}, {1, 2, 3, 4, 8}, {1, 2, 3, 4, 5, 8}, {1, 2, 3, 4, 5, 6, 8}, {1, 2, 3, 4, 5, 6, 7, 8},
}

// With more lives than parts, the first misses build the last of the scaffold's pieces.
const scaffoldPieces = 4

func (p *Picture) gallows(s Stage) {
	l, spare := p.figure.Lengths(), max(0, s.Lives-Parts)
	p.frame, p.pose = gallowsFrame(l), newPose(l, s.Won)
	p.axis, p.top = p.pose.head.X, -l.ScaffoldHeight
	p.scaffold(scaffoldPieces - max(0, spare-s.Misses))
	parts := 0
	if s.Won {
		parts = Parts
	} else if s.Misses > spare {
		parts = partsAfter[s.Lives-spare-1][s.Misses-spare-1]
	}
	for part := range parts {
		_ = p.DrawBodyPart(part) // it is in range
	}
}

func (p *Picture) scaffold(pieces int) {
	b, l := p.figure.look().body, p.pose.Lengths
	x, top, end := l.ScaffoldX, -l.ScaffoldHeight, l.ScaffoldX+l.BeamLength
	brace := min(l.BeamLength, l.ScaffoldHeight) * 0.4
	b.scenery(p)
	if rope := l.RopeLength; pieces > 3 {
		if p.pose.free {
			rope /= 3
		}
		b.rope(p, at(end, top), at(end, top+rope))
	}
	if pieces > 2 {
		b.timber(p, at(x, top+brace), at(x+brace, top))
	}
	if pieces > 0 {
		b.timber(p, at(x, 0), at(x, top))
	}
	if pieces > 1 {
		b.timber(p, at(x, top), at(end, top))
	}
	b.timber(p, at(x-0.3, 0), at(x+0.3, 0))
}

// DrawBodyPart adds one part: 0 is the head, then come the torso, each arm,
// each leg and each foot. A theme with no gallows moves on to that part's stage.
func (p *Picture) DrawBodyPart(part int) error {
	b, side := p.figure.look().body, float64(part%2*2-1)
	switch {
	case part < 0 || part >= Parts:
		return message.Error("figure.part", "most", Parts-1, "given", part)
	case b == nil:
		*p = *p.figure.At(Stage{Misses: part + 1, Lives: Parts})
		return nil
	case p.drawn[part]:
	case part == head:
		b.head(p, p.pose)
		p.bridge(-1)
	case part == torso:
		b.torso(p, p.pose)
		p.bridge(1)
	case part < legs:
		b.arm(p, p.pose, side)
	case part < feet:
		b.leg(p, p.pose, side)
	default:
		b.foot(p, p.pose, side)
	}
	p.drawn[part] = true
	return nil
}

// bridge joins the head's middle to its top or bottom in text, where a head has one size.
func (p *Picture) bridge(way float64) {
	if o := p.pose; !o.free || way > 0 {
		p.add(shape{path: path{o.head, at(o.head.X, o.head.Y+way*o.HeadRadius)}, traced: true, hidden: true})
	}
}

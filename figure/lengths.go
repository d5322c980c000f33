package figure

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/text/usertext"
)

// Lengths fix every position of a figure on a gallows. The rope, the head, the
// body, the legs and the gap add up to the scaffold's height.
type Lengths struct {
	ScaffoldX, ScaffoldY float64 // the scaffold's base, from the bottom left
	ScaffoldHeight       float64 // the upright
	BeamLength           float64
	RopeLength           float64 // from beam to head
	HeadRadius           float64
	BodyLength           float64
	ArmOffset            float64 // from head to shoulders
	UpperArmLength       float64 // horizontal
	LowerArmLength       float64 // vertical
	HipWidth             float64 // horizontal, from body to leg
	LegLength            float64 // vertical
	FootLength           float64
	GroundGap            float64 // from the ground to the feet
}

var defaults = Lengths{
	ScaffoldX: 0.5, ScaffoldY: 0.5, ScaffoldHeight: 2.5, BeamLength: 1, RopeLength: 0.25, HeadRadius: 0.25, BodyLength: 0.8,
	ArmOffset: 0.2, UpperArmLength: 0.5, LowerArmLength: 0.3, HipWidth: 0.25, LegLength: 0.75, FootLength: 0.2, GroundGap: 0.2,
}

// The range of a length. Those that are only a distance may be 0.
const (
	minLength = 0.01
	maxLength = 100
	tolerance = 1e-9
)

var mayBeZero = []string{"ScaffoldX", "ScaffoldY", "GroundGap", "ArmOffset"}

// LengthNames returns the names of the fields of [Lengths].
func LengthNames() (names []string) {
	for field := range reflect.TypeFor[Lengths]().Fields() {
		names = append(names, field.Name)
	}
	return names
}

func change(changes map[string]float64) (Lengths, error) {
	l, set := defaults, map[string]bool{}
	for _, given := range slices.Sorted(maps.Keys(changes)) {
		i := slices.IndexFunc(LengthNames(), func(name string) bool { return strings.EqualFold(name, given) })
		if i < 0 {
			return l, fmt.Errorf("%.40q is no length; use %s", given, usertext.OneOf(LengthNames()))
		}
		name, value, least := LengthNames()[i], changes[given], minLength
		if slices.Contains(mayBeZero, name) {
			least = 0
		}
		if value < least || value > maxLength || math.IsNaN(value) {
			return l, fmt.Errorf("%s must be from %g to %d, not %g", name, least, maxLength, value)
		}
		reflect.ValueOf(&l).Elem().Field(i).SetFloat(value)
		set[name] = true
	}
	err := l.balance(set["ScaffoldHeight"], set["GroundGap"])
	if room := l.BodyLength - l.ArmOffset + l.LegLength + l.GroundGap; err == nil && l.LowerArmLength > room {
		err = fmt.Errorf("the hands would be under the ground: LowerArmLength must be at most %.4g, not %g", room, l.LowerArmLength)
	}
	return l, err
}

func (l *Lengths) balance(heightSet, gapSet bool) error {
	hanging := l.RopeLength + 2*l.HeadRadius + l.BodyLength + l.LegLength
	switch {
	case l.ArmOffset > l.BodyLength:
		return fmt.Errorf("the arms would miss the body: ArmOffset (%g) must be at most BodyLength (%g)", l.ArmOffset, l.BodyLength)
	case !heightSet:
		l.ScaffoldHeight = hanging + l.GroundGap
	case l.ScaffoldHeight < hanging-tolerance:
		return fmt.Errorf("the feet would be under the ground: ScaffoldHeight must be at least %.4g, not %g", hanging, l.ScaffoldHeight)
	case !gapSet:
		l.GroundGap = max(0, l.ScaffoldHeight-hanging)
	case math.Abs(l.ScaffoldHeight-hanging-l.GroundGap) > tolerance:
		return fmt.Errorf("with that GroundGap, ScaffoldHeight must be %.4g; set only one of the two", hanging+l.GroundGap)
	}
	return nil
}

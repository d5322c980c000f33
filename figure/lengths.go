package figure

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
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
			choices := message.OneOf(LengthNames())
			return l, message.Error("figure.length", "name", message.QuoteStart(given, 40), "choices", choices)
		}
		name, value, least := LengthNames()[i], changes[given], minLength
		if slices.Contains(mayBeZero, name) {
			least = 0
		}
		if value < least || value > maxLength || math.IsNaN(value) {
			return l, message.Error("figure.range", "name", name, "least", least, "most", maxLength, "given", value)
		}
		reflect.ValueOf(&l).Elem().Field(i).SetFloat(value)
		set[name] = true
	}
	err := l.balance(set["ScaffoldHeight"], set["GroundGap"])
	if room := l.BodyLength - l.ArmOffset + l.LegLength + l.GroundGap; err == nil && l.LowerArmLength > room {
		err = message.Error("figure.hands", "most", rounded(room), "given", l.LowerArmLength)
	}
	return l, err
}

// rounded writes a length that was worked out, without the noise in its last digits.
func rounded(length float64) string { return fmt.Sprintf("%.4g", length) }

func (l *Lengths) balance(heightSet, gapSet bool) error {
	hanging := l.RopeLength + 2*l.HeadRadius + l.BodyLength + l.LegLength
	switch {
	case l.ArmOffset > l.BodyLength:
		return message.Error("figure.arms", "offset", l.ArmOffset, "body", l.BodyLength)
	case !heightSet:
		l.ScaffoldHeight = hanging + l.GroundGap
	case l.ScaffoldHeight < hanging-tolerance:
		return message.Error("figure.feet", "least", rounded(hanging), "given", l.ScaffoldHeight)
	case !gapSet:
		l.GroundGap = max(0, l.ScaffoldHeight-hanging)
	case math.Abs(l.ScaffoldHeight-hanging-l.GroundGap) > tolerance:
		return message.Error("figure.gap", "height", rounded(hanging+l.GroundGap))
	}
	return nil
}

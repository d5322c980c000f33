package figure_test

import (
	"math"
	"strings"
	"testing"

	"github.com/hangman/hangman/figure"
)

// Programs may rely on these texts. They come from the catalog, so rewording that can break them.
func TestErrorStringsNeverChange(t *testing.T) {
	type lengths = map[string]float64
	newFigure := func(theme string, changes lengths) error {
		_, err := figure.New(theme, changes)
		return err
	}
	const themes = "character, apples, balloons, rocket, snowman or stick"
	for _, c := range []struct {
		err  error
		want string
	}{
		{newFigure("tree", nil), `"tree" is no theme; use ` + themes},
		{newFigure(strings.Repeat("é", 41), nil), `"` + strings.Repeat("é", 40) + `" is no theme; use ` + themes},
		{newFigure("snowman", lengths{"BeamLength": 2}), "the theme snowman has no gallows, and so no lengths to set"},
		{figure.Figure{}.Start().DrawBodyPart(8), "the parts are numbered 0 to 7, not 8"},
		{
			newFigure("", lengths{"Nose": 1}),
			`"Nose" is no length; use ScaffoldX, ScaffoldY, ScaffoldHeight, BeamLength, RopeLength, HeadRadius, ` +
				"BodyLength, ArmOffset, UpperArmLength, LowerArmLength, HipWidth, LegLength, FootLength or GroundGap",
		},
		{newFigure("", lengths{"BeamLength": 1e-7}), "BeamLength must be from 0.01 to 100, not 1e-07"},
		{newFigure("", lengths{"BeamLength": 1234567}), "BeamLength must be from 0.01 to 100, not 1.234567e+06"},
		{newFigure("", lengths{"GroundGap": 1e20}), "GroundGap must be from 0 to 100, not 1e+20"},
		{newFigure("", lengths{"GroundGap": math.NaN()}), "GroundGap must be from 0 to 100, not NaN"},
		{
			newFigure("", lengths{"LowerArmLength": 9.12345}),
			"the hands would be under the ground: LowerArmLength must be at most 1.55, not 9.12345",
		},
		{
			newFigure("", lengths{"ArmOffset": 1}),
			"the arms would miss the body: ArmOffset (1) must be at most BodyLength (0.8)",
		},
		{
			newFigure("", lengths{"ScaffoldHeight": 1, "RopeLength": 0.123456}),
			"the feet would be under the ground: ScaffoldHeight must be at least 2.173, not 1",
		},
		{
			newFigure("", lengths{"ScaffoldHeight": 9, "GroundGap": 1}),
			"with that GroundGap, ScaffoldHeight must be 3.3; set only one of the two",
		},
	} {
		if c.err == nil || c.err.Error() != c.want {
			t.Errorf("got  %v\nwant %s", c.err, c.want)
		}
	}
}

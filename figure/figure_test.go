package figure_test

import (
	"bytes"
	"encoding/xml"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/testkit"
)

type changes = map[string]float64

func TestEveryMissChangesEveryRendering(t *testing.T) {
	for _, theme := range figure.Themes() {
		f := testkit.Must(figure.New(theme, nil))
		for lives := 1; lives <= 12; lives++ {
			seen := map[string]bool{}
			for misses := range lives + 2 {
				p := f.At(figure.Stage{Misses: misses % (lives + 1), Lives: lives, Won: misses > lives})
				for kind, drawn := range map[string]string{"text": p.Text(), "SVG": string(p.SVG()), "image": string(p.Image(80, 80).Pix)} {
					if seen[drawn] {
						t.Errorf("%s, miss %d of %d: the %s is not new", theme, misses, lives, kind)
					}
					seen[drawn] = true
				}
				if err := xml.Unmarshal(p.SVG(), new(struct{})); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestMissesMapOntoParts(t *testing.T) {
	var f figure.Figure
	parts := func(n int) []byte {
		p := f.Start()
		for part := range n {
			if err := p.DrawBodyPart(part); err != nil {
				t.Fatal(err)
			}
		}
		return p.SVG()
	}
	for misses, want := range []int{0, 1, 2, 3, 4, 8} {
		if !bytes.Equal(f.At(figure.Stage{Misses: misses, Lives: 5}).SVG(), parts(want)) {
			t.Errorf("%d misses of 5 should show %d parts", misses, want)
		}
	}
	for lives := 1; lives <= 12; lives++ {
		if !bytes.Equal(f.At(figure.Stage{Misses: lives, Lives: lives}).SVG(), parts(figure.Parts)) {
			t.Errorf("the last of %d lives leaves the figure unfinished", lives)
		}
	}
	if f.Start().DrawBodyPart(figure.Parts) == nil {
		t.Error("there is no ninth part")
	}
}

func TestLengthsAddUp(t *testing.T) {
	for _, c := range []struct {
		set         changes
		height, gap float64
	}{{nil, 2.5, 0.2}, {changes{"HeadRadius": 0.3}, 2.6, 0.2}, {changes{"ScaffoldHeight": 3, "LegLength": 1}, 3, 0.45}} {
		if l := testkit.Must(figure.New("", c.set)).Lengths(); math.Abs(l.ScaffoldHeight-c.height)+math.Abs(l.GroundGap-c.gap) > 1e-9 {
			t.Errorf("%v: got %+v", c.set, l)
		}
	}
	for want, set := range map[string]changes{
		"use ScaffoldX": {"Nose": 1}, "from 0.01 to 100": {"HeadRadius": math.NaN()}, "at least 2.3": {"ScaffoldHeight": 1},
		"at most BodyLength": {"ArmOffset": 1}, "must be 2.8": {"ScaffoldHeight": 3, "GroundGap": 0.5},
	} {
		if _, err := figure.New("", set); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", set, err, want)
		}
	}
}

// paths returns the points of each path in an SVG.
func paths(svg []byte) (all [][][2]float64) {
	for _, d := range regexp.MustCompile(`d="M ([^"]*)"`).FindAllSubmatch(svg, -1) {
		var points [][2]float64
		for numbers := strings.Fields(string(d[1])); len(numbers) > 0; numbers = numbers[2:] {
			points = append(points, [2]float64{testkit.Must(strconv.ParseFloat(numbers[0], 64)), testkit.Must(strconv.ParseFloat(numbers[1], 64))})
		}
		all = append(all, points)
	}
	return all
}

func TestAnyLengthLeavesTheFigureJoinedAndInTheFrame(t *testing.T) {
	for _, name := range figure.LengthNames() {
		for _, value := range []float64{0.01, 0.2, 0.7, 3, 100} {
			f, err := figure.New("stick", changes{name: value})
			if err != nil {
				continue
			}
			p := f.At(figure.Stage{Misses: 8, Lives: 8})
			if p.Text() == "" || p.Image(50, 50).Bounds().Empty() {
				t.Errorf("%s=%g draws nothing", name, value)
			}
			all := paths(p.SVG())
			corner, body := all[0][2], all[len(all)-figure.Parts:]
			for _, path := range all {
				for _, at := range path {
					if min(at[0], at[1]) < 0 || at[0] > corner[0] || at[1] > corner[1] {
						t.Fatalf("%s=%g: %v is outside %v", name, value, at, corner)
					}
				}
			}
			torso, arm, leg, foot := body[1], body[2], body[4], body[6]
			if arm[0][0] != torso[0][0] || arm[0][1] < torso[0][1] || arm[0][1] > torso[1][1] || leg[0] != torso[1] || foot[0] != leg[2] {
				t.Errorf("%s=%g: the parts are apart: %v", name, value, body[1:])
			}
		}
	}
}

func TestTheRocketAndTheApplesAreGladAtAWinAndNeverSad(t *testing.T) {
	for _, theme := range []string{"rocket", "apples"} {
		f := testkit.Must(figure.New(theme, nil))
		for lives := 1; lives <= 12; lives++ {
			for misses := range lives + 1 {
				playing := f.At(figure.Stage{Misses: misses, Lives: lives}).Text()
				won := f.At(figure.Stage{Misses: misses, Lives: lives, Won: true}).Text()
				if !strings.Contains(playing, "•‿•") || !strings.Contains(won, "^‿^") {
					t.Errorf("%s, miss %d of %d:\n%s\n%s", theme, misses, lives, playing, won)
				}
			}
		}
	}
}

func TestTheTreeHasAnAppleForEachLifeLeft(t *testing.T) {
	f := testkit.Must(figure.New("apples", nil))
	for misses := range 12 {
		crown, below, _ := strings.Cut(f.At(figure.Stage{Misses: misses, Lives: 12}).Text(), "│ │")
		if strings.Count(crown, "●") != 12-misses || strings.Count(below, "●") != misses {
			t.Errorf("after %d misses:\n%s│ │%s", misses, crown, below)
		}
	}
}

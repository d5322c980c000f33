package raster_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/print/raster"
)

// drawing shows a pixel with full ink as #, with some as + and with none as a dot.
func drawing(img *image.Alpha) string {
	var rows []string
	for y := range img.Rect.Dy() {
		row := ""
		for x := range img.Rect.Dx() {
			switch img.AlphaAt(x, y).A {
			case 0:
				row += "."
			case 255:
				row += "#"
			default:
				row += "+"
			}
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n")
}

func checkDrawing(t *testing.T, img *image.Alpha, want string) {
	t.Helper()
	if got := drawing(img); got != strings.Join(strings.Fields(want), "\n") {
		t.Errorf("got\n%s", got)
	}
}

func rectangle(left, top, right, bottom float64) raster.Path {
	return raster.Path{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

func TestAPathThatRunsTheOtherWayIsAHole(t *testing.T) {
	hole := rectangle(2, 2, 4, 3)
	slices.Reverse(hole)
	img := image.NewAlpha(image.Rect(0, 0, 7, 5))
	raster.Fill(img, color.Opaque, rectangle(1, 1, 5.5, 4), hole)
	checkDrawing(t, img, `
		.......
		.####+.
		.#..#+.
		.####+.
		.......`)
}

func TestWhatLiesOutsideThePictureIsLeftOut(t *testing.T) {
	img := image.NewAlpha(image.Rect(0, 0, 3, 3))
	raster.Fill(img, color.Opaque, rectangle(-5, -5, 2, 1))
	raster.Fill(img, color.Opaque, rectangle(10, 10, 20, 20))
	raster.Stroke(img, color.Opaque, 2, nil)
	checkDrawing(t, img, `
		##.
		...
		...`)
}

func TestAStrokeHasRoundEndsAndCorners(t *testing.T) {
	corner := raster.Path{{X: 2, Y: 2}, {X: 6, Y: 2}, {X: 6, Y: 5}}
	for range 2 { // once turning right, and once left
		img := image.NewAlpha(image.Rect(0, 0, 8, 7))
		raster.Stroke(img, color.Opaque, 2, corner)
		checkDrawing(t, img, `
			........
			.+####+.
			.+#####.
			.....##.
			.....##.
			.....++.
			........`)
		slices.Reverse(corner)
	}
}

func TestShapesCoverTheirAreas(t *testing.T) {
	at := func(x, y float64) raster.Point { return raster.Point{X: x, Y: y} }
	const disc = math.Pi * 10 * 10
	for name, c := range map[string]struct {
		path raster.Path
		area float64
	}{
		"half an ellipse": {raster.Arc(at(50, 50), 40, 10, 0, 180), math.Pi * 40 * 10 / 2},
		"capsule":         {raster.Capsule(at(20, 20), at(50, 60), 10), 50*20 + disc},
		"rounded box":     {raster.RoundedBox(10, 10, 60, 30, 10), 60*30 - 20*20 + disc},
		"moved":           {rectangle(-2, -2, -1, 0).Moved(10, at(30, 30)), 10 * 20},
	} {
		img := image.NewAlpha(image.Rect(0, 0, 100, 100))
		raster.Fill(img, color.Opaque, c.path)
		ink := 0.0
		for _, alpha := range img.Pix {
			ink += float64(alpha) / 255
		}
		if math.Abs(ink-c.area) > c.area/100 {
			t.Errorf("%s: got %.1f, want %.1f", name, ink, c.area)
		}
	}
}

func TestClosingAPathLeavesItsNeighboursAlone(t *testing.T) {
	square := rectangle(0, 0, 1, 1)
	triangle := square[:3].Closed()
	if triangle[3] != square[0] || !slices.Equal(square, rectangle(0, 0, 1, 1)) {
		t.Errorf("got %v from %v", triangle, square)
	}
}

package testkit

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"testing"
)

// marked returns a white PNG with black marks.
func marked(t *testing.T, side int, marks ...image.Rectangle) []byte {
	img := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for _, mark := range marks {
		draw.Draw(img, mark, image.Black, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

var bar, dot = image.Rect(5, 5, 8, 30), image.Rect(20, 20, 22, 22)

func TestADamagedOrBlankFileIsNoPicture(t *testing.T) {
	whole := marked(t, 40, bar)
	cases := map[string]struct{ kind, data string }{
		"empty":     {".png", ""},
		"cut short": {".png", string(whole[:len(whole)-1])},
		"blank":     {".png", string(marked(t, 40))},
		"all black": {".png", string(marked(t, 40, image.Rect(0, 0, 40, 40)))},
		"no shapes": {".svg", `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>`},
		"only head": {".pdf", "%PDF-1.7\n"},
		"misnamed":  {".pdf", string(whole)},
	}
	for name, c := range cases {
		if _, err := ReadPicture(c.kind, []byte(c.data)); err == nil {
			t.Errorf("%s: it was accepted", name)
		}
	}
}

func TestCompareForgivesOnlyRounding(t *testing.T) {
	want := Must(ReadPicture(".png", marked(t, 40, bar, dot)))
	cases := map[string]struct {
		data  []byte
		alike bool
	}{
		"rounded":      {marked(t, 41, bar.Add(image.Pt(1, 1)), dot), true},
		"moved":        {marked(t, 40, bar.Add(image.Pt(4, 0)), dot), false},
		"larger":       {marked(t, 50, bar, dot), false},
		"mark missing": {marked(t, 40, bar), false},
		"mark added":   {marked(t, 40, bar, dot, dot.Add(image.Pt(9, 9))), false},
	}
	for name, c := range cases {
		err := Must(ReadPicture(".png", c.data)).Compare(want)
		if (err == nil) != c.alike {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

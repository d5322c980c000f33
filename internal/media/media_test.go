package media_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/testkit"
)

func drawing(width, height int) []byte { return testkit.Drawing(width, height, color.Black) }

func kept(t *testing.T, upload []byte) image.Image {
	t.Helper()
	file := testkit.Must(media.Read(t.Context(), upload))
	if !file.IsValid() || !media.IsPicture(file.Address()) || media.IsSound(file.Address()) {
		t.Errorf("got a file of type %s at %s", file.Type, file.Address())
	}
	return testkit.Must(jpeg.Decode(bytes.NewReader(file.Data)))
}

func isLight(c color.Color) bool { return color.GrayModel.Convert(c).(color.Gray).Y > 200 }

func TestAPictureIsScaledAndPutOnWhite(t *testing.T) {
	picture := kept(t, drawing(2000, 1000))
	if picture.Bounds().Size() != image.Pt(512, 256) || isLight(picture.At(9, 9)) || !isLight(picture.At(500, 9)) {
		t.Errorf("got %v, with %v and %v", picture.Bounds(), picture.At(9, 9), picture.At(500, 9))
	}
	var film bytes.Buffer
	testkit.Must(0, gif.Encode(&film, testkit.Must(png.Decode(bytes.NewReader(drawing(40, 20)))), nil))
	for _, small := range [][]byte{drawing(40, 20), film.Bytes(), testkit.Must(os.ReadFile("testdata/half.webp"))} {
		if size := kept(t, small).Bounds().Size(); size != image.Pt(40, 20) {
			t.Errorf("%.4q: got %v", small, size)
		}
	}
	if size := kept(t, drawing(9000, 2)).Bounds().Size(); size != image.Pt(512, 1) {
		t.Errorf("a thin line becomes %v", size)
	}
}

func TestAPhotoIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	plain := testkit.Must(media.Read(t.Context(), drawing(80, 40))).Data
	const turnRight = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" +
		"\x00\x00\x00\x00 taken at home"
	photo := slices.Concat(plain[:2], []byte{0xff, 0xe1, 0, byte(2 + len(turnRight))}, []byte(turnRight), plain[2:])
	picture := kept(t, photo)
	if picture.Bounds().Size() != image.Pt(40, 80) || isLight(picture.At(20, 5)) {
		t.Errorf("got %v", picture.Bounds())
	}
	if data := testkit.Must(media.Read(t.Context(), photo)).Data; bytes.Contains(data, []byte("at home")) {
		t.Error("the metadata is still there")
	}
}

func TestASoundIsKeptAsItIs(t *testing.T) {
	wave := testkit.Wave([]byte("abc"))
	file := testkit.Must(media.Read(t.Context(), wave))
	if !bytes.Equal(file.Data, wave) || !file.IsValid() || !media.IsSound(file.Address()) {
		t.Errorf("got %+v at %s", file, file.Address())
	}
}

func TestWhatCannotBeKeptIsRefusedWithItsCause(t *testing.T) {
	for want, upload := range map[string][]byte{
		"neither a picture": []byte(`<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>`),
		"nor a sound":       nil,
		"incomplete":        drawing(400, 400)[:200],
		"4000 by 4000":      drawing(4000, 4000),
		"at most 500 KB":    testkit.Wave(make([]byte, media.MaxFile)),
	} {
		if _, err := media.Read(t.Context(), upload); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ended, end := context.WithCancel(t.Context())
	end()
	if _, err := media.Read(ended, drawing(40, 20)); !errors.Is(err, context.Canceled) {
		t.Errorf("work that is not wanted gives %v", err)
	}
}

func TestOnlyWhatReadCouldGiveIsValid(t *testing.T) {
	picture := testkit.Must(media.Read(t.Context(), drawing(40, 20)))
	for _, file := range []media.File{
		{}, {Type: "text/html", Data: []byte("<p>")}, {Type: "audio/wav", Data: picture.Data},
		{Type: picture.Type, Data: picture.Data[:len(picture.Data)-20]},
	} {
		if file.IsValid() {
			t.Errorf("%s passes", file.Type)
		}
	}
	for _, text := range []string{"🐄", "/media/.jpg", "//host" + picture.Address(), picture.Address() + "/x.jpg"} {
		if media.IsPicture(text) {
			t.Errorf("%s passes for an address", text)
		}
	}
}

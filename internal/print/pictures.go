package print

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/draw"
	"image/jpeg"
	"maps"
	"slices"
	"strings"

	scaling "golang.org/x/image/draw"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/print/raster"
)

// A photo is the place of an uploaded picture on a page. The picture fits into the middle of that square.
type photo struct {
	address string
	corner  raster.Point
	side    float64
}

// pictureOf returns an entry's emoji or its picture's address. A format that has only text gets a word for it.
func (s *Sheet) pictureOf(e hangman.Entry) string {
	if media.IsPicture(e.Picture) && s.onlyText {
		return s.Locale.Text("puzzle.picture")
	}
	return e.Picture
}

// place returns the corner and the size of a JPEG file's picture in the photo's square.
func (p photo) place(file []byte) (corner, size raster.Point, _ error) {
	pixels, err := jpeg.DecodeConfig(bytes.NewReader(file))
	scale := p.side / float64(max(pixels.Width, pixels.Height))
	size = raster.Point{X: scale * float64(pixels.Width), Y: scale * float64(pixels.Height)}
	return raster.Point{X: p.corner.X + (p.side-size.X)/2, Y: p.corner.Y + (p.side-size.Y)/2}, size, err
}

// paint draws the picture in grey.
func (p photo) paint(canvas *image.RGBA, scale float64, file []byte) error {
	corner, size, err := p.place(file)
	if err != nil {
		return err
	}
	picture, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		return err
	}
	grey := image.NewGray(picture.Bounds())
	draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
	left, top := int(corner.X*scale), int(corner.Y*scale)
	area := image.Rect(left, top, left+int(size.X*scale), top+int(size.Y*scale))
	scaling.BiLinear.Scale(canvas, area, grey, grey.Rect, draw.Src, nil)
	return nil
}

// symbolID names a picture inside an SVG or an HTML file.
func symbolID(address string) string { return "p" + strings.TrimPrefix(address, media.Prefix) }

// svgSymbols defines each picture once, however many copies show it. No text of a user's is in it.
func (s *Sheet) svgSymbols() string {
	var b strings.Builder
	for _, address := range slices.Sorted(maps.Keys(s.Pictures)) {
		b.WriteString(`<symbol id="` + symbolID(address) + `" viewBox="0 0 1 1">`)
		b.WriteString(`<image width="1" height="1" href="data:image/jpeg;base64,`)
		b.WriteString(base64.StdEncoding.EncodeToString(s.Pictures[address]))
		b.WriteString("\"/></symbol>\n")
	}
	return b.String()
}

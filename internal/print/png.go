package print

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"github.com/hangman/hangman/internal/print/raster"
)

// writePNG writes all the pages as one picture, at 200 dots an inch unless that would be too large.
func writePNG(ctx context.Context, b *bytes.Buffer, s *Sheet) error {
	const dotsPerPoint, maxPixels = 200.0 / 72, 60e6
	pages, err := allPages(ctx, s.sections(), s.Look)
	if err != nil {
		return err
	}
	if err := checkGlyphs(pages); err != nil {
		return err
	}
	size, corners := tiling(pages)
	scale := min(dotsPerPoint, math.Sqrt(maxPixels/size.X/size.Y))
	picture := image.NewGray(image.Rect(0, 0, int(size.X*scale), int(size.Y*scale)))
	for i := range picture.Pix {
		picture.Pix[i] = 0xff
	}
	// Drawing is fastest in colour, but grey takes a quarter of the memory and makes a smaller file.
	canvas := image.NewRGBA(image.Rect(0, 0, int(pages[0].width*scale), int(pages[0].height*scale)))
	for i, p := range pages {
		if err := p.paint(ctx, canvas, scale, s.Pictures); err != nil {
			return err
		}
		copyAsGrey(picture, canvas, int(corners[i].X*scale), int(corners[i].Y*scale))
	}
	return png.Encode(whileWanted{ctx, b}, picture)
}

func (p *page) paint(ctx context.Context, canvas *image.RGBA, scale float64, pictures map[string][]byte) error {
	draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
	for _, picture := range p.photos {
		if err := cmp.Or(picture.paint(canvas, scale, pictures[picture.address]), ctx.Err()); err != nil {
			return err
		}
	}
	for _, line := range p.strokes {
		if ctx.Err() != nil {
			break
		}
		raster.Stroke(canvas, color.Gray{Y: line.grey}, line.width*scale, line.path.Moved(scale, raster.Point{}))
	}
	for _, l := range p.labels {
		if ctx.Err() != nil {
			break
		}
		origin := l.origin()
		l.line.Draw(canvas, color.Gray{Y: l.grey}, raster.Point{X: origin.X * scale, Y: origin.Y * scale}, l.size*scale)
	}
	return ctx.Err()
}

func copyAsGrey(to *image.Gray, from *image.RGBA, left, top int) {
	for y := range min(from.Rect.Dy(), to.Rect.Dy()-top) {
		row := to.Pix[to.PixOffset(left, top+y):]
		for x := range min(from.Rect.Dx(), to.Rect.Dx()-left) {
			row[x] = from.Pix[from.PixOffset(x, y)]
		}
	}
}

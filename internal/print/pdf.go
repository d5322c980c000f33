package print

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"context"
	"image"
	"image/color"
	"image/png"
	"strings"
	"unicode/utf8"

	"github.com/signintech/gopdf"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
)

// A pdfWriter sets real text. gopdf cannot join letters, so such runs are drawn as sharp pictures, over invisible text.
type pdfWriter struct {
	gopdf.GoPdf
	families map[*typeset.Font]string // "" for a font that cannot be embedded whole
	cutDowns map[*typeset.Font]*cutDown
	embedded int
	pictures map[pictureKey]gopdf.ImageHolder
	// uploads has the files of the uploaded pictures, and photos those that have been placed once.
	uploads map[string][]byte
	photos  map[string]gopdf.ImageHolder

	// The font and size that the file is set to.
	font string
	size float64
}

type pictureKey struct {
	text string
	font *typeset.Font
	grey uint8
}

func writePDF(ctx context.Context, b *bytes.Buffer, s *Sheet) error {
	w := &pdfWriter{families: map[*typeset.Font]string{}, pictures: map[pictureKey]gopdf.ImageHolder{}}
	blank := s.Paper.blankPage()
	w.cutDowns = map[*typeset.Font]*cutDown{}
	w.uploads, w.photos = s.Pictures, map[string]gopdf.ImageHolder{}
	w.Start(gopdf.Config{PageSize: gopdf.Rect{W: blank.width, H: blank.height}})
	w.SetCompressLevel(zlib.BestSpeed)
	w.SetInfo(gopdf.PdfInfo{Title: s.Title, Creator: "Hangman"})
	for pages := range layOut(ctx, s.sections(), s.Look) {
		if err := checkGlyphs(pages); err != nil {
			return err
		}
		w.cutDownFonts(pages)
		for _, p := range pages {
			if err := w.page(ctx, p); err != nil {
				return err
			}
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	_, err := w.WriteTo(whileWanted{ctx, b})
	return cmp.Or(ctx.Err(), err)
}

func (w *pdfWriter) page(ctx context.Context, p *page) error {
	w.AddPage()
	for _, picture := range p.photos {
		if err := w.photo(picture); err != nil {
			return err
		}
	}
	for _, line := range p.strokes {
		w.stroke(line)
	}
	for _, l := range p.labels {
		for _, run := range l.line.Runs {
			if err := cmp.Or(ctx.Err(), w.run(l, run)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *pdfWriter) photo(p photo) error {
	corner, size, err := p.place(w.uploads[p.address])
	if err == nil && w.photos[p.address] == nil {
		w.photos[p.address], err = gopdf.ImageHolderByBytes(w.uploads[p.address])
	}
	if err != nil {
		return err
	}
	return w.ImageByHolder(w.photos[p.address], corner.X, corner.Y, &gopdf.Rect{W: size.X, H: size.Y})
}

func (w *pdfWriter) stroke(s stroke) {
	w.SetLineWidth(s.width)
	w.SetStrokeColor(s.grey, s.grey, s.grey)
	if len(s.path) == 2 {
		w.Line(s.path[0].X, s.path[0].Y, s.path[1].X, s.path[1].Y)
		return
	}
	var points []gopdf.Point
	for _, p := range s.path {
		points = append(points, gopdf.Point(p))
	}
	w.Polygon(points, "D")
}

// run writes a part of a label: as text if it can, or else as a picture.
func (w *pdfWriter) run(l label, run typeset.Run) error {
	family := w.family(run)
	at := l.origin()
	at.X += run.X * l.size
	if family == "" {
		return w.picture(l, run, at)
	}
	// gopdf maps only the first 65,536 code points back to text.
	needsPicture := run.Shaped || strings.ContainsFunc(run.Text, func(r rune) bool { return r > 0xffff })
	if needsPicture {
		if err := w.picture(l, run, at); err != nil {
			return err
		}
	}
	if err := w.useFont(family, l.size); err != nil {
		return err
	}
	w.SetTextColor(l.grey, l.grey, l.grey)
	if needsPicture {
		return w.invisible(run, at)
	}
	w.SetXY(at.X, at.Y)
	return w.Text(run.Text)
}

// invisible puts a run's text over its picture, so that it can still be searched and copied.
// Letters that are not joined take more room, so they are drawn closer, or they would cover the next run.
func (w *pdfWriter) invisible(run typeset.Run, at raster.Point) error {
	width, err := w.MeasureTextWidth(run.Text)
	if err != nil {
		return err
	}
	excess := max(0, width-run.Width*w.size)
	if err := w.SetCharSpacing(-excess / float64(utf8.RuneCountInString(run.Text))); err != nil {
		return err
	}
	w.SetXY(at.X, at.Y-typeset.CapHeight*w.size)
	noOpacity := &gopdf.Transparency{BlendModeType: gopdf.NormalBlendMode}
	err = w.CellWithOption(nil, run.Text, gopdf.CellOption{Transparency: noOpacity})
	return cmp.Or(err, w.SetCharSpacing(0))
}

func (w *pdfWriter) useFont(font string, size float64) error {
	if w.font == font && w.size == size {
		return nil
	}
	w.font = font
	w.size = size
	return w.SetFont(font, "", size)
}

// picture draws a run whose baseline starts at a point. Equal runs share one picture in the file.
func (w *pdfWriter) picture(l label, run typeset.Run, at raster.Point) error {
	const (
		em                   = 128              // pixels
		above, below, beside = 1.25, 0.625, 0.5 // the room around the baseline, in ems
	)
	width := float64(int((run.Width+2*beside)*em)) / em
	key := pictureKey{run.Text, run.Font, l.grey}
	if w.pictures[key] == nil {
		img := image.NewNRGBA(image.Rect(0, 0, int(width*em), (above+below)*em))
		run.Draw(img, color.Gray{Y: l.grey}, raster.Point{X: (beside - run.X) * em, Y: above * em}, em)
		holder, err := holdImage(img)
		if err != nil {
			return err
		}
		w.pictures[key] = holder
	}
	size := &gopdf.Rect{W: width * l.size, H: (above + below) * l.size}
	return w.ImageByHolder(w.pictures[key], at.X-beside*l.size, at.Y-above*l.size, size)
}

func holdImage(img image.Image) (gopdf.ImageHolder, error) {
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		return nil, err
	}
	return gopdf.ImageHolderByBytes(file.Bytes())
}

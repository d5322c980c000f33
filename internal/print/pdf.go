package print

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"unicode/utf16"

	"github.com/signintech/gopdf"

	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
)

// A pdfWriter sets real text. gopdf can neither join letters nor embed every
// font, so such runs are drawn as sharp pictures, over invisible text.
type pdfWriter struct {
	gopdf.GoPdf
	families map[*typeset.Font]string // "" for a font that cannot be embedded
	pictures map[pictureKey]gopdf.ImageHolder
	font     *typeset.Font
	size     float64
}

type pictureKey struct {
	text string
	font *typeset.Font
	grey uint8
}

func writePDF(b *bytes.Buffer, s *Sheet) error {
	pages := s.layOut()
	if err := checkGlyphs(pages); err != nil {
		return err
	}
	w := &pdfWriter{families: map[*typeset.Font]string{}, pictures: map[pictureKey]gopdf.ImageHolder{}}
	w.Start(gopdf.Config{PageSize: gopdf.Rect{W: pages[0].width, H: pages[0].height}})
	w.SetCompressLevel(zlib.BestSpeed)
	w.SetInfo(gopdf.PdfInfo{Title: s.Title, Creator: "Hangman"})
	for _, p := range pages {
		w.AddPage()
		for _, line := range p.strokes {
			w.stroke(line)
		}
		for _, l := range p.labels {
			for _, run := range l.line.Runs {
				if err := w.run(l, run); err != nil {
					return err
				}
			}
		}
	}
	_, err := w.WriteTo(b)
	return err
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

func (w *pdfWriter) family(font *typeset.Font) string {
	family, ok := w.families[font]
	if !ok {
		if family = fmt.Sprint("Font", len(w.families)); !font.IsTrueType() || w.AddTTFFontData(family, font.Data) != nil {
			family = ""
		}
		w.families[font] = family
	}
	return family
}

func (w *pdfWriter) run(l label, run typeset.Run) error {
	font := run.Font.Least(run.Text)
	at, family := l.origin(), w.family(font)
	at.X += run.X * l.size
	// gopdf maps only the first 65,536 code points back to text.
	pictured := run.Shaped || family == "" || len([]rune(run.Text)) < len(utf16.Encode([]rune(run.Text)))
	if pictured {
		if err := w.picture(l, run, at); err != nil || family == "" {
			return err
		}
	}
	if w.font != font || w.size != l.size {
		if err := w.SetFont(family, "", l.size); err != nil {
			return err
		}
		w.font, w.size = font, l.size
	}
	w.SetTextColor(l.grey, l.grey, l.grey)
	if !pictured {
		w.SetXY(at.X, at.Y)
		return w.Text(run.Text)
	}
	w.SetXY(at.X, at.Y-typeset.CapHeight*l.size)
	return w.CellWithOption(nil, run.Text, gopdf.CellOption{Transparency: &gopdf.Transparency{BlendModeType: gopdf.NormalBlendMode}})
}

func (w *pdfWriter) picture(l label, run typeset.Run, at raster.Point) error {
	const em, above, below, beside = 128, 1.25, 0.625, 0.5
	width := float64(int((run.Width+2*beside)*em)) / em
	key := pictureKey{run.Text, run.Font, l.grey}
	if w.pictures[key] == nil {
		img := image.NewNRGBA(image.Rect(0, 0, int(width*em), (above+below)*em))
		run.Draw(img, color.Gray{Y: l.grey}, raster.Point{X: (beside - run.X) * em, Y: above * em}, em)
		var file bytes.Buffer
		err := png.Encode(&file, img)
		holder, holdErr := gopdf.ImageHolderByBytes(file.Bytes())
		if err := errors.Join(err, holdErr); err != nil {
			return err
		}
		w.pictures[key] = holder
	}
	return w.ImageByHolder(w.pictures[key], at.X-beside*l.size, at.Y-above*l.size, &gopdf.Rect{W: width * l.size, H: (above + below) * l.size})
}

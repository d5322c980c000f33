// Package print writes word searches as files to print or to process.
package print

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print/typeset"
)

// A Sheet is one or more puzzles on the same words, and how to present them.
type Sheet struct {
	puzzle.Set
	Look
	// Pictures has the JPEG file of each uploaded picture that the clues name.
	Pictures map[string][]byte

	// shownClues has the clue of each word that has one.
	shownClues map[string]string
	onlyText   bool
}

// A Look is the choices that leave the puzzles as they are.
type Look struct {
	Key        Key
	Paper      Paper
	LargePrint bool
	// Font, if set, is tried before the embedded one.
	Font *typeset.Font
	// Locale is the language of the labels.
	Locale *message.Locale
}

// Key says whether the answers are included.
type Key string

// The choices of [Key]. By default a single image has no key, and all else has.
const (
	KeyAuto Key = ""
	KeyYes  Key = "yes"
	KeyNo   Key = "no"
	KeyOnly Key = "only"
)

// A Paper is a size of page. The zero Paper is [A4].
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// A Format is a kind of file.
type Format struct {
	Name, MediaType string
	// Drawn formats are binary, and can show only the letters that the fonts have.
	Drawn bool
	// Image formats are one picture, with no pages.
	Image    bool
	onlyText bool
	cost     cost
	write    func(context.Context, *bytes.Buffer, *Sheet) error
}

// Formats returns every format, the default first.
func Formats() []Format {
	return []Format{
		{Name: "text", MediaType: "text/plain; charset=utf-8", onlyText: true, cost: plainCost, write: writeText},
		{Name: "json", MediaType: "application/json", onlyText: true, cost: plainCost, write: writeJSON},
		{Name: "csv", MediaType: "text/csv; charset=utf-8", onlyText: true, cost: plainCost, write: writeCSV},
		{Name: "svg", MediaType: "image/svg+xml", Image: true, cost: imageCost, write: writeSVG},
		{Name: "png", MediaType: "image/png", Drawn: true, Image: true, cost: imageCost, write: writePNG},
		{Name: "html", MediaType: "text/html; charset=utf-8", cost: htmlCost, write: writeHTML},
		{Name: "pdf", MediaType: "application/pdf", Drawn: true, cost: pdfCost, write: writePDF},
	}
}

// FindFormat returns the format of a name or file extension. If there is none, it returns the default and false.
func FindFormat(name string) (Format, bool) {
	name = strings.ToLower(name)
	switch name {
	case "txt":
		name = "text"
	case "htm":
		name = "html"
	}
	formats := Formats()
	for _, format := range formats {
		if format.Name == name {
			return format, true
		}
	}
	return formats[0], false
}

// A GlyphError says that no font has a letter, and in which text it stands.
type GlyphError struct{ Letter, In string }

func (e *GlyphError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the error as a message.
func (e *GlyphError) Unwrap() error {
	code := fmt.Sprintf("%U", []rune(e.Letter)[0])
	return message.Error("sheet.no_glyph", "letter", message.Quote(e.Letter), "code", code, "text", message.Quote(e.In))
}

// Write returns the file, and notices of what it could not show. It gives up once ctx has ended.
func (f Format) Write(ctx context.Context, s Sheet) (file []byte, notices []*message.Message, err error) {
	unclued := s.prepare(f)
	switch {
	case len(unclued) == 0:
	case s.Blanks != nil:
		notices = append(notices, message.New("puzzle.only_blanks", "words", message.QuoteAll(unclued)))
	default:
		notices = append(notices, message.New("sheet.unclued", "words", message.QuoteAll(unclued)))
	}
	if f.onlyText && len(s.Pictures) > 0 {
		notices = append(notices, message.New("puzzle.no_pictures"))
	}
	var b bytes.Buffer
	err = f.write(ctx, &b, &s)
	return b.Bytes(), notices, err
}

// prepare fills in the defaults and the clues. It returns the words that are listed for want of a clue.
func (s *Sheet) prepare(f Format) (unclued []string) {
	s.onlyText = f.onlyText
	if s.Key == KeyAuto && f.Image && len(s.Puzzles) == 1 {
		s.Key = KeyNo
	}
	titleWords := strings.FieldsFunc(s.Title, func(r rune) bool { return r <= ' ' })
	usual := "sheet.title"
	if s.Blanks != nil {
		usual = "sheet.blanks_title"
	}
	s.Title = cmp.Or(strings.Join(titleWords, " "), s.Locale.Text(usual))
	if s.Clues == nil {
		return nil
	}
	s.shownClues = map[string]string{}
	judged := map[string]bool{}
	for _, p := range s.Puzzles {
		for _, w := range p.Words {
			if judged[w.Word] {
				continue
			}
			judged[w.Word] = true
			entry := s.Clues[w.Word]
			clue := strings.TrimSpace(s.pictureOf(entry) + " " + entry.Hint)
			if clue != "" {
				s.shownClues[w.Word] = clue
			} else if !w.Secret {
				unclued = append(unclued, w.Word)
			}
		}
	}
	return unclued
}

// fonts returns the chosen font, if there is one, and then the others.
func (l Look) fonts(others ...*typeset.Font) typeset.Fonts {
	if l.Font == nil {
		return others
	}
	return append(typeset.Fonts{l.Font}, others...)
}

// Pages returns how many pages one copy has in a PDF, with its key, or why it cannot be drawn.
func (s Sheet) Pages(ctx context.Context) (int, error) {
	pdf, _ := FindFormat("pdf")
	s.Puzzles = s.Puzzles[:1]
	s.prepare(pdf)
	pages, err := allPages(ctx, s.sections(), s.Look)
	return len(pages), cmp.Or(err, checkGlyphs(pages))
}

// Package print writes word searches as files to print or to process.
package print

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/wordsearch"
)

// A Sheet is one or more puzzles on the same words, and how to present them.
type Sheet struct {
	Title   string
	Puzzles []*wordsearch.Puzzle
	// Clues, if not nil, are listed in place of their words.
	Clues map[string]string
	Look
}

// A Look is the choices that leave the puzzles as they are.
type Look struct {
	Key        Key
	Paper      Paper
	LargePrint bool
	// Font, if set, is tried before the embedded one.
	Font *typeset.Font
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
	Image bool
	write func(*bytes.Buffer, *Sheet) error
}

// Formats returns every format, the default first.
func Formats() []Format {
	return []Format{
		{Name: "text", MediaType: "text/plain; charset=utf-8", write: writeText},
		{Name: "json", MediaType: "application/json", write: writeJSON},
		{Name: "csv", MediaType: "text/csv; charset=utf-8", write: writeCSV},
		{Name: "svg", MediaType: "image/svg+xml", Image: true, write: writeSVG},
		{Name: "png", MediaType: "image/png", Drawn: true, Image: true, write: writePNG},
		{Name: "html", MediaType: "text/html; charset=utf-8", write: writeHTML},
		{Name: "pdf", MediaType: "application/pdf", Drawn: true, write: writePDF},
	}
}

// FindFormat returns the format of a name or file extension.
func FindFormat(name string) (Format, bool) {
	name = strings.ToLower(name)
	name = cmp.Or(map[string]string{"txt": "text", "htm": "html"}[name], name)
	i := slices.IndexFunc(Formats(), func(f Format) bool { return f.Name == name })
	return Formats()[max(i, 0)], i >= 0
}

// A GlyphError says that no font has a letter.
type GlyphError struct{ Letter, In string }

func (e *GlyphError) Error() string {
	return fmt.Sprintf("the font cannot draw %q (%U) in %q", e.Letter, []rune(e.Letter)[0], e.In)
}

// Write returns the file, and the words that are listed for want of a clue that can be shown.
func (f Format) Write(s Sheet) (file []byte, unclued []string, err error) {
	if s.Key == KeyAuto && f.Image && len(s.Puzzles) == 1 {
		s.Key = KeyNo
	}
	s.Title = cmp.Or(strings.Join(strings.FieldsFunc(s.Title, func(r rune) bool { return r <= ' ' }), " "), "Word search")
	if s.Clues != nil {
		unclued = s.keepUsableClues(f.Drawn)
	}
	var b bytes.Buffer
	err = f.write(&b, &s)
	return b.Bytes(), unclued, err
}

func (s *Sheet) keepUsableClues(drawn bool) (unclued []string) {
	usable, fonts := map[string]string{}, s.fonts(typeset.Regular())
	for _, p := range s.Puzzles {
		for _, w := range p.Words {
			clue := s.Clues[w.Word]
			if clue != "" && (!drawn || fonts.Set(clue).Missing == "") {
				usable[w.Word] = clue
			} else if !w.Secret && !slices.Contains(unclued, w.Word) {
				unclued = append(unclued, w.Word)
			}
		}
	}
	s.Clues = usable
	return unclued
}

func (s *Sheet) fonts(embedded ...*typeset.Font) typeset.Fonts {
	if s.Font == nil {
		return embedded
	}
	return append(typeset.Fonts{s.Font}, embedded...)
}

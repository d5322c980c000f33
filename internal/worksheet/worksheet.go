// Package worksheet writes word searches as files to print or to process.
package worksheet

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/typeset"
	"github.com/hangman/hangman/wordsearch"
)

// A Sheet is one or more puzzles on the same words, and how to present them.
type Sheet struct {
	Title   string
	Puzzles []*wordsearch.Puzzle
	// Clues, if not nil, are listed in place of their words.
	Clues      map[string]string
	Key        Key
	Letter     bool // US Letter paper, not A4
	LargePrint bool
	// Font, if set, is tried before the embedded one.
	Font *typeset.Font
}

// Key says whether the answers are included.
type Key int

// The choices of [Key]. By default a single image has no key, and all else has.
const (
	KeyAuto Key = iota
	KeyYes
	KeyNo
	KeyOnly
)

// ParseKey reads "yes", "no", "only" or "".
func ParseKey(text string) (Key, bool) {
	i := slices.Index([]string{"", "yes", "no", "only"}, strings.ToLower(text))
	return Key(max(i, 0)), i >= 0
}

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

// A side is a puzzle as the pupil gets it, or its key. Every format shows the same sides.
type side struct {
	*wordsearch.Puzzle
	IsKey bool
	Title string
	// Label numbers a copy, and names a key.
	Label string
	// Items are the words or clues; Notes are lines about the message or the secrets.
	Items []string
	Notes []string
}

// sides returns the puzzles, and then their keys.
func (s *Sheet) sides() []side {
	var sides []side
	for _, isKey := range []bool{false, true} {
		if isKey && s.Key == KeyNo || !isKey && s.Key == KeyOnly {
			continue
		}
		for i, p := range s.Puzzles {
			var labels []string
			if isKey {
				labels = append(labels, "Answer key")
			}
			if len(s.Puzzles) > 1 {
				labels = append(labels, fmt.Sprint("No. ", i+1))
			}
			sides = append(sides, side{p, isKey, s.Title, strings.Join(labels, ", "), s.items(p, isKey), notes(p, isKey)})
		}
	}
	return sides
}

func (s *Sheet) items(p *wordsearch.Puzzle, isKey bool) []string {
	var items []string
	n := 0
	for _, w := range p.Words {
		item, clue := w.Word, s.Clues[w.Word]
		switch {
		case w.Secret && !isKey:
			continue
		case w.Secret:
			item += " (secret)"
		case len(s.Clues) > 0:
			if clue != "" && !isKey {
				item = fmt.Sprintf("%s (%d)", clue, len(w.Cells()))
			}
			n++
			item = fmt.Sprintf("%d. %s", n, item)
		}
		items = append(items, item)
	}
	return items
}

func notes(p *wordsearch.Puzzle, isKey bool) []string {
	var lines []string
	if secrets := len(slices.DeleteFunc(slices.Clone(p.Words), func(w wordsearch.Placement) bool { return !w.Secret })); !isKey && secrets == 1 {
		lines = append(lines, "One more word is hidden. Can you find it?")
	} else if !isKey && secrets > 1 {
		lines = append(lines, fmt.Sprintf("%d more words are hidden. Can you find them?", secrets))
	}
	if p.Message != "" && isKey {
		return append(lines, "The message:", strings.Join(strings.Fields(p.Message), " "))
	} else if p.Message != "" {
		return append(lines, "The first unused letters spell a message:", blanks(p.Message))
	}
	return lines
}

// blanks has an underscore for each letter, and may wrap only between words.
func blanks(message string) string {
	words := strings.Fields(message)
	for i, word := range words {
		pieces := hangman.Split(word)
		for j, piece := range pieces {
			if len(wordsearch.Letters(piece)) > 0 {
				pieces[j] = "_"
			}
		}
		if typeset.IsRightToLeft(message) {
			slices.Reverse(pieces)
		}
		words[i] = strings.Join(pieces, "\u00a0")
	}
	if typeset.IsRightToLeft(message) {
		slices.Reverse(words)
	}
	return strings.Join(words, "\u2003")
}

// answerCells returns the cells of the words and of the message.
func (s side) answerCells() map[wordsearch.Cell]bool {
	cells := map[wordsearch.Cell]bool{}
	for _, w := range s.Words {
		for _, c := range w.Cells() {
			cells[c] = true
		}
	}
	for _, c := range s.MessageCells {
		cells[c] = true
	}
	return cells
}

func (s side) isRightToLeft() bool { return len(s.Items) > 0 && typeset.IsRightToLeft(s.Items[0]) }

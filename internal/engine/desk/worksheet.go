package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/print"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// maxWork bounds the time that one order takes from everyone else.
const maxWork = 8 * time.Second

// A PuzzleSetup has the options of "hangman wordsearch".
type PuzzleSetup struct {
	List    string           `json:"list,omitempty" doc:"The name of a built-in list"`
	Saved   string           `json:"saved,omitempty" doc:"The id of a saved list"`
	Entries []wordlist.Entry `json:"entries,omitempty" maxItems:"2000"`
	Text    string           `json:"text,omitempty" maxLength:"100000" doc:"A list as it was typed"`
	Lang    string           `json:"lang,omitempty"`

	Title        string           `json:"title,omitempty"`
	Count        int              `json:"count,omitempty" minimum:"1"`
	Size         string           `json:"size,omitempty"`
	Level        wordsearch.Level `json:"level,omitempty" enum:"easy,medium,hard"`
	Directions   string           `json:"directions,omitempty"`
	Shape        string           `json:"shape,omitempty"`
	Mask         []byte           `json:"mask,omitempty" doc:"A shape as text or a PNG"`
	Grid         string           `json:"grid,omitempty" doc:"Find the words in this grid, and make nothing"`
	Message      string           `json:"message,omitempty" maxLength:"2000"`
	Secrets      []string         `json:"secrets,omitempty" maxItems:"100"`
	Seed         int64            `json:"seed,omitempty"`
	Clues        bool             `json:"clues,omitempty"`
	Lowercase    bool             `json:"lowercase,omitempty"`
	NoAccents    bool             `json:"no_accents,omitempty"`
	AllowMissing bool             `json:"allow_missing,omitempty"`

	Format     string      `json:"format,omitempty" enum:"text,json,csv,svg,png,html,pdf"`
	Copies     int         `json:"copies,omitempty" minimum:"1" maximum:"60" doc:"An image has only the first"`
	Key        print.Key   `json:"key,omitempty" enum:"yes,no,only"`
	Paper      print.Paper `json:"paper,omitempty" enum:"a4,letter"`
	LargePrint bool        `json:"large_print,omitempty"`
}

// A Printout is a worksheet as a file.
type Printout struct {
	File      []byte   `json:"file"`
	MediaType string   `json:"media_type"`
	Notices   []string `json:"notices"`
}

// Print makes a worksheet, and stores nothing.
func (s *Shelf) Print(ctx context.Context, o PuzzleSetup) (Printout, error) {
	format, _ := print.FindFormat(o.Format)
	if format.Image {
		o.Copies = 1
	}
	sheet, notices, err := s.make(ctx, o)
	if err != nil {
		return Printout{}, err
	}
	sheet.Look = print.Look{Key: o.Key, Paper: o.Paper, LargePrint: o.LargePrint}
	file, unclued, err := format.Write(sheet)
	if errors.As(err, new(*print.GlyphError)) {
		return Printout{}, protocol.ErrInvalid.Errorf("%v; download the web page and print that instead", err)
	}
	return Printout{file, format.MediaType, append(append([]string{}, notices...), puzzle.UncluedNotice(unclued)...)}, err
}

// SharePuzzle stores a puzzle itself, and not its seed, so that it never changes.
func (s *Shelf) SharePuzzle(ctx context.Context, o PuzzleSetup) (Receipt, error) {
	o.Copies = 1
	sheet, _, err := s.make(ctx, o)
	if err != nil {
		return Receipt{}, err
	}
	return receipt(s.Puzzles.Create(puzzle.NewGame(sheet)))
}

func (s *Shelf) make(ctx context.Context, o PuzzleSetup) (sheet print.Sheet, notices []string, err error) {
	list, err := s.words(o)
	if err != nil {
		return sheet, nil, err
	}
	r, err := o.request(list)
	if err == nil {
		ctx, cancel := context.WithTimeout(ctx, maxWork)
		defer cancel()
		sheet, notices, err = r.Make(ctx, list)
	}
	if err != nil {
		err = protocol.ErrInvalid.Errorf("%v", withWayOut(err))
	}
	return sheet, notices, err
}

func (s *Shelf) words(o PuzzleSetup) (*wordlist.List, error) {
	w := protocol.Words{Saved: o.Saved, Entries: o.Entries, Lang: o.Lang}
	if o.Text != "" {
		r, err := Read(Upload{File: []byte(o.Text)})
		return &wordlist.List{Title: r.Title, Lang: r.Lang, Entries: r.Entries}, err
	}
	if err := s.Resolve(&w); err != nil || w.Entries != nil {
		return &wordlist.List{Title: w.Title, Lang: w.Lang, Entries: w.Entries}, err
	}
	return room.Builtin(o.List, o.Lang)
}

func (o PuzzleSetup) request(list *wordlist.List) (r puzzle.Request, err error) {
	r = puzzle.Request{
		Size: o.Size, DirectionNames: o.Directions, Count: o.Count, Copies: o.Copies, Title: o.Title, Clues: o.Clues,
		Options: wordsearch.Options{
			Seed: o.Seed, Level: o.Level, Lang: o.Lang, Lowercase: o.Lowercase, NoAccents: o.NoAccents, Message: o.Message, Secrets: o.Secrets, AllowMissing: o.AllowMissing,
		},
	}
	if o.Saved == "" && o.Entries == nil && o.Text == "" {
		r.Count = cmp.Or(r.Count, min(puzzle.BuiltinCount, len(list.Entries)))
	}
	shape, known := wordsearch.NamedShape(o.Shape)
	switch r.Shape = shape; {
	case o.Grid != "":
		r.Grid, err = wordsearch.ParseGrid(o.Grid)
	case o.Mask != nil:
		r.Shape, err = puzzle.ParseMask(o.Mask)
	case o.Shape != "" && !known:
		err = fmt.Errorf("%.40q is no shape", o.Shape)
	}
	return r, err
}

// withWayOut adds to an error what to change in the form.
func withWayOut(err error) error {
	fit, isFit := errors.AsType[*wordsearch.FitError](err)
	switch {
	case isFit && fit.FitRows > 0:
		return fmt.Errorf("%w; a size of %dx%d works", err, fit.FitColumns, fit.FitRows)
	case isFit, errors.As(err, new(*puzzle.TooLongError)):
		return fmt.Errorf("%w; set a smaller number of words", err)
	case errors.Is(err, context.DeadlineExceeded):
		return errors.New("that takes too long to make; choose a larger size, or fewer words or copies")
	}
	return err
}

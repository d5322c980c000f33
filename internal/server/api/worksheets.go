package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print"
	"github.com/hangman/hangman/wordlist"
)

// maxWeight bounds the memory for writing one file, as [print.Format.Weight] gives it.
const maxWeight = 200 << 20

// A printout is a worksheet as a file.
type printout struct {
	File       []byte   `json:"file"`
	MediaType  string   `json:"media_type"`
	Notices    []string `json:"notices"`
	ID         string   `json:"id,omitempty" doc:"Of the worksheet, if it was kept"`
	Pages      int      `json:"pages,omitempty" doc:"With an SVG: how many pages all the copies would have as a PDF"`
	Undrawable string   `json:"undrawable,omitempty" doc:"With an SVG: why no PDF or PNG can be made, if none can"`
}

// A reprint is how to print again what was kept. Whatever it leaves out is as it was.
type reprint struct {
	Format string    `json:"format,omitempty" enum:"text,json,csv,svg,png,html,pdf"`
	Key    print.Key `json:"key,omitempty" enum:"yes,no,only"`
}

// A sheetFinder returns a kept word search to its owner.
type sheetFinder func(id string, key desk.Key) (desk.Worksheet, error)

func (s *Server) addWorksheets() {
	handle(s, endpoint{
		id: "print", route: "POST /worksheets", summary: "Make a word search as a file", upload: true, open: true,
	}, keyed(s, s.printWorksheet))
	handleEmpty(s, endpoint{
		id: "delete-worksheet", route: "DELETE /worksheets/{id}", summary: "Delete a worksheet",
	}, keyedEmpty(s, s.deleteWorksheet))
	s.addReprints("worksheet", s.Desks.Worksheets.Open)
	s.addReprints("puzzle", func(id string, key desk.Key) (desk.Worksheet, error) {
		shared, err := s.Desks.Puzzles.Open(id, key)
		return shared.Worksheet(), err
	})
}

func (s *Server) addReprints(kind string, find sheetFinder) {
	path := "/" + kind + "s/{id}"
	handle(s, endpoint{
		id: "get-" + kind, route: "GET " + path, summary: "Get the request that made your " + kind,
	}, keyed(s, find.setup))
	handle(s, endpoint{
		id: "reprint-" + kind, route: "POST " + path + "/print", summary: "Print your " + kind + " again, unchanged",
	}, keyed(s, func(ctx context.Context, key desk.Key, in *idBody[*reprint]) (printout, error) {
		return s.reprint(ctx, find, key, in)
	}))
}

func (s *Server) printWorksheet(ctx context.Context, key desk.Key, in *body[puzzleSetup]) (printout, error) {
	setup := in.Body
	if setup.Keep && key.Desk == "" {
		return printout{}, refusal.Invalid("desk.needed")
	}
	copies := max(setup.Copies, 1)
	if format, _ := print.FindFormat(setup.Format); format.Image {
		setup.Copies = 1
	}
	var sheet desk.Worksheet
	made, err := makeInTurn(ctx, s, setup.isLarge(), func(ctx context.Context) (_ printout, err error) {
		var notices []string
		sheet, notices, err = s.makeSheet(ctx, setup)
		if err != nil {
			return printout{}, err
		}
		return s.printSheet(ctx, sheet, setup, notices)
	})
	made.Pages *= copies
	if err != nil || !setup.Keep {
		return made, err
	}
	if err := s.Rates.Create(callOf(ctx).address); err != nil {
		return printout{}, err
	}
	made.ID, err = s.Desks.KeepWorksheet(sheet, key.Desk)
	return made, err
}

// printSheet writes a sheet in the format and the look of a setup.
func (s *Server) printSheet(
	ctx context.Context, sheet desk.Worksheet, setup puzzleSetup, notices []string,
) (printout, error) {
	format, _ := print.FindFormat(setup.Format)
	look := print.Look{Key: setup.Key, Paper: setup.Paper, LargePrint: setup.LargePrint}
	if format.Name != "csv" { // programs read that, so it is the same in every language
		look.Locale, _ = message.Find(sheet.Locale, localeOf(ctx).Tag())
	}
	if format.Image {
		sheet.Puzzles = sheet.Puzzles[:1]
	}
	pictures, err := s.Desks.Pictures(sheet.Clues)
	if err != nil {
		return printout{}, err
	}
	toPrint := print.Sheet{Set: sheet.Set, Look: look, Pictures: pictures}
	if format.Weight(toPrint) > maxWeight {
		return printout{}, refusal.Invalid("puzzle.too_much")
	}
	file, printNotices, err := format.Write(ctx, toPrint)
	switch {
	case errors.As(err, new(*print.GlyphError)):
		return printout{}, refusal.Of(message.Then(err, message.New("advice.print_page")))
	case ctx.Err() != nil && err != nil:
		return printout{}, refusal.Of(err)
	case err != nil:
		return printout{}, err
	}
	notices = append(append([]string{}, notices...), rendered(ctx, printNotices)...) // an array, even if empty
	made := printout{File: file, MediaType: format.MediaType, Notices: notices}
	if format.Name == "svg" { // the preview, which a browser draws with fonts that the server may lack
		made.Pages, err = toPrint.Pages(ctx)
	}
	if errors.As(err, new(*print.GlyphError)) {
		made.Undrawable, err = localeOf(ctx).Render(message.Then(err, message.New("advice.print_page"))), nil
	}
	return made, refusal.Of(err)
}

func rendered(ctx context.Context, notices []*message.Message) (texts []string) {
	for _, notice := range notices {
		texts = append(texts, localeOf(ctx).Render(notice))
	}
	return texts
}

func (find sheetFinder) setup(_ context.Context, key desk.Key, in *idPath) (puzzleSetup, error) {
	sheet, err := find(in.ID, key)
	if err != nil {
		return puzzleSetup{}, err
	}
	return setupOf(sheet), nil
}

func (s *Server) reprint(ctx context.Context, find sheetFinder, key desk.Key, in *idBody[*reprint]) (printout, error) {
	sheet, err := find(in.ID, key)
	if err != nil {
		return printout{}, err
	}
	setup, asked := setupOf(sheet), cmp.Or(in.Body, &reprint{})
	setup.Format = cmp.Or(asked.Format, "pdf")
	setup.Key = cmp.Or(asked.Key, setup.Key)
	first := sheet.Puzzles[0]
	large := len(sheet.Puzzles)*first.Rows*first.Columns > smallCells
	return makeInTurn(ctx, s, large, func(ctx context.Context) (printout, error) {
		return s.printSheet(ctx, sheet, setup, nil)
	})
}

// setupOf returns the request that made a sheet. For one that kept none, it is what the puzzle itself shows.
func setupOf(sheet desk.Worksheet) (setup puzzleSetup) {
	if json.Unmarshal(sheet.Setup, &setup) == nil {
		return setup
	}
	first := sheet.Puzzles[0]
	setup = puzzleSetup{Title: sheet.Title, Lang: first.Lang, Seed: first.Seed, Clues: sheet.Clues != nil}
	setup.Size = fmt.Sprint(first.Columns, "x", first.Rows)
	setup.Message = first.Message
	setup.Entries = listedEntries(sheet.Set)
	for _, placed := range first.Words {
		if placed.Secret {
			setup.Secrets = append(setup.Secrets, placed.Word)
		}
	}
	return setup
}

// listedEntries returns the words that a set lists, with the hints that it has of them.
func listedEntries(set puzzle.Set) (entries []wordlist.Entry) {
	for _, placed := range set.Puzzles[0].Words {
		entry := set.Clues[placed.Word]
		entry.Word = placed.Word
		if !placed.Secret {
			entries = append(entries, entry)
		}
	}
	return entries
}

func (s *Server) deleteWorksheet(_ context.Context, key desk.Key, in *idPath) error {
	return s.Desks.Worksheets.Delete(in.ID, key)
}

package api

import (
	"context"
	"errors"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print"
	"github.com/hangman/hangman/wordsearch"
)

// A printout is a worksheet as a file.
type printout struct {
	File      []byte   `json:"file"`
	MediaType string   `json:"media_type"`
	Notices   []string `json:"notices"`
}

type selections struct {
	Selections []puzzle.Selection `json:"selections" maxItems:"2001"`
}

// A puzzleView is what a solver may see.
type puzzleView struct {
	Title   string              `json:"title"`
	Lang    string              `json:"lang"`
	Grid    wordsearch.Grid     `json:"grid"`
	Items   []puzzle.WordToFind `json:"items"`
	Left    int                 `json:"left" doc:"Listed words still to find"`
	Message string              `json:"message,omitempty" doc:"Once nothing is left"`
	Status  string              `json:"status" doc:"How the puzzle stands, in words"`
	News    string              `json:"news,omitempty" doc:"What came of the last selection, in words"`
}

func (s *Server) addPuzzles() {
	handle(s, endpoint{
		id: "print", route: "POST /worksheets", summary: "Make a word search as a file", upload: true, open: true,
	}, costly(s, s.printWorksheet))
	handle(s, endpoint{
		id: "share-puzzle", route: "POST /puzzles", summary: "Make a word search to solve on screen",
		creates: true, upload: true, open: true,
	}, storing(s, costly(s, s.sharePuzzle)))
	handle(s, endpoint{
		id: "solve-puzzle", route: "POST /puzzles/{id}/check", summary: "Get a puzzle, with your selections judged",
		upload: true, open: true,
	}, s.solvePuzzle)
	handleEmpty(s, endpoint{
		id: "delete-puzzle", route: "DELETE /puzzles/{id}", summary: "Delete a puzzle",
	}, s.deletePuzzle)
}

// printWorksheet stores nothing.
func (s *Server) printWorksheet(ctx context.Context, in *body[puzzleSetup]) (printout, error) {
	setup, locale := in.Body, localeOf(ctx)
	format, _ := print.FindFormat(setup.Format)
	if format.Image {
		setup.Copies = 1
	}
	set, notices, err := s.makePuzzles(ctx, setup)
	if err != nil {
		return printout{}, err
	}
	look := print.Look{Key: setup.Key, Paper: setup.Paper, LargePrint: setup.LargePrint, Locale: locale}
	if format.Name == "csv" {
		look.Locale = message.English // programs read it
	}
	file, printNotices, err := format.Write(print.Sheet{Set: set, Look: look})
	if errors.As(err, new(*print.GlyphError)) {
		err = refusal.Of(message.Then(err, message.New("advice.print_page")))
	}
	if err != nil {
		return printout{}, err
	}
	made := printout{File: file, MediaType: format.MediaType, Notices: []string{}}
	for _, notice := range append(notices, printNotices...) {
		made.Notices = append(made.Notices, locale.Render(notice))
	}
	return made, nil
}

// sharePuzzle stores the puzzle itself, and not its seed, so that it never changes.
func (s *Server) sharePuzzle(ctx context.Context, in *body[puzzleSetup]) (desk.Receipt, error) {
	in.Body.Copies = 1
	set, _, err := s.makePuzzles(ctx, in.Body)
	if err != nil {
		return desk.Receipt{}, err
	}
	return s.Desk.Puzzles.Create(set.Game())
}

func (s *Server) solvePuzzle(ctx context.Context, in *idBody[selections]) (puzzleView, error) {
	game, err := s.Desk.Puzzles.Use(in.ID)
	if err != nil {
		return puzzleView{}, err
	}
	progress, locale := game.Solve(in.Body.Selections), localeOf(ctx)
	view := puzzleView{
		Title: game.Title, Lang: game.Puzzle.Lang, Grid: game.Puzzle.Grid,
		Items: progress.Items, Left: progress.Left, Message: progress.Message, Status: locale.Render(progress.Status),
	}
	if progress.News != nil {
		view.News = locale.Render(progress.News)
	}
	return view, nil
}

func (s *Server) deletePuzzle(ctx context.Context, in *idPath) error {
	return s.Desk.Puzzles.Delete(in.ID, tokenOf(ctx))
}

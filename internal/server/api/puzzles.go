package api

import (
	"context"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/wordsearch"
)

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
		id: "share-puzzle", route: "POST /puzzles", summary: "Make a word search to solve on screen",
		creates: true, upload: true, open: true,
	}, storing(s, keyed(s, s.sharePuzzle)))
	handle(s, endpoint{
		id: "solve-puzzle", route: "POST /puzzles/{id}/check", summary: "Get a puzzle, with your selections judged",
		upload: true, open: true,
	}, s.solvePuzzle)
	handleEmpty(s, endpoint{
		id: "delete-puzzle", route: "DELETE /puzzles/{id}", summary: "Delete a puzzle",
	}, keyedEmpty(s, s.deletePuzzle))
}

// sharePuzzle stores the puzzle itself, and not only its seed, so that it never changes.
func (s *Server) sharePuzzle(ctx context.Context, key desk.Key, in *body[puzzleSetup]) (desk.Receipt, error) {
	if in.Body.isOnPaper() {
		return desk.Receipt{}, refusal.Invalid("puzzle.only_paper")
	}
	in.Body.Copies = 1
	sheet, err := makeInTurn(ctx, s, in.Body.isLarge(), func(ctx context.Context) (desk.Worksheet, error) {
		sheet, _, err := s.makeSheet(ctx, in.Body)
		if err == nil {
			_, err = s.Desks.Pictures(sheet.Clues) // or a word would have no clue at all
		}
		return sheet, err
	})
	if err != nil {
		return desk.Receipt{}, err
	}
	return s.Desks.Puzzles.Create(desk.Puzzle{Game: sheet.Game(), Making: sheet.Making}, key.Desk)
}

func (s *Server) solvePuzzle(ctx context.Context, in *idBody[selections]) (puzzleView, error) {
	game, err := s.Desks.Puzzles.Use(in.ID)
	if err != nil {
		return puzzleView{}, err
	}
	return viewPuzzle(ctx, game.Game, game.Solve(in.Body.Selections)), nil
}

func viewPuzzle(ctx context.Context, game puzzle.Game, progress puzzle.Progress) puzzleView {
	locale := localeOf(ctx)
	view := puzzleView{
		Title: game.Title, Lang: game.Puzzle.Lang, Grid: game.Puzzle.Grid,
		Items: progress.Items, Left: progress.Left, Message: progress.Message, Status: locale.Render(progress.Status),
	}
	if progress.News != nil {
		view.News = locale.Render(progress.News)
	}
	return view
}

func (s *Server) deletePuzzle(_ context.Context, key desk.Key, in *idPath) error {
	return s.Desks.Puzzles.Delete(in.ID, key)
}

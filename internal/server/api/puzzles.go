package api

import (
	"context"
	"net/http"

	"github.com/hangman/hangman/internal/engine/puzzle"
)

type selections struct {
	Selections []puzzle.Selection `json:"selections" maxItems:"2001"`
}

// puzzleView gives the schema its name.
type puzzleView puzzle.View

func (s *Server) addPuzzles() {
	handle(s, endpoint{id: "print", route: "POST /worksheets", summary: "Make a word search as a file", upload: true, open: true}, costly(s, s.Shelf.Print))
	handle(s, endpoint{id: "share-puzzle", route: "POST /puzzles", summary: "Make a word search to solve on screen", status: http.StatusCreated, upload: true, open: true},
		creating(s, costly(s, s.Shelf.SharePuzzle)))
	handle(s, endpoint{id: "solve-puzzle", route: "POST /puzzles/{id}/check", summary: "Get a puzzle, with your selections judged", upload: true, open: true},
		func(_ context.Context, in *idBody[selections]) (puzzleView, error) {
			game, err := s.Shelf.Puzzles.Use(in.ID)
			if err != nil {
				return puzzleView{}, err
			}
			return puzzleView(game.Solve(in.Body.Selections)), nil
		})
	deleter(s, "delete-puzzle", "/puzzles/{id}", "Delete a puzzle", func(_ context.Context, id, token string) error { return s.Shelf.Puzzles.Delete(id, token) })
}

package api

import (
	"context"
	"net/http"

	"github.com/hangman/hangman/internal/puzzle"
	"github.com/hangman/hangman/internal/shelf"
	"github.com/hangman/hangman/protocol"
)

type idPath struct {
	ID string `path:"id"`
}

type idBody[T any] struct {
	ID   string `path:"id"`
	Body T
}

// creating wraps a handler that stores something new.
func creating[In, Out any](s *Server, f func(context.Context, *In) (Out, error)) func(context.Context, *In) (Out, error) {
	return func(ctx context.Context, in *In) (out Out, err error) {
		if err := s.limits.create(callOf(ctx)); err != nil {
			return out, err
		}
		return f(ctx, in)
	}
}

// costly wraps a handler that may work for seconds. Such requests take turns, and an address has only a share of them.
func costly[In, Out any](s *Server, f func(context.Context, In) (Out, error)) func(context.Context, *struct{ Body In }) (Out, error) {
	return func(ctx context.Context, in *struct{ Body In }) (out Out, err error) {
		err = s.limits.work(callOf(ctx), func() (err error) { out, err = f(ctx, in.Body); return err })
		return out, err
	}
}

func deleter(s *Server, id, route, summary string, remove func(ctx context.Context, id, token string) error) {
	register(s, endpoint{id: id, route: "DELETE " + route, summary: summary},
		func(ctx context.Context, in *idPath) (*struct{}, error) {
			return nil, remove(ctx, in.ID, callOf(ctx).token)
		})
}

func (s *Server) addChallenges() {
	handle(s, endpoint{id: "set-challenge", route: "POST /challenges", summary: "Set a secret for others", status: http.StatusCreated, open: true},
		creating(s, func(_ context.Context, in *struct{ Body shelf.Dare }) (shelf.Receipt, error) {
			return s.Shelf.SetChallenge(in.Body)
		}))
	handle(s, endpoint{id: "accept-challenge", route: "POST /challenges/{id}/games", summary: "Play it in a room of your own", status: http.StatusCreated, open: true},
		creating(s, func(ctx context.Context, in *idBody[protocol.Join]) (protocol.Ticket, error) {
			seat, err := s.Shelf.Accept(ctx, in.ID, in.Body.Name)
			return s.ticket(ctx, seat, err)
		}))
	handle(s, endpoint{id: "challenge-results", route: "GET /challenges/{id}", summary: "See how each visitor did"},
		func(ctx context.Context, in *idPath) (shelf.Results, error) {
			return s.Shelf.Results(ctx, in.ID, callOf(ctx).token)
		})
	deleter(s, "delete-challenge", "/challenges/{id}", "Delete a challenge and its games", s.Shelf.DeleteChallenge)
}

type selections struct {
	Selections []puzzle.Selection `json:"selections" maxItems:"2001"`
}

func (s *Server) addPuzzles() {
	handle(s, endpoint{id: "print", route: "POST /worksheets", summary: "Make a word search as a file", upload: true, open: true}, costly(s, s.Shelf.Print))
	handle(s, endpoint{id: "share-puzzle", route: "POST /puzzles", summary: "Make a word search to solve on screen", status: http.StatusCreated, upload: true, open: true},
		creating(s, costly(s, s.Shelf.SharePuzzle)))
	handle(s, endpoint{id: "solve-puzzle", route: "POST /puzzles/{id}/check", summary: "Get a puzzle, with your selections judged", upload: true, open: true},
		func(_ context.Context, in *idBody[selections]) (puzzle.Solving, error) {
			game, err := s.Shelf.Puzzles.Use(in.ID)
			if err != nil {
				return puzzle.Solving{}, err
			}
			return game.Solve(in.Body.Selections), nil
		})
	deleter(s, "delete-puzzle", "/puzzles/{id}", "Delete a puzzle", func(_ context.Context, id, token string) error { return s.Shelf.Puzzles.Delete(id, token) })
}

package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

type gamePath struct {
	Name string `path:"name"`
}

func (s *Server) addGames() {
	handle(s, endpoint{id: "create-game", route: "POST /games", summary: "Start a game of one word", status: http.StatusCreated, open: true},
		creating(s, func(_ context.Context, in *struct{ Body *protocol.GameSetup }) (protocol.GameTicket, error) {
			return s.rooms.CreateGame(*cmp.Or(in.Body, &protocol.GameSetup{}))
		}))
	handle(s, endpoint{id: "get-game", route: "GET /games/{name}", summary: "Look at a game"},
		func(ctx context.Context, in *gamePath) (hangman.Tally, error) {
			return s.rooms.PlayGame(in.Name, callOf(ctx).token, nil)
		})
	handle(s, endpoint{id: "move", route: "POST /games/{name}/moves", summary: "Guess a letter"},
		func(ctx context.Context, in *struct {
			Name string `path:"name"`
			Body protocol.GameMove
		}) (hangman.Tally, error) {
			return s.rooms.PlayGame(in.Name, callOf(ctx).token, func(g hangman.Game) (hangman.Game, error) { return g.MakeMove(in.Body.Guess) })
		})
	handle(s, endpoint{id: "resign", route: "POST /games/{name}/resign", summary: "Give up, and see the word"},
		func(ctx context.Context, in *gamePath) (hangman.Tally, error) {
			return s.rooms.PlayGame(in.Name, callOf(ctx).token, func(g hangman.Game) (hangman.Game, error) { return g.Resign(), nil })
		})
	register(s, endpoint{id: "delete-game", route: "DELETE /games/{name}", summary: "Delete a game"},
		func(ctx context.Context, in *gamePath) (*struct{}, error) {
			return nil, s.rooms.DeleteGame(in.Name, callOf(ctx).token)
		})
}

package api

import (
	"cmp"
	"context"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

type gamePath struct {
	Name string `path:"name"`
}

type gameMove struct {
	Name string `path:"name"`
	Body protocol.GameMove
}

func (s *Server) addGames() {
	handle(s, endpoint{
		id: "create-game", route: "POST /games", summary: "Start a game of one word", creates: true, open: true,
	}, storing(s, s.createGame))
	handle(s, endpoint{id: "get-game", route: "GET /games/{name}", summary: "Look at a game"}, s.getGame)
	handle(s, endpoint{id: "move", route: "POST /games/{name}/moves", summary: "Guess a letter"}, s.moveInGame)
	handle(s, endpoint{
		id: "resign", route: "POST /games/{name}/resign", summary: "Give up, and see the word",
	}, s.resignGame)
	handleEmpty(s, endpoint{id: "delete-game", route: "DELETE /games/{name}", summary: "Delete a game"}, s.deleteGame)
}

func (s *Server) createGame(_ context.Context, in *body[*protocol.GameSetup]) (protocol.GameTicket, error) {
	return s.Games.Create(*cmp.Or(in.Body, &protocol.GameSetup{}))
}

func (s *Server) getGame(ctx context.Context, in *gamePath) (hangman.Tally, error) {
	return s.Games.Play(in.Name, tokenOf(ctx), nil)
}

func (s *Server) moveInGame(ctx context.Context, in *gameMove) (hangman.Tally, error) {
	guess := func(g hangman.Game) (hangman.Game, error) { return g.MakeMove(in.Body.Guess) }
	return s.Games.Play(in.Name, tokenOf(ctx), guess)
}

func (s *Server) resignGame(ctx context.Context, in *gamePath) (hangman.Tally, error) {
	resign := func(g hangman.Game) (hangman.Game, error) { return g.Resign(), nil }
	return s.Games.Play(in.Name, tokenOf(ctx), resign)
}

func (s *Server) deleteGame(ctx context.Context, in *gamePath) error {
	return s.Games.Delete(in.Name, tokenOf(ctx))
}

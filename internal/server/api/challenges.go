package api

import (
	"context"
	"net/http"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/protocol"
)

func (s *Server) addChallenges() {
	handle(s, endpoint{id: "set-challenge", route: "POST /challenges", summary: "Set a secret for others", status: http.StatusCreated, open: true},
		creating(s, func(_ context.Context, in *struct{ Body desk.ChallengeSetup }) (desk.Receipt, error) {
			return s.Shelf.SetChallenge(in.Body)
		}))
	handle(s, endpoint{id: "accept-challenge", route: "POST /challenges/{id}/games", summary: "Play it in a room of your own", status: http.StatusCreated, open: true},
		creating(s, func(ctx context.Context, in *idBody[protocol.Join]) (protocol.Ticket, error) {
			seat, err := s.Shelf.Accept(ctx, in.ID, in.Body.Name)
			return s.ticket(ctx, seat, err)
		}))
	handle(s, endpoint{id: "challenge-results", route: "GET /challenges/{id}", summary: "See how each visitor did"},
		func(ctx context.Context, in *idPath) (desk.ChallengeResults, error) {
			return s.Shelf.Results(ctx, in.ID, callOf(ctx).token)
		})
	deleter(s, "delete-challenge", "/challenges/{id}", "Delete a challenge and its games", s.Shelf.DeleteChallenge)
}

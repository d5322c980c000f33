package api

import (
	"context"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/protocol"
)

// challengeResults are what the setter sees.
type challengeResults struct {
	desk.ChallengeSetup
	Visitors []visitor `json:"visitors"`
}

// A visitor is how one person is doing.
type visitor struct {
	Name   string        `json:"name"`
	Tally  hangman.Tally `json:"tally"`
	Missed []string      `json:"missed"`
}

func (s *Server) addChallenges() {
	handle(s, endpoint{
		id: "set-challenge", route: "POST /challenges", summary: "Set a secret for others", creates: true, open: true,
	}, storing(s, s.setChallenge))
	handle(s, endpoint{
		id: "accept-challenge", route: "POST /challenges/{id}/games", summary: "Play it in a room of your own",
		creates: true, open: true,
	}, storing(s, s.acceptChallenge))
	handle(s, endpoint{
		id: "challenge-results", route: "GET /challenges/{id}", summary: "See how each visitor did",
	}, s.challengeResults)
	handleEmpty(s, endpoint{
		id: "delete-challenge", route: "DELETE /challenges/{id}", summary: "Delete a challenge and its games",
	}, s.deleteChallenge)
}

func (s *Server) setChallenge(_ context.Context, in *body[desk.ChallengeSetup]) (desk.Receipt, error) {
	return s.Desk.SetChallenge(in.Body)
}

func (s *Server) acceptChallenge(ctx context.Context, in *idBody[protocol.Join]) (protocol.Ticket, error) {
	seat, err := s.Desk.Accept(ctx, in.ID, in.Body.Name)
	if err != nil {
		return protocol.Ticket{}, err
	}
	return s.ticket(ctx, seat)
}

func (s *Server) challengeResults(ctx context.Context, in *idPath) (challengeResults, error) {
	setup, views, err := s.Desk.Results(ctx, in.ID, tokenOf(ctx))
	results := challengeResults{ChallengeSetup: setup, Visitors: make([]visitor, len(views))}
	for i, v := range views {
		name := describe.Name(v.Names.You, localeOf(ctx))
		results.Visitors[i] = visitor{Name: name, Tally: v.Board.Tally, Missed: v.Board.Missed}
	}
	return results, err
}

func (s *Server) deleteChallenge(ctx context.Context, in *idPath) error {
	return s.Desk.DeleteChallenge(ctx, in.ID, tokenOf(ctx))
}

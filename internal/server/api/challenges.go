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
	Name      string        `json:"name"`
	Tally     hangman.Tally `json:"tally"`
	Missed    []string      `json:"missed"`
	Try       int           `json:"try" doc:"1 for the first game under this name. In a later one the word may have been known"`
	Abandoned bool          `json:"abandoned,omitempty" doc:"The game was deleted or has expired unfinished"`
}

func (s *Server) addChallenges() {
	handle(s, endpoint{
		id: "set-challenge", route: "POST /challenges", summary: "Set a secret for others", creates: true, open: true,
	}, storing(s, keyed(s, s.setChallenge)))
	handle(s, endpoint{
		id: "accept-challenge", route: "POST /challenges/{id}/games", summary: "Play it in a room of your own",
		creates: true, open: true,
	}, storing(s, keyed(s, s.acceptChallenge)))
	handle(s, endpoint{
		id: "challenge-results", route: "GET /challenges/{id}", summary: "See how each visitor did",
	}, keyed(s, s.challengeResults))
	handleEmpty(s, endpoint{
		id: "delete-challenge", route: "DELETE /challenges/{id}", summary: "Delete a challenge and its games",
	}, keyedEmpty(s, s.deleteChallenge))
}

func (s *Server) setChallenge(_ context.Context, key desk.Key, in *body[desk.ChallengeSetup]) (desk.Receipt, error) {
	return s.Desks.SetChallenge(in.Body, key.Desk)
}

func (s *Server) acceptChallenge(
	ctx context.Context, key desk.Key, in *idBody[protocol.Join],
) (protocol.Ticket, error) {
	seat, err := s.Desks.Accept(ctx, in.ID, in.Body.Name, key.Desk)
	if err != nil {
		return protocol.Ticket{}, err
	}
	return s.ticket(ctx, seat)
}

func (s *Server) challengeResults(ctx context.Context, key desk.Key, in *idPath) (challengeResults, error) {
	setup, visits, err := s.Desks.Results(ctx, in.ID, key)
	results := challengeResults{ChallengeSetup: setup, Visitors: make([]visitor, len(visits))}
	for i, v := range visits {
		name := describe.Name(v.Name, localeOf(ctx))
		results.Visitors[i] = visitor{Name: name, Tally: v.Tally, Missed: v.Missed, Try: v.Try, Abandoned: v.Abandoned}
	}
	return results, err
}

func (s *Server) deleteChallenge(ctx context.Context, key desk.Key, in *idPath) error {
	return s.Desks.DeleteChallenge(ctx, in.ID, key)
}

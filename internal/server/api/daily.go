package api

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

type dailyRequest struct {
	Date string `json:"date,omitempty" doc:"As 2027-01-31, within a day of the date in UTC, which is the default"`
	Lang string `json:"lang,omitempty" doc:"A language that has built-in lists; by default en"`
}

type dailyResult struct {
	Date       string `json:"date"`
	Lang       string `json:"lang"`
	Won        bool   `json:"won"`
	Misses     int    `json:"misses"`
	BestWon    bool   `json:"best_won" doc:"Whether the solver, which knows the list, wins this word"`
	BestMisses int    `json:"best_misses"`
	Comparison string `json:"comparison" doc:"The two plays compared, in words"`
	Share      string `json:"share" doc:"Lines to pass on, which give no letter away"`
}

func (s *Server) addDaily() {
	handle(s, endpoint{
		id: "start-daily", route: "POST /daily", summary: "Play the word of the day, in a room of your own",
		creates: true, open: true,
	}, storing(s, s.startDaily))
	handle(s, endpoint{
		id: "daily-result", route: "GET /daily/{code}", summary: "Compare a finished daily word with the best play",
	}, s.dailyResult)
}

// startDaily puts the room on no desk, whatever token the request has.
func (s *Server) startDaily(ctx context.Context, in *body[*dailyRequest]) (protocol.Ticket, error) {
	asked := cmp.Or(in.Body, &dailyRequest{})
	day, err := daily.Near(time.Now(), asked.Date, asked.Lang)
	if err != nil {
		return protocol.Ticket{}, err
	}
	seat, err := day.Open(s.Rooms, "")
	if err != nil {
		return protocol.Ticket{}, err
	}
	return s.ticket(ctx, seat)
}

func (s *Server) dailyResult(ctx context.Context, in *roomPath) (dailyResult, error) {
	if err := s.mayLook(callOf(ctx), tokenOf(ctx)); err != nil {
		return dailyResult{}, err
	}
	r, err := daily.ResultOf(ctx, s.Rooms.Seat(room.Code(in.Code), tokenOf(ctx)))
	if err != nil {
		return dailyResult{}, err
	}
	locale := localeOf(ctx)
	return dailyResult{
		Date: r.Date, Lang: r.Lang,
		Won: r.Own.Won, Misses: r.Own.Misses(), BestWon: r.Best.Won, BestMisses: r.Best.Misses(),
		Comparison: describe.DailyComparison(r, locale), Share: strings.Join(describe.DailyShare(r, locale), "\n"),
	}, nil
}

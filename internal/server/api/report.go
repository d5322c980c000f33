package api

import (
	"context"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/protocol"
)

type download struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (s *Server) addReports() {
	handle(s, endpoint{
		id: "report", route: "GET /rooms/{code}/report", summary: "See which words and letters were missed, and by whom",
	}, keyed(s, s.report))
	register(s, endpoint{
		id: "report-csv", route: "GET /rooms/{code}/report.csv", summary: "Get the report for a spreadsheet",
	}, keyed(s, asCSV(s.roomReport, playerRows)))
	register(s, endpoint{
		id: "letters-csv", route: "GET /rooms/{code}/letters.csv", summary: "Get the report's letters for a spreadsheet",
	}, keyed(s, asCSV(s.roomReport, letterRows)))
	handle(s, endpoint{
		id: "matches", route: "GET /rooms/{code}/matches", summary: "List the room's finished matches, the oldest first",
	}, keyed(s, s.matches))

	handle(s, endpoint{
		id: "get-match", route: "GET /matches/{id}", summary: "Get a match's results",
	}, keyed(s, s.match))
	register(s, endpoint{
		id: "match-csv", route: "GET /matches/{id}/report.csv", summary: "Get a match's report for a spreadsheet",
	}, keyed(s, asCSV(s.matchReport, playerRows)))
	register(s, endpoint{
		id: "match-letters-csv", route: "GET /matches/{id}/letters.csv", summary: "Get a match's letters for a spreadsheet",
	}, keyed(s, asCSV(s.matchReport, letterRows)))
	handleEmpty(s, endpoint{
		id: "delete-match", route: "DELETE /matches/{id}", summary: "Erase a match's results",
	}, keyedEmpty(s, s.deleteMatch))
}

func (s *Server) roomReport(ctx context.Context, key desk.Key, in *roomPath) (record.Report, error) {
	return s.Desks.Seat(in.Code, key).Report(ctx)
}

func (s *Server) matchReport(ctx context.Context, key desk.Key, in *idPath) (record.Report, error) {
	results, err := s.Desks.Match(ctx, in.ID, key)
	results.Report.Activity = results.Settings.Activity
	return results.Report, err
}

func (s *Server) report(ctx context.Context, key desk.Key, in *roomPath) (protocol.Report, error) {
	report, err := s.roomReport(ctx, key, in)
	return describe.Report(report, localeOf(ctx)), err
}

func (s *Server) matches(ctx context.Context, key desk.Key, in *roomPath) ([]protocol.Match, error) {
	all, err := s.Desks.Seat(in.Code, key).Matches(ctx)
	matches := make([]protocol.Match, len(all))
	for i, results := range all {
		matches[i] = describe.Match(results, localeOf(ctx))
	}
	return matches, err
}

func (s *Server) match(ctx context.Context, key desk.Key, in *idPath) (protocol.Match, error) {
	results, err := s.Desks.Match(ctx, in.ID, key)
	return describe.Match(results, localeOf(ctx)), err
}

func (s *Server) deleteMatch(ctx context.Context, key desk.Key, in *idPath) error {
	return s.Desks.DeleteMatch(ctx, in.ID, key)
}

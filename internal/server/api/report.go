package api

import (
	"context"
	"strconv"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

type download struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (s *Server) addReports() {
	handle(s, endpoint{
		id: "report", route: "GET /rooms/{code}/report", summary: "See which words and letters were missed, and by whom",
	}, s.report)
	register(s, endpoint{
		id: "report-csv", route: "GET /rooms/{code}/report.csv", summary: "Get the report for a spreadsheet",
	}, s.reportCSV)
}

func (s *Server) report(ctx context.Context, in *roomPath) (protocol.Report, error) {
	report, err := s.seat(ctx, in.Code).Report()
	return describe.Report(report, localeOf(ctx)), err
}

// reportCSV is a format that programs read, so it is the same in every language.
func (s *Server) reportCSV(ctx context.Context, in *roomPath) (*download, error) {
	report, err := s.seat(ctx, in.Code).Report()
	if err != nil {
		return nil, err
	}
	rows := reportRows(describe.Report(report, message.English))
	return &download{ContentType: "text/csv; charset=utf-8", Body: usertext.CSV(rows)}, nil
}

// reportRows has a row for each player, with a column for each word.
func reportRows(r protocol.Report) [][]string {
	head := []string{"Name", "Team", "Place", "Score", "Right guesses", "Wrong guesses"}
	for _, w := range r.Words {
		head = append(head, "Misses on "+w.Word)
	}
	rows := [][]string{head}
	for _, p := range r.Players {
		row := []string{p.Name, p.Team}
		for _, number := range []int{p.Rank, p.Score, p.Right, p.Wrong} {
			row = append(row, strconv.Itoa(number))
		}
		for _, mark := range p.Marks {
			row = append(row, markCell(mark))
		}
		rows = append(rows, row)
	}
	return rows
}

func markCell(mark protocol.Mark) string {
	switch mark {
	case protocol.MarkNotPlayed:
		return ""
	case protocol.MarkUnsolved:
		return "not solved"
	}
	return strconv.Itoa(int(mark))
}

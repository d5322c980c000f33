package api

import (
	"context"
	"strconv"

	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/protocol"
)

type download struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (s *Server) addReports() {
	handle(s, endpoint{id: "report", route: "GET /rooms/{code}/report", summary: "See which words and letters were missed, and by whom"},
		func(ctx context.Context, in *roomPath) (protocol.Report, error) { return s.seat(ctx, in.Code).Report() })
	register(s, endpoint{id: "report-csv", route: "GET /rooms/{code}/report.csv", summary: "Get the report for a spreadsheet"},
		func(ctx context.Context, in *roomPath) (*download, error) {
			report, err := s.seat(ctx, in.Code).Report()
			return &download{"text/csv; charset=utf-8", usertext.CSV(reportRows(report))}, err
		})
}

// reportRows has a row for each player, with a column for each word.
func reportRows(r protocol.Report) [][]string {
	var head []string
	for _, column := range []string{"name", "team", "rank", "score", "right", "wrong"} {
		head = append(head, wording.Text("report."+column))
	}
	for _, w := range r.Words {
		head = append(head, wording.Text("report.misses_on", "word", w.Word))
	}
	rows := [][]string{head}
	for _, p := range r.Players {
		row := []string{p.Name, p.Team, strconv.Itoa(p.Rank), strconv.Itoa(p.Score), strconv.Itoa(p.Right), strconv.Itoa(p.Wrong)}
		for _, mark := range p.Marks {
			switch mark {
			case protocol.MarkNotPlayed:
				row = append(row, "")
			case protocol.MarkUnsolved:
				row = append(row, wording.Text("report.unsolved"))
			default:
				row = append(row, strconv.Itoa(int(mark)))
			}
		}
		rows = append(rows, row)
	}
	return rows
}

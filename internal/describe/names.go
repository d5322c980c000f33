package describe

import (
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// Name returns a nickname as it was typed, and any other name in the reader's language.
func Name(name match.Name, l *message.Locale) string {
	if name.Role == "" {
		return name.Nickname
	}
	return l.Render(name.Message())
}

func withNames(bare match.View, l *message.Locale) protocol.View {
	v, names := bare.View, bare.Names
	v.You.Name = Name(names.You, l)
	v.Setter = Name(names.Setter, l)
	if v.Board != nil && v.Board.Last != nil {
		v.Board.Last.Name = Name(names.Mover, l)
	}
	for _, winner := range names.Winners {
		v.Winners = append(v.Winners, Name(winner, l))
	}
	for i := range v.Sides {
		side := &v.Sides[i]
		side.Name = Name(names.Sides[i], l)
		for j, p := range side.Players {
			side.Players[j].Name = Name(names.Players[p.ID], l)
		}
	}
	return v
}

// Report fills in a report's names, and returns it.
func Report(bare record.Report, l *message.Locale) protocol.Report {
	report := bare.Report
	report.Players = results(bare.PlayerRows, l)
	if len(bare.TeamRows) > 0 {
		report.Teams = results(bare.TeamRows, l)
	}
	return report
}

func results(rows []record.Row, l *message.Locale) []protocol.PlayerResult {
	all := make([]protocol.PlayerResult, len(rows))
	for i, row := range rows {
		all[i] = row.PlayerResult
		all[i].Name, all[i].Team = Name(row.Who, l), Name(row.Team, l)
	}
	return all
}

// Match returns the record of a match, with the names of its report filled in.
func Match(r record.Results, l *message.Locale) protocol.Match {
	return protocol.Match{
		ID: r.ID.String(), Code: r.Code, Title: r.Title, Lang: r.Lang, Settings: r.Settings, Finished: r.Finished,
		Began: time.UnixMilli(r.Began).UTC(), Ended: time.UnixMilli(r.Ended).UTC(), Report: Report(r.Report, l),
	}
}

package describe

import (
	"github.com/hangman/hangman/internal/engine/match"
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
func Report(bare match.Report, l *message.Locale) protocol.Report {
	report := bare.Report
	report.Players = make([]protocol.PlayerResult, len(bare.Standings))
	for i, standing := range bare.Standings {
		report.Players[i] = standing.PlayerResult
		report.Players[i].Name = Name(standing.Player, l)
		report.Players[i].Team = Name(standing.Side, l)
	}
	return report
}

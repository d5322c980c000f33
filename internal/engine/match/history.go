package match

import (
	"github.com/hangman/hangman/protocol"
)

// HandOverHistory turns the history of a match from format 1, which kept its own, into endings.
// That format has only the latest totals, so each of its words gets those.
func (m *Match) HandOverHistory() *Match {
	next := m.edit()
	next.Version = m.Version // no view shows the history
	next.Opened = m.Began
	for _, p := range m.Players {
		if p.Side != noSide {
			next.Sides[p.Side].Right += p.Right
			next.Sides[p.Side].Wrong += p.Wrong
		}
	}
	finished := m.Number
	if m.Phase == protocol.PhasePlaying {
		finished--
	}
	for i, outcome := range m.Played {
		later := len(m.Played) - 1 - i
		outcome.Sides = next.Standing()
		for side := range outcome.Sides {
			outcome.Sides[side].setMark(markBefore(m.Sides[side].Marks, later))
		}
		next.endings = append(next.endings, Ending{
			Match: m.Earlier + 1, Words: finished - later, Outcome: &outcome, Settings: m.Settings,
			Began: m.Began, At: m.Began, Final: later == 0 && m.Phase == protocol.PhaseOver,
		})
	}
	next.Played = nil
	for side := range next.Sides {
		next.Sides[side].Marks = nil
	}
	return next
}

// LastActive returns the latest moment that the match itself tells of. Format 1 stored no other.
func (m *Match) LastActive() Millis {
	last := max(m.Began, m.Deadline-m.clockSpan())
	for _, p := range m.Players {
		last = max(last, p.Seen)
	}
	return last
}

// clockSpan returns how long the running clock was set for.
func (m *Match) clockSpan() Millis {
	if m.Phase == protocol.PhaseBetween {
		return m.Preset().Pause
	}
	return 1000 * Millis(m.Settings.Seconds)
}

// markBefore returns the mark that so many later ones follow. A side that joined late has fewer marks.
func markBefore(marks []protocol.Mark, later int) protocol.Mark {
	if later >= len(marks) {
		return protocol.MarkNotPlayed
	}
	return marks[len(marks)-1-later]
}

// setMark gives the members their side's misses, since format 1 does not say whose they were.
func (s *SideOutcome) setMark(mark protocol.Mark) {
	s.Mark, s.Pooled = mark, true
	for i := range s.Members {
		s.Members[i].Misses = max(0, int(mark))
	}
}

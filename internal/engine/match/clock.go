package match

import (
	"slices"

	"github.com/hangman/hangman/protocol"
)

// Due returns when [Match.Tick] next has something to do, or 0.
func (m *Match) Due(upSince Millis) Millis {
	due, lastHeard := m.Deadline, m.lastHeard()
	for i := range m.Players {
		p := &m.Players[i]
		due = earlier(due, earlier(m.awayAt(p, lastHeard, upSince), p.awaitedUntil(upSince)))
	}
	return due
}

// earlier takes 0 for never.
func earlier(a, b Millis) Millis {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// Tick returns the match after what time has done to it.
func (m *Match) Tick(now, upSince Millis) *Match {
	isPast := func(moment Millis) bool { return moment != 0 && moment <= now }
	if !isPast(m.Due(upSince)) {
		return m
	}
	next, lastHeard := m.edit(), m.lastHeard()
	for i := range next.Players {
		p := &next.Players[i]
		if isPast(m.awayAt(p, lastHeard, upSince)) {
			p.Away = true
		}
		if isPast(p.awaitedUntil(upSince)) {
			p.Awaited = 0
		}
	}
	if isPast(m.Deadline) {
		next.timeOut(now)
	}
	next.settle(now)
	return next
}

// Resume returns the match as if its clock had stood still for a while.
func (m *Match) Resume(stoodFor Millis) *Match {
	timesSolvers := m.Phase == protocol.PhasePlaying && m.Preset().SpeedBreaksTies
	if m.Deadline == 0 && !timesSolvers {
		return m
	}
	next := m.edit()
	next.Began += stoodFor
	if m.Deadline == 0 {
		next.Version = m.Version // no view shows the time that breaks ties
	} else {
		next.Deadline += stoodFor
	}
	return next
}

func (m *Match) timeOut(now Millis) {
	switch {
	case m.Phase == protocol.PhaseBetween:
		m.awaitWord()
	case !slices.Contains(m.present(), true):
		m.startClock(now) // an empty room keeps its word
	case m.Preset().OwnBoards:
		m.endRound(protocol.ResultTimedOut, now)
	default:
		m.Boards[0].Last = &Move{Side: m.Boards[0].Turn + 1, Result: protocol.ResultTimedOut}
		m.pass(now)
	}
}

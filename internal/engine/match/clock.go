package match

import (
	"slices"

	"github.com/hangman/hangman/protocol"
)

// AwayAfter is how long a player may go unseen before play goes on without them.
const AwayAfter Millis = 30_000

// See notes when players were last heard from, by id. Each note costs a write,
// so one that is no more than leastGap after the stored one is skipped.
func (m *Match) See(heard map[int]Millis, leastGap, now Millis) *Match {
	next, returned := m, false
	for id, at := range heard {
		p := m.player(id)
		if p == nil || !m.canBeAway(p) || at-p.Seen <= leastGap || now-at >= AwayAfter {
			continue
		}
		if next == m {
			next = m.edit()
		}
		returned = returned || p.Away
		p = next.player(id)
		p.Seen, p.Away = at, false
	}
	if returned {
		next.settle(now)
	} else if next != m {
		next.Version = m.Version // nobody can see that only the times changed
	}
	return next
}

func (m *Match) canBeAway(p *Player) bool {
	return p.Side != noSide && p.Bot == "" && !m.Preset().Alone() && !m.Settings.OneScreen
}

// awayAt returns when a player will count as away, or 0. Time before the
// server was up does not count: nobody could have been seen then.
func (m *Match) awayAt(p *Player, upSince Millis) Millis {
	if p.Away || !m.canBeAway(p) {
		return 0
	}
	return max(p.Seen, upSince) + AwayAfter
}

// Due returns when [Match.Tick] next has something to do, or 0.
func (m *Match) Due(upSince Millis) Millis {
	due := m.Deadline
	for i := range m.Players {
		at := m.awayAt(&m.Players[i], upSince)
		if at != 0 && (due == 0 || at < due) {
			due = at
		}
	}
	return due
}

// Tick returns the match after what time has done to it.
func (m *Match) Tick(now, upSince Millis) *Match {
	due := m.Due(upSince)
	if due == 0 || now < due {
		return m
	}
	next := m.edit()
	for i := range next.Players {
		at := m.awayAt(&m.Players[i], upSince)
		if at != 0 && at <= now {
			next.Players[i].Away = true
		}
	}
	if m.Deadline != 0 && m.Deadline <= now {
		next.timeOut(now)
	}
	next.settle(now)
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

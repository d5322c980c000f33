package match

import (
	"cmp"
	"maps"
	"slices"
)

// AwayAfter is how long a player may go unseen before play goes on without them.
const AwayAfter Millis = 30_000

// When a network fails, everyone falls silent at once, and nobody should lose a word by it.
// These spans tell that from one player's leaving. Both follow from how often a room notes
// that a player is there: every 10 seconds, and up to 5 seconds late.
const (
	// Players who were last heard within together of each other fell silent at once.
	together Millis = 15_000
	// A room from which nobody was heard for silence was cut off.
	silence Millis = 18_000
)

// See notes when players were last heard from, by id. Each note costs a write,
// so one that is no more than leastGap after the stored one is skipped.
func (m *Match) See(heard map[int]Millis, leastGap, now Millis) *Match {
	next, returned := m, false
	byTime := func(a, b int) int { return cmp.Compare(heard[a], heard[b]) }
	for _, id := range slices.SortedFunc(maps.Keys(heard), byTime) {
		p, at := m.player(id), heard[id]
		if p == nil || !m.canBeAway(p) || at-p.Seen <= leastGap || now-at >= AwayAfter {
			continue
		}
		if next == m {
			next = m.edit()
		}
		returned = returned || p.Away
		gap := at - p.Seen
		p = next.player(id)
		next.hear(p, at)
		p.Slow = gap >= silence && gap < AwayAfter
	}
	if returned {
		next.settle(now)
	} else if next != m {
		next.Version = m.Version // nobody can see that only the times changed
	}
	return next
}

// hear notes that a player is there.
func (m *Match) hear(p *Player, at Millis) {
	asUsual := p.Slow && at-p.Seen < AwayAfter
	if m.canBeAway(p) && !asUsual {
		m.endSilence(at)
	}
	p.Seen, p.Away, p.Awaited = at, false, 0
}

// endSilence gives those who were cut off with a whole room the time to return, once someone is back.
func (m *Match) endSilence(now Millis) {
	lastHeard := m.lastHeard()
	if now-lastHeard < silence {
		return
	}
	for i := range m.Players {
		p := &m.Players[i]
		if m.canBeAway(p) && lastHeard-p.Seen <= together {
			p.Awaited = now + AwayAfter
		}
	}
}

// lastHeard returns when any player was last heard from, or 0 where nobody can be away.
func (m *Match) lastHeard() (last Millis) {
	for i := range m.Players {
		if m.Players[i].Seen > last && m.canBeAway(&m.Players[i]) {
			last = m.Players[i].Seen
		}
	}
	return last
}

func (m *Match) canBeAway(p *Player) bool {
	return p.Side != noSide && p.Bot == "" && !m.Preset().Alone() && !m.Settings.OneScreen
}

// awayAt returns when a player will count as away, or 0. Those who fell silent together go
// together. Time before the server was up does not count: nobody could have been seen then.
func (m *Match) awayAt(p *Player, lastHeard, upSince Millis) Millis {
	if p.Away || !m.canBeAway(p) {
		return 0
	}
	seen := p.Seen
	if lastHeard-seen <= together {
		seen = lastHeard
	}
	return max(seen, upSince) + AwayAfter
}

// awaitedUntil returns when play stops waiting for a player who was cut off, or 0.
// The wait begins again if the server was down during it.
func (p *Player) awaitedUntil(upSince Millis) Millis {
	if p.Awaited == 0 {
		return 0
	}
	return max(p.Awaited, upSince+AwayAfter)
}

// present tells for each side whether someone is there to move for it, or is still awaited.
// Bots do not keep a match going while all its people are away.
func (m *Match) present() []bool {
	present := slices.Repeat([]bool{m.Settings.OneScreen}, len(m.Sides))
	var hasPeople, anyoneHere bool
	for i := range m.Players {
		p := &m.Players[i]
		if p.Side == noSide {
			continue
		}
		here := !p.Away || p.Awaited != 0
		if here && !m.isSetter(p) {
			present[p.Side] = true
		}
		if m.canBeAway(p) {
			hasPeople = true
			anyoneHere = anyoneHere || here
		}
	}
	if hasPeople && !anyoneHere {
		clear(present)
	}
	return present
}

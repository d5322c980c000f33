package match

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/protocol"
)

// isHosts is true of the host, and of a seat that the host took from another tab.
func (p *Player) isHosts() bool { return p.ID == HostID || p.Hosts }

// ClaimForHost notes that the host has taken a seat, which then cannot guess the host's secrets.
// If the host has one of a duel's two seats already, the other is for whoever shares her computer.
func (m *Match) ClaimForHost(id int, now Millis) *Match {
	isForTwo := !m.Preset().OwnBoards && m.Preset().SideSize == 1
	if isForTwo && slices.ContainsFunc(m.Players, func(p Player) bool { return p.Side != noSide && p.isHosts() }) {
		return m
	}
	next := m.edit()
	next.player(id).Hosts = true
	next.settle(now)
	return next
}

// isSetter is false on a shared screen, where others guess through the host's seat.
func (m *Match) isSetter(p *Player) bool {
	isOwn := p.ID == m.Secret.Setter || p.Hosts && m.Secret.Setter == HostID
	return isOwn && !m.Settings.OneScreen
}

// pair returns the two who set words for each other, if the host plays in a duel of typed secrets.
func (m *Match) pair() (hosts, guest *Player) {
	preset := m.Preset()
	if !m.Settings.Typed || m.Settings.OneScreen || preset.OwnBoards || preset.SideSize > 1 {
		return nil, nil
	}
	own := slices.IndexFunc(m.Players, func(p Player) bool { return p.Side != noSide && p.isHosts() })
	other := slices.IndexFunc(m.Players, func(p Player) bool { return !p.isHosts() && p.Bot == "" })
	if own < 0 || other < 0 {
		return nil, nil
	}
	return &m.Players[own], &m.Players[other]
}

// awaitedSetter returns the one of a [Match.pair] whose word the match is waiting for, or nil.
func (m *Match) awaitedSetter() *Player {
	if m.Phase != protocol.PhaseWaiting {
		return nil
	}
	hosts, guest := m.pair()
	if m.Secret.Setter == HostID {
		return guest
	}
	return hosts
}

// owesTurn reports whether the guest of a pair that takes turns has had one word more to guess than the host.
func (m *Match) owesTurn() bool {
	hosts, _ := m.pair()
	if hosts == nil || m.Secret.Setter != HostID {
		return false
	}
	own := m.Sides[hosts.Side]
	return own.Won+own.Lost > 0 // otherwise the host types every word, as a program may
}

// MaySet reports whether a player may type the next secret. The host always may.
func (m *Match) MaySet(id int) bool {
	setter := m.awaitedSetter()
	return id == HostID || setter != nil && setter.ID == id
}

// setSecret keeps a typed word for the next round.
func (m *Match) setSecret(p *Player, secret Secret) error {
	secret.Setter = p.ID
	if p.Hosts {
		secret.Setter = HostID
	}
	m.Next = &secret
	_, err := m.newGame(secret)
	return cmp.Or(err, m.CheckClues(secret.Entry))
}

// setsForOthers reports whether a side has only the word's setter, and so can neither solve nor lose it.
func (m *Match) setsForOthers(side int) bool {
	if m.Secret.Setter == 0 || m.Preset().SideSize > 1 {
		return false
	}
	return slices.ContainsFunc(m.Players, func(p Player) bool { return p.Side == side && m.isSetter(&p) })
}

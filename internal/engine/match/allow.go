package match

import (
	"slices"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

var allActions = []protocol.ActionType{
	protocol.ActionGuess, protocol.ActionHint, protocol.ActionResign, protocol.ActionLeave,
	protocol.ActionStart, protocol.ActionSecret, protocol.ActionSkip, protocol.ActionNext, protocol.ActionEnd,
	protocol.ActionRematch, protocol.ActionLock, protocol.ActionUnlock, protocol.ActionRemove, protocol.ActionAddBot,
	protocol.ActionPause, protocol.ActionResume, protocol.ActionLastCall,
	protocol.ActionHelp, protocol.ActionRename, protocol.ActionAdmit, protocol.ActionAllow,
	protocol.ActionAnswer,
}

// ErrLocked refuses a newcomer to a locked room.
var ErrLocked = refusal.New(protocol.ErrLocked, "match.locked")

// Every view asks about every action, so these refusals are made only once.
var (
	errRoundOver    = refusal.New(protocol.ErrRoundOver, "match.round_over")
	errFinishedWord = refusal.New(protocol.ErrRoundOver, "match.finished_word")
	errSpectator    = refusal.New(protocol.ErrForbidden, "match.spectator")
	errNotHost      = refusal.New(protocol.ErrForbidden, "match.not_host")
	errHostStays    = refusal.New(protocol.ErrForbidden, "match.host_stays")
	errOwnSecret    = refusal.New(protocol.ErrForbidden, "match.own_secret")
	errSharedWord   = refusal.New(protocol.ErrForbidden, "match.shared_word")
	errNotNow       = refusal.New(protocol.ErrNotNow, "match.not_now")
	errTooFew       = refusal.New(protocol.ErrNotNow, "match.too_few")
	errNoWord       = refusal.New(protocol.ErrNotNow, "match.no_word")
	errNotYourTurn  = refusal.New(protocol.ErrNotYourTurn, "match.not_your_turn")
	errLastWord     = refusal.New(protocol.ErrNotNow, "match.last_word")
	errPaused       = refusal.New(protocol.ErrNotNow, "match.paused")
	errHintsOff     = refusal.New(protocol.ErrNoHint, "match.hints_off")
)

// allows says why a player may not take an action now. Views list what it allows.
func (m *Match) allows(id int, action protocol.ActionType) error {
	p := m.player(id)
	switch {
	case !slices.Contains(allActions, action):
		return refusal.Invalid("match.no_action", "name", message.QuoteStart(string(action), 40))
	case p == nil:
		return errSpectator
	case action.IsMove():
		return m.allowsMove(p, action)
	case action == protocol.ActionLeave && id == HostID:
		return errHostStays
	case action == protocol.ActionLeave:
		return nil
	case id != HostID && action == protocol.ActionSecret && m.MaySet(id):
		return nil
	case id != HostID:
		return errNotHost
	case action == protocol.ActionStart && m.Phase == protocol.PhaseLobby && !m.canStart():
		return errTooFew
	case action == protocol.ActionSecret && m.Phase == protocol.PhasePlaying && m.mayEndWithThisWord():
		return errLastWord
	case action == protocol.ActionAddBot && m.IsSpelling():
		return errNoBots
	case !m.isTimeFor(action):
		return errNotNow
	}
	return nil
}

func (m *Match) isTimeFor(action protocol.ActionType) bool {
	switch action {
	case protocol.ActionStart:
		return m.Phase == protocol.PhaseLobby
	case protocol.ActionSkip:
		return m.Phase == protocol.PhasePlaying
	case protocol.ActionNext:
		return m.Phase == protocol.PhaseBetween
	case protocol.ActionEnd:
		return m.Phase != protocol.PhaseLobby && m.Phase != protocol.PhaseOver
	case protocol.ActionRematch:
		return m.Phase == protocol.PhaseOver
	case protocol.ActionAddBot, protocol.ActionRename, protocol.ActionAdmit:
		return !m.Settings.OneScreen && !m.Preset().Alone()
	case protocol.ActionPause:
		return m.canPause()
	case protocol.ActionResume:
		return m.Pause != nil
	case protocol.ActionLastCall:
		return m.canCallLast()
	case protocol.ActionHelp:
		return m.canHelp()
	case protocol.ActionAllow:
		return len(m.Removed) > 0
	}
	return true
}

func (m *Match) allowsMove(p *Player, action protocol.ActionType) error {
	side := m.sideOf(p)
	b := m.board(side)
	shared := !m.Preset().OwnBoards
	switch {
	case side == noSide:
		return errSpectator
	case m.Phase == protocol.PhaseLobby || m.Phase == protocol.PhaseWaiting:
		return errNoWord
	case m.Phase != protocol.PhasePlaying:
		return errRoundOver
	case m.isSetter(p):
		return errOwnSecret
	case b.over():
		return errFinishedWord
	case m.Pause != nil:
		return errPaused
	case shared && b.Turn != side:
		return errNotYourTurn
	case shared && action == protocol.ActionResign:
		return errSharedWord
	case action == protocol.ActionHint && m.Settings.Hints == protocol.HintsOff && !m.IsSpelling():
		return errHintsOff
	}
	return m.checkActivity(action)
}

// sideOf returns the side that a player moves for. On a shared screen the host moves for whoever has the turn.
func (m *Match) sideOf(p *Player) int {
	if m.Settings.OneScreen && p.ID == HostID && len(m.Boards) > 0 {
		return m.Boards[0].Turn
	}
	return p.Side
}

// MayGuess reports whether a player has a guess to make.
func (m *Match) MayGuess(id int) bool { return m.allows(id, protocol.ActionGuess) == nil }

// CheckHost refuses anyone but the host.
func CheckHost(id int) error {
	if id != HostID {
		return errNotHost
	}
	return nil
}

// offered returns the actions that are worth a button. Locking a locked room is allowed, but is not one of them.
func (m *Match) offered(id int) []protocol.ActionType {
	pointless := protocol.ActionUnlock
	if m.Locked {
		pointless = protocol.ActionLock
	}
	return slices.DeleteFunc(slices.Clone(allActions), func(action protocol.ActionType) bool {
		return action == pointless || m.allows(id, action) != nil
	})
}

package match

import (
	"slices"

	"github.com/hangman/hangman/protocol"
)

var allActions = []protocol.ActionType{
	protocol.ActionGuess, protocol.ActionHint, protocol.ActionResign, protocol.ActionLeave, protocol.ActionStart, protocol.ActionSecret, protocol.ActionSkip,
	protocol.ActionNext, protocol.ActionEnd, protocol.ActionRematch, protocol.ActionLock, protocol.ActionUnlock, protocol.ActionRemove, protocol.ActionAddBot,
}

var (
	errRoundOver = protocol.ErrRoundOver.Errorf("that round is over")
	errSpectator = protocol.ErrForbidden.Errorf("only someone with a seat can do that; join the room first")
	errNotHost   = protocol.ErrForbidden.Errorf("only the host can do that")
	errNotNow    = protocol.ErrNotNow.Errorf("that cannot be done at this point of the match")
)

// allows says why a player may not take an action now. Views list what it allows.
func (m *Match) allows(id int, action protocol.ActionType) error {
	switch p := m.player(id); {
	case !slices.Contains(allActions, action):
		return protocol.ErrInvalid.Errorf("%.40q is no action", action)
	case p == nil:
		return errSpectator
	case action.IsMove():
		return m.allowsMove(p, action)
	case action == protocol.ActionLeave && id == HostID:
		return protocol.ErrForbidden.Errorf("the host cannot leave, but may close the room")
	case action == protocol.ActionLeave:
		return nil
	case id != HostID:
		return errNotHost
	case action == protocol.ActionStart && m.Phase == protocol.PhaseLobby && !m.canStart():
		return protocol.ErrNotNow.Errorf("there are not enough players to start")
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
	case protocol.ActionAddBot:
		return !m.Settings.OneScreen && !m.Preset().Alone()
	}
	return true
}

func (m *Match) allowsMove(p *Player, action protocol.ActionType) error {
	side := m.sideOf(p)
	switch b := m.board(side); {
	case side == noSide:
		return errSpectator
	case m.Phase == protocol.PhaseLobby || m.Phase == protocol.PhaseWaiting:
		return protocol.ErrNotNow.Errorf("there is no word to guess yet")
	case m.Phase != protocol.PhasePlaying:
		return errRoundOver
	case m.isSetter(p):
		return protocol.ErrForbidden.Errorf("you set this word, so you cannot guess it")
	case b.over():
		return protocol.ErrRoundOver.Errorf("you have finished this word")
	case !m.Preset().OwnBoards && b.Turn != side:
		return protocol.ErrNotYourTurn.Errorf("it is not your turn")
	case action == protocol.ActionResign && !m.Preset().OwnBoards:
		return protocol.ErrForbidden.Errorf("a shared word cannot be given up; the host can skip it")
	case action == protocol.ActionHint && m.Settings.Hints == protocol.HintsOff:
		return protocol.ErrNoHint.Errorf("hints are off")
	}
	return nil
}

// sideOf returns the side that a player moves for.
func (m *Match) sideOf(p *Player) int {
	if m.Settings.OneScreen && p.ID == HostID && len(m.Boards) > 0 {
		return m.Boards[0].Turn
	}
	return p.Side
}

// isSetter is false on a shared screen, where others guess through the host's seat.
func (m *Match) isSetter(p *Player) bool { return p.ID == m.Word.Setter && !m.Settings.OneScreen }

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
	idle := protocol.ActionUnlock
	if m.Locked {
		idle = protocol.ActionLock
	}
	return slices.DeleteFunc(slices.Clone(allActions), func(action protocol.ActionType) bool {
		return action == idle || m.allows(id, action) != nil
	})
}

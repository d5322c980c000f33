package match

import (
	"slices"

	"github.com/hangman/hangman/protocol"
)

var allActions = []protocol.ActionType{
	protocol.Guess, protocol.Hint, protocol.Resign, protocol.Leave, protocol.Start, protocol.Secret, protocol.Skip,
	protocol.Next, protocol.End, protocol.Rematch, protocol.Lock, protocol.Unlock, protocol.Remove, protocol.AddBot,
}

var (
	errRoundOver = protocol.RoundOver.Errorf("that round is over")
	errSpectator = protocol.Forbidden.Errorf("only someone with a seat can do that; join the room first")
	errNotNow    = protocol.NotNow.Errorf("that cannot be done at this point of the match")
)

// allows says why a player may not take an action now. Views list what it allows.
func (m *Match) allows(id int, action protocol.ActionType) error {
	switch p := m.player(id); {
	case !slices.Contains(allActions, action):
		return protocol.Invalid.Errorf("%.40q is no action", action)
	case p == nil:
		return errSpectator
	case action.IsMove():
		return m.allowsMove(p, action)
	case action == protocol.Leave && id == HostID:
		return protocol.Forbidden.Errorf("the host cannot leave, but may close the room")
	case action == protocol.Leave:
		return nil
	case id != HostID:
		return CheckHost(id)
	case action == protocol.Start && m.Phase == protocol.Lobby && !m.canStart():
		return protocol.NotNow.Errorf("there are not enough players to start")
	case !m.isTimeFor(action):
		return errNotNow
	}
	return nil
}

func (m *Match) isTimeFor(action protocol.ActionType) bool {
	switch action {
	case protocol.Start:
		return m.Phase == protocol.Lobby
	case protocol.Skip:
		return m.Phase == protocol.Playing
	case protocol.Next:
		return m.Phase == protocol.Between
	case protocol.End:
		return m.Phase != protocol.Lobby && m.Phase != protocol.Over
	case protocol.Rematch:
		return m.Phase == protocol.Over
	case protocol.AddBot:
		return !m.Settings.OneScreen && !m.Preset().Alone()
	}
	return true
}

func (m *Match) allowsMove(p *Player, action protocol.ActionType) error {
	side := m.sideOf(p)
	switch b := m.board(side); {
	case side == noSide:
		return errSpectator
	case m.Phase == protocol.Lobby || m.Phase == protocol.Waiting:
		return protocol.NotNow.Errorf("there is no word to guess yet")
	case m.Phase != protocol.Playing:
		return errRoundOver
	case m.isSetter(p):
		return protocol.Forbidden.Errorf("you set this word, so you cannot guess it")
	case b.over():
		return protocol.RoundOver.Errorf("you have finished this word")
	case !m.Preset().OwnBoards && b.Turn != side:
		return protocol.NotYourTurn.Errorf("it is not your turn")
	case action == protocol.Resign && !m.Preset().OwnBoards:
		return protocol.Forbidden.Errorf("a shared word cannot be given up; the host can skip it")
	case action == protocol.Hint && m.Settings.Hints == protocol.HintsOff:
		return protocol.NoHint.Errorf("hints are off")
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
func (m *Match) MayGuess(id int) bool { return m.allows(id, protocol.Guess) == nil }

// CheckHost refuses anyone but the host.
func CheckHost(id int) error {
	if id != HostID {
		return protocol.Forbidden.Errorf("only the host can do that")
	}
	return nil
}

// offered returns the actions that are worth a button. Locking a locked room is allowed, but is not one of them.
func (m *Match) offered(id int) []protocol.ActionType {
	idle := protocol.Unlock
	if m.Locked {
		idle = protocol.Lock
	}
	return slices.DeleteFunc(slices.Clone(allActions), func(action protocol.ActionType) bool {
		return action == idle || m.allows(id, action) != nil
	})
}

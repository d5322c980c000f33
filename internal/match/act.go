package match

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/hangman/hangman/protocol"
)

// remembered is how many of a player's action ids are kept.
const remembered = 8

// An Action is a player's action, with what the room has added to it.
type Action struct {
	protocol.Action
	// Secret is the word of a [protocol.Secret].
	Secret Word
}

var allActions = []protocol.ActionType{
	protocol.Guess, protocol.Hint, protocol.Resign, protocol.Leave, protocol.Start, protocol.Secret, protocol.Skip,
	protocol.Next, protocol.End, protocol.Rematch, protocol.Lock, protocol.Unlock, protocol.Remove, protocol.AddBot,
}

// Apply returns the match after a player's action. One that was already applied changes nothing.
func (m *Match) Apply(id int, a Action, now Millis) (*Match, error) {
	hash := crc32.ChecksumIEEE([]byte(a.ID))
	if p := m.player(id); p != nil && a.ID != "" && slices.Contains(p.Done, hash) {
		return m, nil
	}
	if a.Round == 0 && a.Type.IsMove() && m.Round > 0 {
		return m, protocol.Invalid.Errorf("a move must name its round, as the view gives it")
	}
	if a.Round != 0 && a.Round != m.Round && (a.Type.IsMove() || a.Type == protocol.Skip || a.Type == protocol.Next) {
		return m, errRoundOver
	}
	if err := m.allows(id, a.Type); err != nil {
		return m, err
	}
	next := m.edit()
	p := next.player(id)
	if p.Seen, p.Away = now, false; a.ID != "" {
		p.Done = with(p.Done[max(0, len(p.Done)-remembered+1):], hash)
	}
	if err := next.perform(p, a, now); err != nil {
		return m, err
	}
	next.settle(now)
	return next, nil
}

var (
	errRoundOver = protocol.RoundOver.Errorf("that round is over")
	errSpectator = protocol.Forbidden.Errorf("only someone with a seat can do that; join the room first")
	errNotHost   = protocol.Forbidden.Errorf("only the host can do that")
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
		return errNotHost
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

func (m *Match) perform(p *Player, a Action, now Millis) error {
	switch a.Type {
	case protocol.Start, protocol.Next:
		m.wait()
	case protocol.Rematch:
		m.reset()
		if m.Phase = protocol.Lobby; m.canStart() {
			m.wait()
		}
	case protocol.Secret:
		a.Secret.Setter, m.Next = p.ID, &a.Secret
		_, err := m.newGame(a.Secret)
		return Refusal(err)
	case protocol.Skip:
		m.endRound(protocol.Skipped, now)
	case protocol.End:
		if m.Phase == protocol.Playing {
			m.endRound(protocol.Skipped, now)
		}
		m.Phase, m.Deadline = protocol.Over, 0
	case protocol.Lock, protocol.Unlock:
		m.Locked = a.Type == protocol.Lock
	case protocol.Remove:
		return m.remove(a.Player)
	case protocol.AddBot:
		return m.addBot(a.Action)
	case protocol.Leave:
		return m.remove(p.ID)
	default:
		return m.move(p, a, now)
	}
	return nil
}

func (m *Match) move(p *Player, a Action, now Millis) (err error) {
	side := m.sideOf(p)
	b, last := m.board(side), protocol.Move{Side: side + 1}
	if p.Side == side && !m.Preset().OwnBoards {
		last.Name = p.Name
	}
	switch {
	case a.Type == protocol.Guess:
		last.Guess, last.Result, err = b.guess(strings.TrimSpace(a.Guess))
	case a.Type == protocol.Resign:
		b.close()
		last.Result = protocol.Resigned
	case m.Word.Hint != "":
		b.Hinted, last.Result = true, protocol.Hinted
	case m.Preset().BuyLetters:
		last.Result, err = protocol.Bought, b.buy()
	default:
		err = protocol.NoHint.Errorf("this word has no hint")
	}
	if err != nil {
		return err
	}
	switch b.Last = &last; last.Result {
	case protocol.Found:
		p.Right++
	case protocol.Missed:
		p.Wrong++
	}
	m.afterMove(side, b, now)
	return nil
}

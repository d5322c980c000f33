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
	// Secret is the word of a [protocol.ActionSecret].
	Secret Word
}

// Apply returns the match after a player's action. One that was already applied changes nothing.
func (m *Match) Apply(id int, a Action, now Millis) (*Match, error) {
	hash := crc32.ChecksumIEEE([]byte(a.ID))
	if p := m.player(id); p != nil && a.ID != "" && slices.Contains(p.Done, hash) {
		return m, nil
	}
	if a.Round == 0 && a.Type.IsMove() && m.Round > 0 {
		return m, protocol.ErrInvalid.Errorf("a move must name its round, as the view gives it")
	}
	if a.Round != 0 && a.Round != m.Round && (a.Type.IsMove() || a.Type == protocol.ActionSkip || a.Type == protocol.ActionNext) {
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

func (m *Match) perform(p *Player, a Action, now Millis) error {
	switch a.Type {
	case protocol.ActionStart, protocol.ActionNext:
		m.wait()
	case protocol.ActionRematch:
		m.reset()
		if m.Phase = protocol.PhaseLobby; m.canStart() {
			m.wait()
		}
	case protocol.ActionSecret:
		a.Secret.Setter, m.Next = p.ID, &a.Secret
		_, err := m.newGame(a.Secret)
		return protocol.Refusal(err)
	case protocol.ActionSkip:
		m.endRound(protocol.ResultSkipped, now)
	case protocol.ActionEnd:
		if m.Phase == protocol.PhasePlaying {
			m.endRound(protocol.ResultSkipped, now)
		}
		m.Phase, m.Deadline = protocol.PhaseOver, 0
	case protocol.ActionLock, protocol.ActionUnlock:
		m.Locked = a.Type == protocol.ActionLock
	case protocol.ActionRemove:
		return m.remove(a.Player)
	case protocol.ActionAddBot:
		return m.addBot(a.Action)
	case protocol.ActionLeave:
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
	case a.Type == protocol.ActionGuess:
		last.Guess, last.Result, err = b.guess(strings.TrimSpace(a.Guess))
	case a.Type == protocol.ActionResign:
		b.close()
		last.Result = protocol.ResultResigned
	case m.Word.Hint != "":
		b.Hinted, last.Result = true, protocol.ResultHinted
	case m.Preset().BuyLetters:
		last.Result, err = protocol.ResultBought, b.buy()
	default:
		err = protocol.ErrNoHint.Errorf("this word has no hint")
	}
	if err != nil {
		return err
	}
	switch b.Last = &last; last.Result {
	case protocol.ResultFound:
		p.Right++
	case protocol.ResultMissed:
		p.Wrong++
	}
	m.afterMove(side, b, now)
	return nil
}

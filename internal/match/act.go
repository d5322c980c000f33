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

package match

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// rememberedActions is how many of a player's action ids are kept, to know a retry by.
const rememberedActions = 8

// An Action is a player's action, with what the room has added to it.
type Action struct {
	protocol.Action
	// Secret is the word of a [protocol.ActionSecret].
	Secret Secret
}

// Apply returns the match after a player's action. One that was already applied changes nothing.
func (m *Match) Apply(id int, a Action, now Millis) (*Match, error) {
	hash := crc32.ChecksumIEEE([]byte(a.ID))
	p := m.player(id)
	if p != nil && a.ID != "" && slices.Contains(p.Done, hash) {
		return m, nil
	}
	if err := m.checkRound(a.Action); err != nil {
		return m, err
	}
	if err := m.allows(id, a.Type); err != nil {
		return m, err
	}
	next := m.edit()
	p = next.player(id)
	next.hear(p, now)
	if a.ID != "" {
		p.Done = withLatest(p.Done, hash, rememberedActions)
	}
	if err := next.perform(p, a, now); err != nil {
		return m, err
	}
	next.settle(now)
	return next, nil
}

// checkRound keeps an action that was meant for one word from landing in the next.
func (m *Match) checkRound(a protocol.Action) error {
	hostsOwn := []protocol.ActionType{protocol.ActionSkip, protocol.ActionNext, protocol.ActionLastCall}
	aboutOneWord := a.Type.IsMove() || slices.Contains(hostsOwn, a.Type)
	switch {
	case a.Round == 0 && a.Type.IsMove() && m.Round > 0:
		return refusal.Invalid("match.no_round")
	case a.Round != 0 && a.Round != m.Round && aboutOneWord:
		return errRoundOver
	}
	return nil
}

func (m *Match) perform(p *Player, a Action, now Millis) error {
	switch a.Type {
	case protocol.ActionStart, protocol.ActionNext:
		m.unpause(now)
		m.awaitWord()
	case protocol.ActionRematch:
		m.reset()
		m.Phase = protocol.PhaseLobby
		if m.canStart() {
			m.awaitWord()
		}
	case protocol.ActionSecret:
		return refusal.Of(m.setSecret(p, a.Secret))
	case protocol.ActionSkip:
		m.unpause(now)
		m.endRound(protocol.ResultSkipped, now)
	case protocol.ActionEnd:
		m.unpause(now)
		m.finish(now)
	case protocol.ActionPause:
		m.pause(now)
	case protocol.ActionResume:
		m.unpause(now)
	case protocol.ActionLastCall:
		m.callLast(now)
	case protocol.ActionHelp:
		return m.help(a.Player, a.Help)
	case protocol.ActionRename:
		return m.rename(a.Player, a.Name)
	case protocol.ActionAdmit:
		return m.admit(a.Name)
	case protocol.ActionAllow:
		m.allowBack(a.Player)
	case protocol.ActionLock, protocol.ActionUnlock:
		m.Locked = a.Type == protocol.ActionLock
	case protocol.ActionRemove:
		return m.expel(a.Player)
	case protocol.ActionAddBot:
		return m.addBot(a.Level, a.Team)
	case protocol.ActionLeave:
		return m.leave(p)
	default:
		if m.IsSpelling() {
			return m.spell(p, a, now)
		}
		return m.move(p, a, now)
	}
	return nil
}

// move plays a guess, a hint or a resignation on the player's board.
func (m *Match) move(p *Player, a Action, now Millis) (err error) {
	side := m.sideOf(p)
	b := m.board(side)
	last := Move{Side: side + 1}
	if p.Side == side && !m.Preset().OwnBoards {
		last.By = p.name()
	}
	switch {
	case a.Type == protocol.ActionGuess:
		if err := m.checkSpared(b, strings.TrimSpace(a.Guess)); err != nil {
			return err
		}
		last.Guess, last.Result, err = b.guess(strings.TrimSpace(a.Guess))
	case a.Type == protocol.ActionResign:
		b.close()
		last.Result = protocol.ResultResigned
	case m.Secret.hasClue():
		b.Hinted = true
		last.Result = protocol.ResultHinted
	case m.Preset().BuyLetters:
		err = b.buy()
		last.Result = protocol.ResultBought
	default:
		err = refusal.New(protocol.ErrNoHint, "match.no_hint")
	}
	if err != nil {
		return err
	}
	b.Last = &last
	if last.Result == protocol.ResultFound || last.Result == protocol.ResultMissed {
		m.countGuess(m.guesser(p, side), side, last.Result == protocol.ResultMissed)
		m.noteWholeWord(p, b, strings.TrimSpace(a.Guess))
	}
	m.afterMove(side, b, now)
	return nil
}

// guesser returns whose guess it is when a player moves for a side. A shared screen
// speaks for a side's only player. For a team or an empty seat, the answer is nil.
func (m *Match) guesser(p *Player, side int) *Player {
	if p.Side == side {
		return p
	}
	i := slices.IndexFunc(m.Players, func(other Player) bool { return other.Side == side })
	if i < 0 || m.Preset().SideSize > 1 {
		return nil
	}
	return &m.Players[i]
}

// countGuess counts a guess for its side, and for its guesser unless that is nil.
func (m *Match) countGuess(p *Player, side int, missed bool) {
	right, wrong := 1, 0
	if missed {
		right, wrong = 0, 1
	}
	m.Sides[side].Right += right
	m.Sides[side].Wrong += wrong
	mover := Mover{Side: side, Missed: missed}
	if p != nil {
		p.Right += right
		p.Wrong += wrong
		mover.ID, mover.Name = p.ID, p.name()
	}
	if !m.Preset().OwnBoards {
		m.Boards[0].Movers = with(m.Boards[0].Movers, mover)
	}
}

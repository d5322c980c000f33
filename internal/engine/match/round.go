package match

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// WantsWord reports whether the match waits for [Match.Deal].
func (m *Match) WantsWord() bool { return m.Phase == protocol.PhaseWaiting && !m.Settings.Typed }

// Deal starts the next round on a word.
func (m *Match) Deal(secret Secret, now Millis) (*Match, error) {
	next := m.edit()
	if err := next.begin(secret, now); err != nil {
		return m, refusal.Of(err)
	}
	next.settle(now)
	return next, nil
}

// Refit changes the settings of a match that waits for a word, after its list has changed.
// If that leaves it no more words to play, it ends.
func (m *Match) Refit(settings protocol.Settings, now Millis) (*Match, error) {
	settings, err := complete(settings, settings.Rounds)
	if err != nil || settings == m.Settings {
		return m, err
	}
	next := m.edit()
	next.Settings = settings
	if m.Number > 0 && settings.WholeList && next.isLastWord() {
		next.Settings.Lives = m.Settings.Lives // the last word's boards stay, and were played with these
		next.finish(now)
	}
	return next, nil
}

func (m *Match) awaitWord() { m.Phase, m.Deadline = protocol.PhaseWaiting, 0 }

func (m *Match) begin(secret Secret, now Millis) error {
	fresh, err := m.newGame(secret)
	if err != nil {
		return err
	}
	if m.Preset().OwnBoards {
		m.Boards = slices.Repeat([]Board{{game: fresh}}, len(m.Sides))
	} else {
		m.Boards = []Board{{game: fresh, Turn: m.Number % len(m.Sides)}}
	}
	m.Phase = protocol.PhasePlaying
	m.Secret = secret
	if m.canHelp() {
		m.giveHelp()
	}
	m.Began = now
	if m.Number == 0 {
		m.Opened = now
	}
	m.Vacated = false
	if secret.Setter != 0 && m.Settings.WholeList {
		m.Typed++
	}
	m.Round++
	m.Number++
	m.startClock(now)
	return nil
}

func (m *Match) startClock(now Millis) {
	m.Deadline, m.LastCall = 0, false
	if m.Settings.Seconds > 0 {
		m.Deadline = now + 1000*Millis(m.Settings.Seconds)
	}
}

// afterMove scores a solved word. On a shared board a hit keeps the turn, and a miss passes it.
func (m *Match) afterMove(side int, b *Board, now Millis) {
	preset := m.Preset()
	s := &m.Sides[side]
	if preset.OwnBoards && b.over() {
		m.noteOwnBoard(side)
	}
	switch {
	case b.won():
		livesLeft := max(0, m.Settings.Lives-b.misses()) // those of the host's help do not count
		if m.IsSpelling() {
			livesLeft = 0
		}
		s.Score += preset.SolvePoints + preset.LifePoints*livesLeft
		s.Won++
		s.Streak++
		if preset.SpeedBreaksTies {
			s.Time += now - m.Began
		}
	case preset.OwnBoards || b.over(): // there is no turn to keep or pass
	case b.Last.Result == protocol.ResultMissed:
		m.pass(now)
	case b.Last.Result == protocol.ResultFound:
		m.startClock(now)
	}
}

// pass gives the turn to the next side that has someone to move.
func (m *Match) pass(now Millis) {
	b, present := &m.Boards[0], m.present()
	anyone := slices.Contains(present, true)
	b.Turn = (b.Turn + 1) % len(present)
	for anyone && !present[b.Turn] {
		b.Turn = (b.Turn + 1) % len(present)
	}
	m.startClock(now)
}

// settle takes every step that needs nobody's action.
func (m *Match) settle(now Millis) {
	if m.Phase == protocol.PhaseLobby && m.Preset().AutoStart && m.canStart() {
		m.awaitWord()
	}
	if m.Phase == protocol.PhaseWaiting && m.Next != nil {
		_ = m.begin(*m.Next, now) // it was checked when it was typed
		m.Next = nil
	}
	if m.Phase == protocol.PhaseWaiting {
		m.beginRepeat(now)
	}
	if m.Phase == protocol.PhasePlaying && len(m.Sides) > 0 && m.Pause == nil {
		m.settleRound(now)
	}
}

// settleRound ends a word that nobody who is there can still play, and passes
// the turn of a side that is away. If everyone is away, the word waits.
func (m *Match) settleRound(now Millis) {
	present := m.present()
	anyone := slices.Contains(present, true)
	var unfinished, awaited bool
	for side := range m.Sides {
		if !m.board(side).over() {
			unfinished = true
			awaited = awaited || present[side]
		}
	}
	if !unfinished || anyone && !awaited {
		m.endRound(protocol.ResultPassed, now)
		return
	}
	b := &m.Boards[0]
	if !m.Preset().OwnBoards && anyone && !present[b.Turn] {
		if len(b.Moves) > 0 {
			b.Last = &Move{Side: b.Turn + 1, Result: protocol.ResultPassed}
		}
		m.pass(now)
	}
}

// endRound closes the boards that are still open, for a reason.
func (m *Match) endRound(reason protocol.Result, now Millis) {
	present := m.present()
	for i := range m.Boards {
		b := &m.Boards[i]
		if b.over() {
			continue
		}
		b.close()
		b.Last = &Move{Result: reason}
		if reason == protocol.ResultTimedOut && !present[i] {
			b.Last.Result = protocol.ResultPassed // the time of someone who was away did not run out
		}
		if m.Preset().OwnBoards {
			m.noteOwnBoard(i)
		}
	}
	if !m.Preset().OwnBoards {
		m.noteSharedBoard()
	}
	m.queueRepeat()
	for side := range m.Sides {
		if m.lost(side) {
			m.Sides[side].Lost++
			m.Sides[side].Streak = 0
		}
	}
	outcome := m.outcome()
	m.Departed = nil
	m.Phase, m.Deadline = protocol.PhaseBetween, 0
	reached := func(s Side) bool { return m.Settings.Points > 0 && s.Score >= m.Settings.Points }
	if m.isLastWord() || slices.ContainsFunc(m.Sides, reached) && !m.owesTurn() {
		m.Phase = protocol.PhaseOver
	} else if m.Preset().Pause > 0 && !m.Settings.ManualPace {
		m.Deadline = now + m.Preset().Pause
	}
	m.announce(outcome, now)
}

// isLastWord reports whether the count of words is reached. A secret that is typed adds to a whole list.
func (m *Match) isLastWord() bool {
	extended := m.Settings.WholeList && m.Next != nil
	return m.Number == m.Settings.Rounds+m.Typed+m.Added && !extended
}

// mayEndWithThisWord reports whether a secret that was typed now might never be played.
func (m *Match) mayEndWithThisWord() bool {
	most := m.Preset().SolvePoints + m.Preset().LifePoints*m.Settings.Lives
	best := 0 // also in an empty race, which someone may yet join
	for _, s := range m.Sides {
		best = max(best, s.Score)
	}
	mayReach := m.Settings.Points > 0 && best+most >= m.Settings.Points
	return mayReach || !m.Settings.WholeList && m.isLastWord()
}

// finish ends the match early.
func (m *Match) finish(now Millis) {
	m.Next = nil
	if m.Phase == protocol.PhasePlaying {
		m.endRound(protocol.ResultSkipped, now)
	}
	if m.Phase != protocol.PhaseOver {
		m.Phase, m.Deadline = protocol.PhaseOver, 0
		m.announce(nil, now)
	}
}

func (m *Match) solved(side int) bool {
	b := m.board(side)
	return b.won() && (m.Preset().OwnBoards || b.Turn == side)
}

// lost is false for a word that the host skipped, which breaks nobody's streak.
func (m *Match) lost(side int) bool {
	b := m.board(side)
	return b.tried() && !m.solved(side) && b.Last.Result != protocol.ResultSkipped && !m.setsForOthers(side)
}

// ranks returns each side's place, from 1. Equals share one.
func (m *Match) ranks() []int {
	order := make([]int, len(m.Sides))
	for side := range order {
		order[side] = side
	}
	slices.SortFunc(order, m.compareSides)
	ranks := make([]int, len(order))
	for i, side := range order {
		ranks[side] = i + 1
		if i > 0 && m.compareSides(order[i-1], side) == 0 {
			ranks[side] = ranks[order[i-1]]
		}
	}
	return ranks
}

// compareSides puts the higher score first, and of equal scores the faster.
func (m *Match) compareSides(a, b int) int {
	return cmp.Or(m.Sides[b].Score-m.Sides[a].Score, cmp.Compare(m.Sides[a].Time, m.Sides[b].Time))
}

package match

import "github.com/hangman/hangman/protocol"

// lastCallTime is what the host gives those who are still guessing.
const lastCallTime Millis = 10_000

// A Pause has what the clocks showed when the host stopped them.
type Pause struct {
	// Left is the time to the deadline, or 0 if there was none. Spent is the time since the word was dealt.
	Left  Millis `json:"left,omitempty"`
	Spent Millis `json:"spent,omitempty"`
}

// canPause is true while people guess, and while the next word is coming by itself.
func (m *Match) canPause() bool {
	isRunning := m.Phase == protocol.PhasePlaying || m.Phase == protocol.PhaseBetween && m.Deadline != 0
	return isRunning && m.Pause == nil && !m.Preset().Alone()
}

func (m *Match) pause(now Millis) {
	m.Pause = &Pause{Spent: now - m.Began}
	if m.Deadline != 0 {
		m.Pause.Left = max(1, m.Deadline-now)
	}
	m.Deadline = 0
}

// unpause starts the clocks from where they stood, if they were stopped.
func (m *Match) unpause(now Millis) {
	if m.Pause == nil {
		return
	}
	m.Began = now - m.Pause.Spent
	if m.Pause.Left != 0 {
		m.Deadline = now + m.Pause.Left
	}
	m.Pause = nil
}

func (m *Match) canCallLast() bool {
	hasOthers := !m.Preset().Alone() && !m.Settings.OneScreen
	return hasOthers && m.Phase == protocol.PhasePlaying && m.Pause == nil && !m.LastCall
}

// callLast never gives more time than there was.
func (m *Match) callLast(now Millis) {
	m.LastCall = true
	m.Deadline = earlier(m.Deadline, now+lastCallTime)
}

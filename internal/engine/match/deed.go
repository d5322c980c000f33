package match

import (
	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// A Deed is a pupil's typed answer or finished board. Like an [Ending], it is handed to whoever runs the match.
type Deed struct {
	Pupil string
	hangman.Entry
	// FromList is false for a word that somebody typed.
	FromList   bool
	IsSpelling bool
	// Answer is "" for a board.
	Answer  string
	Success bool
	Misses  int
	Helped  bool
	// Excused says that a failure was not the pupil's own: the host cut the word short, or the board was shared.
	Excused bool
	// Round is the word's, which others may still be playing.
	Round int
}

// TakeDeeds returns the deeds since it was last called, and the match without them.
func (m *Match) TakeDeeds() (*Match, []Deed) {
	if m.deeds == nil {
		return m, nil
	}
	next := *m
	next.deeds = nil
	return &next, m.deeds
}

// deed returns what any deed of a player on a board says.
func (m *Match) deed(p *Player, b *Board) Deed {
	d := Deed{
		Pupil: p.Pupil, Entry: m.Secret.Entry, FromList: m.Secret.Setter == 0, IsSpelling: m.IsSpelling(),
		Success: b.won(), Misses: b.misses(), Helped: b.isHelped(), Round: m.Round,
	}
	if m.IsSpelling() && !m.Secret.hasClue() {
		d.Helped = true // the page was given the word
	}
	return d
}

// noteWholeWord notes a guess in hangman that has just counted, if it was of more than a letter.
func (m *Match) noteWholeWord(p *Player, b *Board, typed string) {
	if p.Pupil == "" || len(m.Secret.Alphabet.Split(typed)) < 2 {
		return
	}
	d := m.deed(p, b)
	d.Answer = typed
	m.deeds = with(m.deeds, d)
}

// noteOwnBoard notes a side's own board that has just ended.
func (m *Match) noteOwnBoard(side int) {
	b := m.board(side)
	for i := range m.Players {
		p := &m.Players[i]
		if p.Side != side || p.Pupil == "" || !b.tried() {
			continue
		}
		d := m.deed(p, b)
		d.Excused = b.Last.Result == protocol.ResultSkipped || b.Last.Result == protocol.ResultPassed
		if b.Answer != nil {
			d.Answer = b.Answer.Typed
		}
		if m.IsSpelling() && !b.won() && b.Last.Side != 0 {
			d.Misses = 1 // the pupil answered or gave up, and it was not the room that ended the word
		}
		m.deeds = with(m.deeds, d)
	}
}

// noteSharedBoard notes the shared board that has just ended, for each pupil who saw it.
func (m *Match) noteSharedBoard() {
	b := &m.Boards[0]
	for i := range m.Players {
		p := &m.Players[i]
		if p.Pupil == "" || p.Away || m.mark(p.Side) == protocol.MarkNotPlayed {
			continue
		}
		d := m.deed(p, b)
		d.Success = m.solved(p.Side)
		d.Excused = !d.Success
		d.Misses = m.missesBy(func(by Mover) bool { return by.ID == p.ID })
		m.deeds = with(m.deeds, d)
	}
}

package window

import (
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// HintKey asks for the hint. It is the value of the button too.
const HintKey = "?"

// hintHeight is the room that a hint or its button takes, with the gap above it.
const hintHeight = 44

// hintRoom is the same all through a duel, so that no key moves when a word with a hint comes.
func (d Duel) hintRoom() float64 {
	if d.View.Settings.Hints == protocol.HintsOff {
		return 0
	}
	return hintHeight
}

// hintText returns the hint to show. A view has it after every word, but a duel shows it only if it was wanted.
func (d Duel) hintText() string {
	v := d.View
	if v.Board == nil || v.Phase != protocol.PhasePlaying && v.Settings.Hints != protocol.HintsShown {
		return ""
	}
	return ui.Hint(v.Board, d.Locale)
}

// hint draws the hint, if it shows, on one line or two.
func (d Duel) hint(c *Canvas, a area) {
	if d.hintText() == "" {
		return
	}
	c.box(a, 10, rgb(0xfff3cf))
	a = area{a.x + 8, a.y + 2, a.w - 16, a.h - 4}
	text := d.Locale.Text("board.hint", "hint", d.hintText())
	size := 18.0
	lines := c.regular.Wrap(text, a.w/size)
	for len(lines) > 1 && float64(len(lines))*size*1.15 > a.h && size > 4 {
		size--
		lines = c.regular.Wrap(text, a.w/size)
	}
	a.h /= float64(len(lines))
	for _, line := range lines {
		c.text(line, a, style{size: size, color: ink})
		a.y += a.h
	}
}

// hintButton is there only while it can do something.
func (p Player) hintButton(c *Canvas, a area) {
	if p.View.Board.NextHint == "" || !p.View.Can(protocol.ActionHint) {
		return
	}
	face := area{a.x + a.w/2 - 80, a.y, 160, a.h}
	c.box(face, 10, gold)
	c.text(p.Locale.Text("duel.hint"), face.inset(4), style{size: 17, color: ink, bold: true})
	c.button(face, HintKey)
}

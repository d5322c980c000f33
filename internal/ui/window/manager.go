package window

import (
	"strings"

	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/ui"
)

// A Manager is the scene of the duel's manager.
type Manager struct {
	Duel
	Figure figure.Figure
}

// Draw is part of [Scene].
func (m Manager) Draw(c *Canvas) {
	v := m.View
	m.scores(c, 14)
	c.picture(m.Figure.At(ui.Stage(v)), area{margin, 78, inner, 330 - m.hintRoom()})
	m.hint(c, area{margin, 414 - hintHeight, inner, hintHeight - 6})
	m.board(c, area{margin, 414, inner, 56})
	if v.Board != nil && len(v.Board.Missed) > 0 {
		missed := m.Locale.Text("board.missed", "letters", upper(v, strings.Join(v.Board.Missed, "  ")))
		c.text(missed, area{margin, 476, inner, 24}, style{size: 17, color: red, bold: true})
	}
	c.box(area{margin, 508, inner, 60}, 14, white)
	c.text(v.Status, area{2 * margin, 514, inner - 2*margin, 28}, style{size: 20, color: ink, bold: true})
	c.text(v.News, area{2 * margin, 542, inner - 2*margin, 20}, style{size: 14, color: muted})
	m.log(c, m.Locale.Text("duel.manager"))
}

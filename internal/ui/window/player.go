package window

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// AnswerKeys returns the keys that answer the question of a rematch. They are the values of its buttons too.
func AnswerKeys(l *message.Locale) (yes, no string) {
	return l.Text("duel.key.yes"), l.Text("duel.key.no")
}

// A Player is the scene of one of the duel's players.
type Player struct {
	Duel
	Name   string
	Notice string // why the last input changed nothing
	Asked  bool   // whether to play again
}

// Draw is part of [Scene].
func (p Player) Draw(c *Canvas) {
	p.banner(c)
	p.scores(c, 126)
	p.board(c, area{margin, 200, inner, 76})
	if p.Notice != "" {
		c.box(area{margin, 286, inner, 36}, 10, gold)
	}
	c.text(cmp.Or(p.Notice, p.View.News), area{margin + 8, 286, inner - 16, 36}, style{size: 15, color: ink, bold: p.Notice != ""})
	switch keys := (area{margin, 336, inner, 232}); {
	case p.Asked:
		p.question(c, keys)
	case p.View.Phase == protocol.PhaseOver:
		first := p.View.Sides[0].Name
		c.text(p.Locale.Text("duel.await_answer", "name", first), keys, style{size: 18, color: muted})
	case p.View.Board != nil:
		keys.h -= p.hintRoom()
		p.keyboard(c, keys)
		below := area{margin, keys.y + keys.h + 6, inner, hintHeight - 6}
		p.hint(c, below)
		p.hintButton(c, below)
	}
	p.log(c, p.Name)
}

func (p Player) banner(c *Canvas) {
	v, a := p.View, area{margin, 14, inner, 100}
	fill, text, headline, detail := faint, color.Color(ink), v.Status, ""
	switch {
	case v.Can(protocol.ActionGuess):
		fill, text, detail = green, white, p.Locale.Text("duel.how")
		if !c.focused && !p.OneKeyboard {
			detail = p.Locale.Text("duel.focus")
		}
	case v.Phase == protocol.PhasePlaying:
		headline, detail = p.Locale.Text("duel.wait"), v.Status
	case v.Phase == protocol.PhaseOver:
		fill, headline, detail = gold, describe.Verdict(&v, p.Locale), describe.Outcome(&v, p.Locale)
	}
	c.box(a, 18, fill)
	c.text(p.Name, area{a.x, a.y + 8, a.w, 20}, style{size: 14, color: text, bold: true})
	c.text(headline, area{a.x + 12, a.y + 30, a.w - 24, 40}, style{size: 32, color: text, bold: true})
	c.text(detail, area{a.x + 12, a.y + 72, a.w - 24, 20}, style{size: 14, color: text})
}

func (p Player) keyboard(c *Canvas, a area) {
	keys := p.View.Board.Keys
	columns := max(7, int(math.Ceil(math.Sqrt(float64(len(keys))*a.w/a.h))))
	if table := ui.KeyTable(keys); table != nil {
		keys, columns = slices.Concat(table...), len(table[0])
	}
	rows := (len(keys) + columns - 1) / columns
	pitch := min(a.w/float64(columns), a.h/float64(rows))
	for i, key := range keys {
		if key.Key == "" {
			continue // a gap in the table
		}
		row, column := i/columns, float64(i%columns)
		inRow := float64(min(columns, len(keys)-row*columns))
		if p.View.RightToLeft {
			column = inRow - 1 - column
		}
		face := area{a.x + (a.w-inRow*pitch)/2 + column*pitch, a.y + float64(row)*pitch, pitch, pitch}
		c.button(face, key.Key)
		drawKey(c, face.inset(pitch*0.06), key, p.View.Can(protocol.ActionGuess))
	}
}

// drawKey marks a used key by a sign as well as by colour.
func drawKey(c *Canvas, a area, key protocol.Key, active bool) {
	fill, text := white, muted
	switch {
	case key.State == protocol.KeyHit:
		fill, text = rgb(0xcdeeda), green
	case key.State == protocol.KeyMiss:
		fill, text = rgb(0xf9dcd7), red
	case active:
		fill, text = violet, white
	}
	c.box(a, a.w*0.2, fill)
	c.text(key.Upper, a.inset(2), style{size: a.h * 0.48, color: text, bold: true})
	sign := map[protocol.KeyState]string{protocol.KeyHit: "✓", protocol.KeyMiss: "✗"}[key.State]
	c.text(sign, area{a.x + a.w*0.66, a.y, a.w * 0.3, a.h * 0.36}, style{size: a.h * 0.3, color: text, bold: true})
}

func (p Player) question(c *Canvas, a area) {
	c.text(p.Locale.Text("duel.again"), area{a.x, a.y + 20, a.w, 44}, style{size: 28, color: ink, bold: true})
	yes, no := AnswerKeys(p.Locale)
	labels := []string{p.Locale.Text("duel.yes", "key", yes), p.Locale.Text("duel.no", "key", no)}
	for i, value := range []string{yes, no} {
		face := area{a.x + 24 + float64(i)*(a.w/2-16), a.y + 90, a.w/2 - 32, 72}
		c.box(face, 16, []color.Color{green, muted}[i])
		c.text(labels[i], face, style{size: 22, color: white, bold: true})
		c.button(face, value)
	}
}

package window

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/typeset"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/protocol"
)

// Three windows of this size stand side by side on a screen of 1366 by 768.
const (
	width, height = 440, 690
	margin        = 16
	inner         = width - 2*margin
)

// LogLines is how many messages a window shows.
const LogLines = 5

// The values of the buttons under the question of a rematch.
const (
	Yes = "y"
	No  = "n"
)

// A Duel is what the three windows of a duel have in common.
type Duel struct {
	View protocol.View
	Log  []string
}

// Size is part of [Scene].
func (Duel) Size() image.Point { return image.Pt(width, height) }

// A Manager is the scene of the duel's manager.
type Manager struct {
	Duel
	Figure figure.Figure
}

// Draw is part of [Scene].
func (m Manager) Draw(c *Canvas) {
	v := m.View
	m.scores(c, 14)
	c.picture(m.Figure.At(ui.Stage(v)), area{margin, 78, inner, 330})
	m.board(c, area{margin, 414, inner, 56})
	if v.Board != nil && len(v.Board.Missed) > 0 {
		missed := upper(v, strings.Join(v.Board.Missed, "  "))
		c.text(wording.Text("board.missed", "letters", missed), area{margin, 476, inner, 24}, style{size: 17, color: red, bold: true})
	}
	c.box(area{margin, 508, inner, 60}, 14, white)
	c.text(v.Status, area{2 * margin, 514, inner - 2*margin, 28}, style{size: 20, color: ink, bold: true})
	c.text(v.News, area{2 * margin, 542, inner - 2*margin, 20}, style{size: 14, color: muted})
	m.log(c, wording.Text("duel.manager"))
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
	case p.View.Phase == protocol.Over:
		c.text(wording.Text("duel.await_answer"), keys, style{size: 18, color: muted})
	case p.View.Board != nil:
		p.keyboard(c, keys)
	}
	p.log(c, p.Name)
}

func (p Player) banner(c *Canvas) {
	v, a := p.View, area{margin, 14, inner, 100}
	fill, text, headline, detail := faint, color.Color(ink), v.Status, ""
	switch {
	case v.Can(protocol.Guess):
		fill, text, detail = green, white, wording.Text("duel.how")
		if !c.focused {
			detail = wording.Text("duel.focus")
		}
	case v.Phase == protocol.Playing:
		headline, detail = wording.Text("duel.wait"), v.Status
	case v.Phase == protocol.Over:
		fill, headline, detail = gold, wording.Verdict(&v), wording.Outcome(&v)
	}
	c.box(a, 18, fill)
	c.text(p.Name, area{a.x, a.y + 8, a.w, 20}, style{size: 14, color: text, bold: true})
	c.text(headline, area{a.x + 12, a.y + 30, a.w - 24, 40}, style{size: 32, color: text, bold: true})
	c.text(detail, area{a.x + 12, a.y + 72, a.w - 24, 20}, style{size: 14, color: text})
}

func (p Player) keyboard(c *Canvas, a area) {
	keys := p.View.Board.Keys
	columns := max(7, int(math.Ceil(math.Sqrt(float64(len(keys))*a.w/a.h))))
	rows := (len(keys) + columns - 1) / columns
	pitch := min(a.w/float64(columns), a.h/float64(rows))
	for i, key := range keys {
		row, column := i/columns, float64(i%columns)
		inRow := float64(min(columns, len(keys)-row*columns))
		if typeset.IsRightToLeft(keys[0].Key) {
			column = inRow - 1 - column
		}
		face := area{a.x + (a.w-inRow*pitch)/2 + column*pitch, a.y + float64(row)*pitch, pitch, pitch}
		c.button(face, key.Key)
		drawKey(c, face.inset(pitch*0.06), key, p.View.Can(protocol.Guess))
	}
}

// drawKey marks a used key by a sign as well as by colour.
func drawKey(c *Canvas, a area, key protocol.Key, active bool) {
	fill, text := white, muted
	switch {
	case key.State == protocol.Hit:
		fill, text = rgb(0xcdeeda), green
	case key.State == protocol.Miss:
		fill, text = rgb(0xf9dcd7), red
	case active:
		fill, text = violet, white
	}
	c.box(a, a.w*0.2, fill)
	c.text(key.Upper, a.inset(2), style{size: a.h * 0.48, color: text, bold: true})
	sign := map[protocol.KeyState]string{protocol.Hit: "✓", protocol.Miss: "✗"}[key.State]
	c.text(sign, area{a.x + a.w*0.66, a.y, a.w * 0.3, a.h * 0.36}, style{size: a.h * 0.3, color: text, bold: true})
}

func (p Player) question(c *Canvas, a area) {
	c.text(wording.Text("duel.again"), area{a.x, a.y + 20, a.w, 44}, style{size: 28, color: ink, bold: true})
	for i, value := range []string{Yes, No} {
		face := area{a.x + 24 + float64(i)*(a.w/2-16), a.y + 90, a.w/2 - 32, 72}
		c.box(face, 16, []color.Color{green, muted}[i])
		c.text(wording.Text("duel.answer."+value), face, style{size: 22, color: white, bold: true})
		c.button(face, value)
	}
}

func (d Duel) scores(c *Canvas, y float64) {
	for i, side := range d.View.Sides {
		a := area{margin + float64(i)*(inner/2+5), y, inner/2 - 5, 54}
		if side.Turn {
			c.box(a.inset(-3), 16, green)
			side.Name = "▶ " + side.Name
		}
		c.box(a, 13, white)
		c.text(side.Name, area{a.x + 12, a.y + 6, a.w - 64, 24}, style{size: 16, color: ink, bold: true, left: true})
		c.text(fmt.Sprint(side.Score), area{a.x + a.w - 52, a.y, 44, a.h}, style{size: 32, color: ink, bold: true})
		goal := d.View.Settings.Points
		for point := range min(goal, 12) {
			fill := faint
			if point*goal < side.Score*min(goal, 12) {
				fill = violet
			}
			c.box(area{a.x + 12 + float64(point)*11.5, a.y + 35, 9, 9}, 5, fill)
		}
	}
}

func upper(v protocol.View, text string) string {
	alphabet, _ := hangman.NewAlphabet(v.Lang) // the zero one has capitals too
	return alphabet.Upper(text)
}

// board draws the blanks, on as many rows as keep them largest.
func (d Duel) board(c *Canvas, a area) {
	if d.View.Board == nil {
		return
	}
	const leading = 1.3
	var rows [][]hangman.Letter
	pitch, letters := 0.0, d.View.Board.Letters
	for columns := len(letters); columns >= min(len(letters), 20); columns-- {
		wrapped := ui.Wrap(letters, columns)
		if size := min(a.w/float64(columns), a.h/float64(len(wrapped))/leading); size > pitch {
			rows, pitch = wrapped, size
		}
	}
	for i, row := range rows {
		y := a.y + a.h/2 + (float64(i)-float64(len(rows))/2)*pitch*leading
		for column, letter := range row {
			if d.View.RightToLeft {
				column = len(row) - 1 - column
			}
			d.letter(c, area{a.x + a.w/2 + (float64(column)-float64(len(row))/2)*pitch, y, pitch, pitch * 1.2}, letter)
		}
	}
}

func (d Duel) letter(c *Canvas, a area, letter hangman.Letter) {
	if letter.Text == hangman.Blank || hangman.IsLetter(letter.Text) {
		c.line(a.x+a.w*0.14, a.y+a.h, a.x+a.w*0.86, a.y+a.h, a.w*0.07, muted)
	}
	if shade := map[bool]color.Color{false: ink, true: red}[letter.Missed]; letter.Text != hangman.Blank {
		c.text(upper(d.View, letter.Text), a, style{size: a.w * 0.88, color: shade, bold: !letter.Missed})
	}
}

func (d Duel) log(c *Canvas, name string) {
	a := area{margin, 578, inner, 102}
	c.box(a, 12, ink)
	c.text(wording.Text("duel.process", "name", name, "id", os.Getpid()), area{a.x + 12, a.y + 6, a.w - 24, 16}, style{size: 12, color: gold, bold: true, left: true})
	for i, line := range d.Log {
		c.text(line, area{a.x + 12, a.y + 24 + float64(i)*14.5, a.w - 24, 14}, style{size: 11.5, color: faint, left: true})
	}
}

package window

import (
	"fmt"
	"image"
	"image/color"
	"os"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// Three windows of this size stand side by side on a screen of 1366 by 768.
const (
	width, height = 440, 690
	margin        = 16
	logTop        = 578
	inner         = width - 2*margin
)

// LogLines is how many messages a window shows.
const LogLines = 5

// A Duel is what the three windows of a duel have in common.
type Duel struct {
	View   protocol.View
	Log    []string
	Locale *message.Locale
	// NoLog leaves out the log, and OneKeyboard says that any window takes the keys.
	NoLog, OneKeyboard bool
}

// Size is part of [Scene].
func (d Duel) Size() image.Point {
	if d.NoLog {
		return image.Pt(width, logTop+6)
	}
	return image.Pt(width, height)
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
	if letter.Missed { // a broken line, so that colour is not the only sign
		for _, start := range []float64{0.14, 0.43, 0.72} {
			c.line(a.x+a.w*start, a.y+a.h, a.x+a.w*(start+0.14), a.y+a.h, a.w*0.07, red)
		}
	} else if letter.Text == hangman.Blank || hangman.IsLetter(letter.Text) {
		c.line(a.x+a.w*0.14, a.y+a.h, a.x+a.w*0.86, a.y+a.h, a.w*0.07, muted)
	}
	if shade := map[bool]color.Color{false: ink, true: red}[letter.Missed]; letter.Text != hangman.Blank {
		c.text(upper(d.View, letter.Text), a, style{size: a.w * 0.88, color: shade, bold: true})
	}
}

func (d Duel) log(c *Canvas, name string) {
	if d.NoLog {
		return
	}
	a := area{margin, logTop, inner, 102}
	c.box(a, 12, ink)
	heading := d.Locale.Text("duel.process", "name", name, "id", os.Getpid())
	c.text(heading, area{a.x + 12, a.y + 6, a.w - 24, 16}, style{size: 12, color: gold, bold: true, left: true})
	for i, line := range d.Log {
		c.text(line, area{a.x + 12, a.y + 24 + float64(i)*14.5, a.w - 24, 14}, style{size: 11.5, color: faint, left: true})
	}
}

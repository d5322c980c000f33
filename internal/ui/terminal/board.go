package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// tallScreen is the fewest rows at which the word is also drawn large.
const tallScreen = 28

func (g *Game) draw(p *page) {
	v := g.view
	if g.Title != "" {
		p.title(g.Title, "")
	} else {
		p.title(cmp.Or(v.Title, p.locale.Text("site.name")), g.facts())
	}
	if g.review != nil {
		drawTable(p, 3, slices.Concat(g.review[:1], g.review[1+g.scroll:]))
		p.help(shortcut{"↑↓", p.locale.Text("terminal.scroll")}, shortcut{"esc", p.locale.Text("terminal.back")})
		return
	}
	x, below := 2, 3
	if p.width >= 60 && p.height >= 20 && v.Version > 0 {
		x, below = x+p.picture(x, 2, ui.Figure(g.Theme, v).At(ui.Stage(v)))+4, 15
	}
	y := 3
	if v.Board != nil {
		y = g.drawBoard(p, x, y)
	}
	y = g.drawMessages(p, x, y)
	if len(v.Sides) > 1 || v.Phase == protocol.PhaseLobby {
		y = drawSides(p, x, y+1, max(below, y+3), v)
	}
	y = max(y, below)
	if v.Board != nil && p.height >= tallScreen {
		y = g.large.draw(p, y, p.height-y-g.rowsBelow(p), v)
	}
	if g.ending != nil {
		g.ending.draw(p, y)
	} else if v.Board != nil {
		drawKeys(p, y, v.Board.Keys)
	}
	p.help(g.shortcuts()...)
}

// rowsBelow returns how many rows the keys or the ending need, with the help.
func (g *Game) rowsBelow(p *page) int {
	const help, ending, keyWidth = 2, 7, 4
	if g.ending != nil {
		return help + ending
	}
	return help + max(2, 1+len(g.view.Board.Keys)*keyWidth/max(1, p.width-2)) + 1
}

// facts puts the clock, which runs between views, before the view's own facts.
func (g *Game) facts() string {
	var clock []string
	seconds := max(0, int(time.Until(g.deadline).Seconds()+0.99))
	if g.view.TimeLeftMS > 0 && g.view.Phase == protocol.PhasePlaying {
		clock = append(clock, g.locale.Text("game.seconds", "n", seconds))
	} else if g.view.TimeLeftMS > 0 {
		clock = append(clock, g.locale.Text("game.next_in", "seconds", seconds))
	}
	return strings.Join(append(clock, g.view.Facts...), " · ")
}

// drawBoard gives every place one width, whatever is in it.
func (g *Game) drawBoard(p *page, x, y int) int {
	b, pitch := g.view.Board, 2
	for _, key := range b.Keys {
		pitch = max(pitch, cells(key.Key)+1)
	}
	for _, letter := range b.Letters {
		pitch = max(pitch, cells(letter.Text)+1)
	}
	for _, row := range ui.Wrap(b.Letters, max(1, (p.width-x)/pitch)) {
		for i, letter := range row {
			if letter.Missed {
				p.put(x+i*pitch, y, letter.Text, bad.Underline(true))
			} else {
				p.put(x+i*pitch, y, letter.Text, bold)
			}
		}
		y++
	}
	end := p.put(x, y+1, strings.Repeat("♥", b.TurnsLeft), bad)
	end = p.put(end, y+1, strings.Repeat("·", b.Misses), faint)
	p.put(end+2, y+1, p.locale.Text("game.lives", "left", b.TurnsLeft, "n", b.Lives), plain)
	y += 2
	if hint := ui.Hint(b, p.locale); hint != "" {
		y = p.wrap(x, y, p.locale.Text("board.hint", "hint", hint), accent)
	}
	return y + 1
}

func (g *Game) drawMessages(p *page, x, y int) int {
	style := bold
	if v := g.view; v.Can(protocol.ActionGuess) && v.Settings.Teams > 0 || v.Board != nil && v.Board.State == hangman.Won {
		style = good
	}
	y = p.wrap(x, y, g.view.Status, style)
	if g.notice != "" {
		y = p.wrap(x, y, g.notice, bad)
	} else {
		y = p.wrap(x, y, g.view.News, plain)
	}
	switch g.typing {
	case protocol.ActionSecret:
		return p.wrap(x, y, "> "+strings.Repeat("•", len(hangman.Split(g.typed)))+"▏", accent)
	case protocol.ActionGuess:
		return p.wrap(x, y, "> "+g.typed+"▏", accent)
	}
	return y
}

// drawSides lists the leaders, and always the viewer, above a row.
func drawSides(p *page, x, y, end int, v protocol.View) int {
	sides := slices.Clone(v.Sides)
	if rows := end - y; len(sides) > rows {
		slices.SortStableFunc(sides, func(a, b protocol.Side) int { return a.Rank - b.Rank })
		if at := slices.IndexFunc(sides, func(s protocol.Side) bool { return s.Number == v.You.Side }); at >= rows {
			sides[rows-1] = sides[at]
		}
		sides = sides[:rows]
	}
	for _, side := range sides {
		mark, style, note := " ", plain, side.Note
		if side.Turn {
			mark, style, note = "▶", good, "" // the mark says what the note would
		}
		end := p.put(x, y, fmt.Sprintf("%s%4d  %s", mark, side.Score, ui.SideName(side, p.locale)), style)
		p.put(end+2, y, note, faint)
		y++
	}
	return y
}

func drawKeys(p *page, y int, keys []protocol.Key) {
	pitch := 4
	for _, key := range keys {
		pitch = max(pitch, cells(key.Upper)+3)
	}
	if len(keys)*pitch > (p.width-2)*(p.height-2-y) {
		pitch-- // the gaps go before any key does
	}
	rows := max(2, (len(keys)*pitch+p.width-3)/max(1, p.width-2))
	columns, gap := (len(keys)+rows-1)/rows, 1
	table := ui.KeyTable(keys)
	if table != nil && y+len(table) < p.height && len(table[0])*pitch <= p.width {
		keys, rows, columns = slices.Concat(table...), len(table), len(table[0])
	}
	if y+2*rows <= p.height-2 {
		y, gap = y+1, 2
	}
	for i, key := range keys {
		text, style := " "+key.Upper+" ", chosen
		switch key.State {
		case protocol.KeyHit:
			text, style = "✓"+key.Upper+" ", good
		case protocol.KeyMiss:
			text, style = "✗"+key.Upper+" ", bad
		case protocol.KeySpared:
			continue
		}
		value := key.Key
		if len(hangman.Split(value)) > 1 {
			value = clickedKey + value
		}
		if row := y + i/columns*gap; row < p.height-1 && value != "" {
			p.button((p.width-columns*pitch)/2+i%columns*pitch, row, text, style, value)
		}
	}
}

func drawTable(p *page, y int, rows [][]string) {
	x := 2
	for column := range rows[0] {
		end := x
		for i, row := range rows[:min(len(rows), max(0, p.height-y-1))] {
			style := plain
			if i == 0 {
				style = bold
			}
			end = max(end, p.put(x, y+i, row[column], style))
		}
		x = end + 3
	}
}

func (g *Game) shortcuts() (all []shortcut) {
	back := shortcut{"esc", g.locale.Text("terminal.back")}
	if g.typing != "" {
		return []shortcut{{"enter", g.locale.Text("terminal.done")}, back}
	}
	for _, k := range keys {
		label := "action." + string(k.action)
		if k.action == protocol.ActionHint && g.view.Board != nil && g.view.Board.NextHint == protocol.NextHintLetter {
			label = "action.buy_letter"
		}
		if g.can(k.action) {
			all = append(all, shortcut{k.key, g.locale.Text(label)})
		}
	}
	if g.takesWords() {
		all = append(all, shortcut{"/", g.locale.Text("terminal.word")})
	}
	if g.canCopy() {
		all = append(all, shortcut{copyKey, g.locale.Text("daily.copy")})
	}
	if g.view.Word != "" {
		all = append(all, shortcut{"tab", g.locale.Text("review.title")})
	}
	return append(all, back)
}

package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordsearch"
)

// A Search is the screen of a word search.
type Search struct {
	puzzle.Game

	selections     []puzzle.Selection
	state          puzzle.Progress
	cursor, anchor wordsearch.Cell // no anchor is the zero cell
	corner         wordsearch.Cell // how far a grid too large for the screen has scrolled

}

var arrows = map[string]wordsearch.Cell{"up": {Row: -1}, "down": {Row: 1}, "left": {Column: -1}, "right": {Column: 1}}

func (s *Search) open(*app) tea.Cmd {
	s.state, s.cursor = s.Solve(nil), wordsearch.Cell{Row: 1, Column: 1}
	return nil
}

func (s *Search) press(a *app, key string) tea.Cmd {
	place := strings.TrimPrefix(strings.TrimPrefix(key, dragging), dropping)
	n, _ := fmt.Sscanf(place, "%d,%d", &s.cursor.Row, &s.cursor.Column)
	step, anchored := arrows[key], s.anchor.Row != 0
	s.cursor.Row = min(max(s.cursor.Row+step.Row, 1), s.Puzzle.Rows)
	s.cursor.Column = min(max(s.cursor.Column+step.Column, 1), s.Puzzle.Columns)
	switch picked := key == "enter" || key == " " || n == 2 && key == place; {
	case key == "esc" && !anchored:
		return a.back()
	case key == "esc":
		s.anchor = wordsearch.Cell{}
	case picked && !anchored:
		s.anchor = s.cursor
	case picked || anchored && strings.HasPrefix(key, dropping) && s.cursor != s.anchor:
		s.judge()
	}
	return nil
}

func (s *Search) judge() {
	s.selections = append(s.selections, puzzle.Selection{Start: s.anchor, End: s.cursor})
	s.state = s.Solve(s.selections)
	s.anchor = wordsearch.Cell{}
}

func (s *Search) draw(p *page) {
	pitch := 3
	for _, letter := range slices.Concat(s.Puzzle.Grid...) {
		pitch = max(pitch, cells(letter)+2)
	}
	p.limit(max(90, s.Puzzle.Columns*pitch+40))
	s.drawItems(p, s.drawGrid(p, pitch)+3)
	s.drawStatus(p)
	p.help(
		shortcut{"←↑↓→", p.locale.Text("terminal.move")},
		shortcut{"enter", p.locale.Text("terminal.mark")},
		shortcut{"esc", p.locale.Text("terminal.back")},
	)
}

// drawStatus puts the status in the heading. One that holds the hidden message needs a whole row, and takes the news's.
func (s *Search) drawStatus(p *page) {
	title := cmp.Or(s.Title, p.locale.Text("site.wordsearch"))
	status := p.locale.Render(s.state.Status)
	if s.state.Message != "" {
		p.title(title, p.locale.Text("solve.done"))
		p.put(1, p.height-2, status, good)
		return
	}
	p.title(title, status)
	if s.state.News != nil {
		p.put(1, p.height-2, p.locale.Render(s.state.News), bold)
	}
}

// drawGrid keeps the cursor in sight, and returns the grid's width.
func (s *Search) drawGrid(p *page, pitch int) int {
	rows, columns := min(s.Puzzle.Rows, max(1, p.height-4)), min(s.Puzzle.Columns, max(1, (p.width-20)/pitch))
	s.corner.Row = min(max(s.corner.Row, s.cursor.Row-rows), s.cursor.Row-1, s.Puzzle.Rows-rows)
	s.corner.Column = min(max(s.corner.Column, s.cursor.Column-columns), s.cursor.Column-1, s.Puzzle.Columns-columns)
	if rows < s.Puzzle.Rows || columns < s.Puzzle.Columns {
		more := p.locale.Text("terminal.more",
			"rows", message.New("terminal.rows", "n", s.Puzzle.Rows-rows),
			"columns", message.New("terminal.columns", "n", s.Puzzle.Columns-columns))
		p.put(max(1, p.width-cells(more)-1), p.height-2, more, faint)
	}
	var found, live []wordsearch.Cell
	for _, item := range s.state.Items {
		if item.Found != nil {
			found = append(found, item.Found.Cells()...)
		}
	}
	if line := (wordsearch.Placement{Start: s.anchor, End: s.cursor}).Cells(); s.anchor.Row != 0 && line[len(line)-1] == s.cursor {
		live = line
	}
	for i := range rows * columns {
		at := wordsearch.Cell{Row: s.corner.Row + i/columns + 1, Column: s.corner.Column + i%columns + 1}
		letter, style, frame := cmp.Or(s.Puzzle.Grid.At(at), " "), plain, " %s "
		if slices.Contains(found, at) {
			style = good.Reverse(true)
		}
		if slices.Contains(live, at) || at == s.anchor {
			style, frame = chosen, "(%s)"
		}
		if at == s.cursor {
			frame = "[%s]"
		}
		p.button(1+i%columns*pitch, 2+i/columns, fmt.Sprintf(frame, letter), style, fmt.Sprint(at.Row, ",", at.Column))
	}
	return columns * pitch
}

// drawItems puts the words still to find first, since not all may fit.
func (s *Search) drawItems(p *page, x int) {
	rows, end := max(1, p.height-4), x
	items := slices.Clone(s.state.Items)
	slices.SortStableFunc(items, func(a, b puzzle.WordToFind) int {
		return map[bool]int{true: 1}[a.Found != nil] - map[bool]int{true: 1}[b.Found != nil]
	})
	for i, item := range items {
		if i > 0 && i%rows == 0 {
			x = end + 2
		}
		text, style := "  "+cmp.Or(item.Label, p.locale.Text("solve.secret")), plain
		if item.Found != nil {
			text, style = "✓ "+item.Found.Word, good
		}
		end = max(end, p.put(x, 2+i%rows, text, style))
	}
}

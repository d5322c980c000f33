package terminal

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// The colours are the terminal's own, which suit its background. None is the only sign of anything.
var (
	plain  = ansi.Style{}
	bold   = ansi.Style{}.Bold()
	faint  = ansi.Style{}.Faint()
	accent = ansi.Style{}.Bold().ForegroundColor(ansi.Magenta)
	good   = ansi.Style{}.Bold().ForegroundColor(ansi.Green)
	bad    = ansi.Style{}.Bold().ForegroundColor(ansi.Red)
	chosen = ansi.Style{}.Bold().Reverse(true).ForegroundColor(ansi.Magenta)
)

// A page is text at places. Its content is centred on a wide screen.
type page struct {
	locale              *message.Locale
	width, height, left int
	rows                [][]piece
	spots               []spot
}

type piece struct {
	x     int
	text  string
	style ansi.Style
}

// A spot is where a click stands for a key.
type spot struct {
	x, y, width int
	key         string
}

func newPage(width, height int, locale *message.Locale) *page {
	p := &page{locale: locale, width: width, height: height, rows: make([][]piece, height)}
	p.limit(90)
	return p
}

// limit narrows the page to a width, or widens it as far as the screen goes.
func (p *page) limit(width int) {
	screen := p.width + 2*p.left
	p.left = max(0, screen-width) / 2
	p.width = screen - 2*p.left
}

func cells(text string) int { return ansi.StringWidthWc(text) }

// put writes what fits of a text, and returns where it ends.
func (p *page) put(x, y int, text string, style ansi.Style) int {
	text = ansi.TruncateWc(usertext.Printable(text), max(0, p.width-x), "…")
	if y >= 0 && y < p.height && x >= 0 && text != "" {
		p.rows[y] = append(p.rows[y], piece{p.left + x, text, style})
	}
	return x + cells(text)
}

// button is [page.put] for something to click.
func (p *page) button(x, y int, text string, style ansi.Style, key string) int {
	end := p.put(x, y, text, style)
	p.spots = append(p.spots, spot{p.left + x, y, end - x, key})
	return end
}

// wrap writes a paragraph of at most two lines, and returns the row below it.
func (p *page) wrap(x, y int, text string, style ansi.Style) int {
	for _, line := range strings.SplitN(ansi.WrapWc(usertext.Printable(text), max(1, p.width-x-1), ""), "\n", 2) {
		p.put(x, y, strings.ReplaceAll(line, "\n", " "), style)
		y++
	}
	return y
}

func (p *page) title(left, right string) {
	start := p.width - cells(right) - 1
	p.put(1, 0, ansi.TruncateWc(left, max(8, start-3), "…"), accent)
	p.put(max(start, 11), 0, right, plain)
	p.put(1, 1, strings.Repeat("─", max(0, p.width-2)), faint)
}

// A shortcut is a key, and what it does.
type shortcut struct{ key, label string }

// help lists keys on the last rows. Each can be clicked too.
func (p *page) help(keys ...shortcut) {
	name := strings.NewReplacer(
		"ctrl+", "^",
		"pgdown", "PgDn",
		"enter", p.locale.Text("terminal.key.enter"),
		"esc", p.locale.Text("terminal.key.esc"),
		"tab", p.locale.Text("terminal.key.tab"),
	).Replace
	total := 1
	for _, k := range keys {
		total += cells(name(k.key)+k.label) + 4
	}
	x, y := 1, p.height-1-min(1, (total-3)/max(1, p.width))
	for _, k := range keys {
		if x+cells(name(k.key)+k.label)+1 > p.width {
			x, y = 1, y+1
		}
		x = p.button(x, y, name(k.key), accent, k.key)
		x = p.button(x, y, " "+k.label, plain, k.key) + 3
	}
}

// picture draws a figure, and returns its width.
func (p *page) picture(x, y int, picture *figure.Picture) (width int) {
	for row, line := range picture.Cells() {
		for column, cell := range line {
			if style := plain; cell.Rune != ' ' {
				if cell.Color.A != 0 {
					style = style.ForegroundColor(cell.Color)
				}
				p.put(x+column, y+row, string(cell.Rune), style)
			}
		}
		width = len(line)
	}
	return width
}

// String leaves out a piece that an earlier one overlaps, as happens on a tiny screen.
func (p *page) String() string {
	lines := make([]string, len(p.rows))
	for y, row := range p.rows {
		var b strings.Builder
		x := 0
		slices.SortStableFunc(row, func(a, b piece) int { return a.x - b.x })
		for _, piece := range row {
			if piece.x >= x {
				b.WriteString(strings.Repeat(" ", piece.x-x) + piece.style.Styled(piece.text))
				x = piece.x + cells(piece.text)
			}
		}
		lines[y] = b.String()
	}
	return strings.Join(lines, "\n")
}

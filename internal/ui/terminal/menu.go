package terminal

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/hangman/hangman/figure"
)

// A Menu offers ways to play, and settings for them.
type Menu struct {
	Ways     []Way
	Settings []*Setting
	// Figure returns the picture beside them.
	Figure func() figure.Figure
	// Summary, if set, returns a line to show above them. It is asked again after each game or change.
	Summary func() string

	at      int
	notice  string
	summary string
}

// A Way is a way to play.
type Way struct {
	Label, About string
	// Start returns the screen to show, or nil to end the menu.
	Start func() (Screen, error)
}

// A Setting is one of some choices.
type Setting struct {
	Label   string
	Choices []string
	Chosen  int
	// Groups has the first choice of each group, in rising order. The page keys go from one to the next.
	Groups     []int
	GroupLabel string
}

// press changes the choice, if the key is one that does.
func (s *Setting) press(key string) {
	step := map[string]int{"left": -1, "right": 1, "enter": 1, " ": 1}[key]
	s.Chosen = (s.Chosen + len(s.Choices) + step) % len(s.Choices)
	jump := map[string]int{"pgup": -1, "pgdown": 1}[key]
	if jump == 0 || len(s.Groups) == 0 {
		return
	}
	next, _ := slices.BinarySearch(s.Groups, s.Chosen+1)
	s.Chosen = s.Groups[(next-1+len(s.Groups)+jump)%len(s.Groups)]
}

func (m *Menu) open(*app) tea.Cmd {
	m.resume()
	return nil
}

// resume brings the menu up to date when it is shown again.
func (m *Menu) resume() {
	if m.Summary != nil {
		m.summary = m.Summary()
	}
}

func (m *Menu) press(a *app, key string) tea.Cmd {
	if strings.HasPrefix(key, dragging) || strings.HasPrefix(key, dropping) {
		return nil // the end of a click must not clear the notice that its start brought
	}
	var row int
	if n, _ := fmt.Sscanf(key, "%d:%s", &row, &key); n == 2 { // a click
		m.at = row
	}
	rows := len(m.Ways) + len(m.Settings)
	switch m.notice = ""; {
	case key == "esc" || key == "q":
		return a.back()
	case key == "up" || key == "k" || key == "shift+tab":
		m.at = (m.at + rows - 1) % rows
	case key == "down" || key == "j" || key == "tab":
		m.at = (m.at + 1) % rows
	case m.at >= len(m.Ways):
		m.Settings[m.at-len(m.Ways)].press(key)
		m.resume()
	case key == "enter" || key == " ":
		screen, err := m.Ways[m.at].Start()
		if err == nil && screen == nil {
			return tea.Quit
		}
		if err == nil {
			return a.push(screen)
		}
		m.notice = a.locale.Sentence(err)
	}
	return nil
}

func (m *Menu) draw(p *page) {
	p.title(p.locale.Text("site.name"), p.locale.Text("home.title"))
	x, y := 2, 3
	// A short screen has no room below the rows, so there a notice takes the summary's place.
	isShort := len(m.Ways)+len(m.Settings)+9 > p.height
	if m.notice != "" && isShort {
		y = p.wrap(x, 2, m.notice, bad) + 1
	} else if m.summary != "" {
		y = p.wrap(x, 2, m.summary, bold) + 1
	}
	if p.width >= 70 {
		x += p.picture(x, y, m.Figure().At(figure.Stage{Misses: 1, Lives: 7, Won: true})) + 4
	}
	top := y
	y -= max(0, y+m.at+4-p.height) // a short screen scrolls
	shows := func() bool { return y >= top-1 && y < p.height-2 }
	row := func(i int, label string) {
		text, style := "  "+label+" ", plain
		if i == m.at {
			text, style = "▶ "+label+" ", chosen
		}
		p.button(x, y, text, style, fmt.Sprint(i, ":enter"))
	}
	for i, way := range m.Ways {
		if shows() {
			row(i, way.Label)
		}
		y++
	}
	labels := 12 // the cells from a setting's label to its choice
	for _, s := range m.Settings {
		labels = max(labels, cells(s.Label)+4)
	}
	for i, s := range m.Settings {
		if y++; !shows() {
			continue
		}
		row(len(m.Ways)+i, s.Label)
		end := p.button(x+labels, y, " ‹ ", accent, fmt.Sprint(len(m.Ways)+i, ":left"))
		p.button(p.put(end, y, s.Choices[s.Chosen], bold), y, " › ", accent, fmt.Sprint(len(m.Ways)+i, ":right"))
	}
	if y >= p.height-2 {
		p.put(x+2, p.height-2, "↓ "+p.locale.Text("terminal.below"), plain)
	}
	if m.notice != "" && !isShort {
		p.wrap(x, y+2, m.notice, bad)
	} else if m.at < len(m.Ways) && y+3 < p.height-1 {
		p.wrap(x, y+2, m.Ways[m.at].About, plain)
	}
	third := shortcut{"enter", p.locale.Text("home.play")}
	if m.at >= len(m.Ways) && m.Settings[m.at-len(m.Ways)].Groups != nil {
		third = shortcut{"pgdown", m.Settings[m.at-len(m.Ways)].GroupLabel}
	}
	p.help(shortcut{"↑↓", p.locale.Text("terminal.move")}, shortcut{"←→", p.locale.Text("terminal.change")},
		third, shortcut{"esc", p.locale.Text("terminal.quit")})
}

package terminal

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
)

// A Prompt asks for one line of text, until it gets one that will do.
type Prompt struct {
	Title, Question string
	// Submit returns what came of an answer, in paragraphs, or why the answer must be changed.
	Submit func(answer string) ([]string, error)

	typed   string
	problem string
	outcome []string
}

func (q *Prompt) open(*app) tea.Cmd { return nil }

func (q *Prompt) paste(text string) {
	if q.outcome == nil {
		q.typed += strings.Trim(text, "\r\n")
		q.problem = ""
	}
}

func (q *Prompt) press(a *app, key string) tea.Cmd {
	switch {
	case key == "enter" && q.outcome != nil:
		cmd := a.back()
		if menu, ok := a.top().(*Menu); ok {
			menu.at = 0 // so that one more Enter plays
		}
		return cmd
	case key == "esc":
		return a.back()
	case q.outcome != nil:
	case key == "enter" && strings.TrimSpace(q.typed) != "":
		outcome, err := q.Submit(q.typed)
		q.outcome = outcome
		if err != nil {
			q.problem = a.locale.Sentence(err)
		}
	case key == "ctrl+u":
		q.typed, q.problem = "", ""
	case key == "backspace":
		letters := hangman.Split(q.typed)
		q.typed, q.problem = strings.Join(letters[:max(0, len(letters)-1)], ""), ""
	case len(hangman.Split(key)) == 1:
		q.paste(key)
	}
	return nil
}

func (q *Prompt) draw(p *page) {
	p.title(q.Title, "")
	if q.outcome != nil {
		y, style := 3, good
		for _, text := range q.outcome {
			y = paragraph(p, y, text, style)
			style = plain
		}
		p.help(shortcut{"enter", p.locale.Text("terminal.done")})
		return
	}
	y := paragraph(p, 3, q.Question, plain)
	y = paragraph(p, y+1, "> "+q.typed+"▏", accent)
	paragraph(p, y+1, q.problem, bad)
	p.help(shortcut{"enter", p.locale.Text("terminal.done")}, shortcut{"ctrl+u", p.locale.Text("terminal.clear")},
		shortcut{"esc", p.locale.Text("terminal.back")})
}

// paragraph writes as many lines of a text as fit above the help, and returns the row below them.
func paragraph(p *page, y int, text string, style ansi.Style) int {
	for line := range strings.SplitSeq(ansi.WrapWc(usertext.Printable(text), max(1, p.width-3), ""), "\n") {
		if y < p.height-2 {
			p.put(2, y, line, style)
		} else if y == p.height-2 && line != "" {
			p.put(2, y, "…", style)
		}
		y++
	}
	return y
}

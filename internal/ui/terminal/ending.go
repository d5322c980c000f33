package terminal

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/hangman/hangman/protocol"
)

// copyKey copies what an [Ending] has to share.
const copyKey = "ctrl+y"

// An Ending takes the place of the keys once a match is over.
type Ending struct {
	Notes []string
	// Share has the lines to pass on, and Copied is what to say once the terminal has been asked to copy them.
	Share  []string
	Copied string
}

// askEnding returns the work of fetching the ending when that falls due, and otherwise nil.
func (g *Game) askEnding() tea.Cmd {
	if g.Ending == nil || g.view.Phase != protocol.PhaseOver || g.ending != nil {
		return nil
	}
	g.ending = &Ending{}
	return func() tea.Msg {
		ending, err := g.Ending(g.ctx)
		return event(func(*app) tea.Cmd {
			g.ending = &ending
			if err != nil {
				g.notice = g.locale.Sentence(err)
			}
			return nil
		})
	}
}

func (g *Game) canCopy() bool { return g.ending != nil && g.ending.Share != nil }

// copyShare cannot tell whether the terminal obeys, so Copied should name another way too.
func (g *Game) copyShare() tea.Cmd {
	g.ending.Notes = []string{g.ending.Copied}
	return tea.SetClipboard(strings.Join(g.ending.Share, "\n"))
}

// draw leaves the last two rows to the help, and gives up the notes before what is to be shared.
func (e *Ending) draw(p *page, y int) {
	lastTop := p.height - 2 - len(e.Share)
	for _, note := range e.Notes {
		rows := 1 + cells(note)/max(1, p.width-3)
		if y+min(rows, 2) <= lastTop {
			y = p.wrap(2, y, note, plain)
		}
	}
	if y < lastTop {
		y++
	}
	for i, text := range e.Share {
		p.put(2, y+i, text, bold)
	}
}

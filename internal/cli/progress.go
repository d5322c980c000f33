package cli

import (
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/line"
)

// A progress is a line on the terminal that appears once work has taken a while.
type progress struct {
	out    io.Writer // nil if standard error is no terminal
	locale *message.Locale
	next   time.Time
	shown  bool
}

func newProgress(cmd *cobra.Command) *progress {
	p := &progress{locale: localeOf(cmd), next: time.Now().Add(300 * time.Millisecond)}
	if line.IsTerminal(cmd.ErrOrStderr()) {
		p.out = cmd.ErrOrStderr()
	}
	return p
}

func (p *progress) show(id string, args ...any) {
	if p.out != nil && time.Now().After(p.next) {
		fmt.Fprintf(p.out, "\r%-40s", p.locale.Text(id, args...))
		p.next, p.shown = time.Now().Add(100*time.Millisecond), true
	}
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprintf(p.out, "\r%40s\r", "")
	}
}

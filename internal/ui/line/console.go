// Package line plays by plain prompts, a line at a time. It works the same on
// a terminal, through a pipe and with a screen reader.
package line

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// maxLine is how much of one line of input is kept.
const maxLine = 8 << 10

// A Console asks questions and prints answers.
type Console struct {
	// Theme, if set, replaces a room's own.
	Theme    string
	Locale   *message.Locale
	in       *bufio.Reader
	out      io.Writer
	terminal *os.File // the input, if it is a terminal
	afterCR  bool
}

// NewConsole reads from in and writes to out.
func NewConsole(in io.Reader, out io.Writer, locale *message.Locale) *Console {
	c := &Console{Locale: locale, in: bufio.NewReader(in), out: out}
	if IsTerminal(in) {
		c.terminal, _ = in.(*os.File)
	}
	return c
}

// IsTerminal reports whether a reader or writer is a terminal.
func IsTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// endKey names the key that ends input on an operating system.
func endKey(system string) *message.Message {
	if system == "windows" {
		return message.New("line.end_key_windows")
	}
	return message.New("line.end_key")
}

// Say prints a message as a line.
func (c *Console) Say(id string, args ...any) { c.Line(c.Locale.Text(id, args...)) }

// Line prints a text as one line. Nothing in it can steer the terminal.
func (c *Console) Line(text string) { fmt.Fprintln(c.out, usertext.Printable(text)) }

// Draw prints lines that the program has drawn, such as a figure.
func (c *Console) Draw(drawing string) { fmt.Fprintln(c.out, drawing) }

func (c *Console) prompt(id string, args ...any) string { return c.Locale.Text(id, args...) + " " }

// Ask prints a message as a prompt and returns the next line, or false at the end of input.
// Input that is no terminal is echoed, so that a piped run reads like a typed one.
func (c *Console) Ask(id string, args ...any) (string, bool) {
	if _, err := fmt.Fprint(c.out, c.prompt(id, args...)); err != nil {
		return "", false // nobody can answer what they cannot see
	}
	text, ok := c.readLine()
	if c.terminal == nil || !ok {
		c.Line(text)
	}
	return text, ok
}

// readByte returns the next byte, with every kind of line end as "\n".
func (c *Console) readByte() (byte, error) {
	b, err := c.in.ReadByte()
	if err == nil && c.afterCR && b == '\n' {
		b, err = c.in.ReadByte()
	}
	if c.afterCR = b == '\r'; c.afterCR {
		b = '\n'
	}
	return b, err
}

func (c *Console) readLine() (string, bool) {
	var text []byte
	for {
		b, err := c.readByte()
		if err != nil || b == '\n' {
			return strings.TrimPrefix(string(text), "\uFEFF"), err == nil || len(text) > 0
		}
		if len(text) < maxLine {
			text = append(text, b)
		}
	}
}

// Package line plays by plain prompts, a line at a time. It works the same on
// a terminal, through a pipe and with a screen reader.
package line

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"golang.org/x/term"

	"github.com/hangman/hangman/internal/ui"
)

// maxLine is how much of one line of input is kept.
const maxLine = 8 << 10

// A Console asks questions and prints answers.
type Console struct {
	// Theme, if set, replaces a room's own.
	Theme    string
	in       *bufio.Reader
	out      io.Writer
	terminal *os.File // the input, if it is a terminal
	afterCR  bool
}

// NewConsole reads from in and writes to out.
func NewConsole(in io.Reader, out io.Writer) *Console {
	c := &Console{in: bufio.NewReader(in), out: out}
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

// Say prints a line.
func (c *Console) Say(format string, args ...any) {
	fmt.Fprintf(c.out, format+"\n", args...)
}

// Ask prints a prompt and returns the next line, or false at the end of input.
// Input that is no terminal is echoed, so that a piped run reads like a typed one.
func (c *Console) Ask(prompt string) (string, bool) {
	fmt.Fprint(c.out, prompt)
	text, ok := c.readLine()
	if c.terminal == nil || !ok {
		c.Say("%s", ui.Printable(text))
	}
	return text, ok
}

// AskSecret is [Console.Ask] with no echo. Ctrl-C counts as the end of input.
func (c *Console) AskSecret(prompt string) (string, bool) {
	if c.terminal != nil {
		return c.readUnechoed(prompt)
	}
	fmt.Fprint(c.out, prompt)
	defer c.Say("")
	return c.readLine()
}

func (c *Console) readUnechoed(prompt string) (string, bool) {
	fd := int(c.terminal.Fd())
	before, err := term.MakeRaw(fd)
	if err != nil {
		c.Say("This terminal cannot hide what is typed: %v", err)
		return "", false
	}
	restore := func() { _ = term.Restore(fd, before) }
	defer onSignal(restore)()
	defer restore()
	text, err := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{byteReader{c}, c.out}, "").ReadPassword(prompt)
	if err != nil {
		fmt.Fprint(c.out, "\r\n")
	}
	return text, err == nil
}

// onSignal runs cleanUp and exits if the process is told to end before stop is called.
func onSignal(cleanUp func()) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		if s, ok := (<-signals).(syscall.Signal); ok {
			cleanUp()
			os.Exit(128 + int(s))
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// A byteReader hands over a byte at a time, so that what was typed ahead of
// the next prompt stays with the console.
type byteReader struct{ c *Console }

func (r byteReader) Read(p []byte) (n int, err error) {
	if p[0], err = r.c.readByte(); err != nil {
		return 0, err
	}
	if p[0] == '\n' {
		p[0] = '\r'
	}
	return 1, nil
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

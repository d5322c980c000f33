package line

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"
)

// AskSecret asks for a secret word, with no echo. Ctrl-C counts as the end of input.
func (c *Console) AskSecret() (string, bool) {
	prompt := c.prompt("line.ask_secret")
	if c.terminal != nil {
		return c.readUnechoed(prompt)
	}
	fmt.Fprint(c.out, prompt)
	defer c.Line("")
	return c.readLine()
}

func (c *Console) readUnechoed(prompt string) (string, bool) {
	fd := int(c.terminal.Fd())
	before, err := term.MakeRaw(fd)
	if err != nil {
		c.Say("line.cannot_hide", "cause", err)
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

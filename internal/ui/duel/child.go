package duel

import (
	"errors"
	"os/exec"
	"time"

	"github.com/hangman/hangman/internal/ui"
)

// farewell is how long a player may take to acknowledge the end and exit.
const farewell = 2 * time.Second

// A child is a player's process, as the manager knows it.
type child struct {
	name   string
	seat   ui.Seat
	cmd    *exec.Cmd
	outbox chan message
	exited chan struct{}
}

// A letter is a message and its sender.
type letter struct {
	from *child
	message
}

// start runs a player. Its messages go to inbox, and the last is [gone].
func (c *child) start(inbox chan<- letter) error {
	in, inErr := c.cmd.StdinPipe()
	out, outErr := c.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	if err := c.cmd.Start(); err != nil {
		return err
	}
	c.outbox, c.exited = make(chan message, 256), make(chan struct{})
	go func() {
		for m := range c.outbox {
			write(in, m)
		}
	}()
	go func() {
		defer close(c.exited)
		read(out, func(m message) { inbox <- letter{c, m} })
		_ = c.cmd.Wait() // how it ended was told by its messages
	}()
	return nil
}

// send never waits: a player that has stopped reading cannot hang the manager.
func (c *child) send(m message) {
	select {
	case c.outbox <- m:
	default:
	}
}

// await returns when the process has exited, and kills it at the deadline.
func (c *child) await(inbox <-chan letter, deadline time.Time) {
	defer time.AfterFunc(time.Until(deadline), func() { _ = c.cmd.Process.Kill() }).Stop()
	for {
		select {
		case <-inbox:
		case <-c.exited:
			return
		}
	}
}

package duel

import (
	"errors"
	"os/exec"
	"time"

	"github.com/hangman/hangman/internal/ui"
)

// exitPatience is how long a player may take to acknowledge the end and exit.
const exitPatience = 2 * time.Second

// A child is a player's process, as the manager knows it.
type child struct {
	name   string
	seat   ui.Seat
	cmd    *exec.Cmd
	outbox chan packet
	exited chan struct{}
}

// A delivery is a packet, and the player that it came from or is meant for.
type delivery struct {
	player *child
	packet
}

// start runs a player. Its packets go to inbox, and the last is [gone].
func (c *child) start(inbox chan<- delivery) error {
	in, inErr := c.cmd.StdinPipe()
	out, outErr := c.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	if err := c.cmd.Start(); err != nil {
		return err
	}
	c.outbox = make(chan packet, 256)
	c.exited = make(chan struct{})
	go func() {
		for p := range c.outbox {
			write(in, p)
		}
	}()
	go func() {
		defer close(c.exited)
		read(out, func(p packet) { inbox <- delivery{c, p} })
		_ = c.cmd.Wait() // its packets have told how it ended
	}()
	return nil
}

// send never waits: a player that has stopped reading cannot hang the manager.
func (c *child) send(p packet) {
	select {
	case c.outbox <- p:
	default:
	}
}

// await returns when the process has exited, and kills it at the deadline.
func (c *child) await(inbox <-chan delivery, deadline time.Time) {
	killer := time.AfterFunc(time.Until(deadline), func() { _ = c.cmd.Process.Kill() })
	defer killer.Stop()
	for {
		select {
		case <-inbox: // its reader must not block before the end of the pipe
		case <-c.exited:
			return
		}
	}
}

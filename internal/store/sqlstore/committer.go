package sqlstore

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/hangman/hangman/internal/store"
)

// maxGroup is the most writes in one transaction.
const maxGroup = 512

var errClosed = errors.New("the database is closed")

// A Committer gathers the writes that arrive during one commit into the
// next, so that they share one sync of the disk.
type Committer struct {
	commit     Commit
	queue      chan *Pending
	stop, done chan struct{}
}

// A Commit runs a group of writes in one transaction, and sets Applied on each that changed a row.
type Commit func(ctx context.Context, group []*Pending) error

// A Pending write waits for its commit.
type Pending struct {
	store.Write
	Applied bool
	result  chan error
}

// NewCommitter returns a committer that runs until [Committer.Stop].
func NewCommitter(commit Commit) *Committer {
	c := &Committer{commit: commit, queue: make(chan *Pending), stop: make(chan struct{}), done: make(chan struct{})}
	go c.run()
	return c
}

func (c *Committer) run() {
	defer close(c.done)
	for {
		select {
		case first := <-c.queue:
			c.commitGroup(c.gather(first))
		case <-c.stop:
			return
		}
	}
}

// gather returns a write together with those that are already waiting.
func (c *Committer) gather(first *Pending) []*Pending {
	group := []*Pending{first}
	for len(group) < maxGroup {
		select {
		case p := <-c.queue:
			group = append(group, p)
		default:
			return group
		}
	}
	return group
}

// commitGroup commits the writes, and gives each its answer.
func (c *Committer) commitGroup(group []*Pending) {
	// All servers lock rows in the same order, or their transactions could deadlock.
	slices.SortFunc(group, byKey)
	ctx, cancel := context.WithTimeout(context.Background(), store.Timeout)
	defer cancel()
	err := c.commit(ctx, group)
	for _, p := range group {
		if err == nil && !p.Applied {
			p.result <- store.ErrConflict
		} else {
			p.result <- err
		}
	}
}

func byKey(a, b *Pending) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
}

// Put returns once the write is on disk, or has failed.
func (c *Committer) Put(ctx context.Context, w store.Write) error {
	p := &Pending{Write: w, result: make(chan error, 1)}
	select {
	case c.queue <- p:
		return <-p.result
	case <-c.stop:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Stop returns when the commit that is under way has ended.
func (c *Committer) Stop() {
	close(c.stop)
	<-c.done
}

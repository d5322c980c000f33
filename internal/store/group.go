package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
)

// Timeout bounds the wait for a database.
const Timeout = 5 * time.Second

const maxGroup = 512

var errClosed = errors.New("the database is closed")

// A committer gathers the writes that arrive during one commit into the
// next, so that they share one sync of the disk.
type committer struct {
	queue      chan *pending
	stop, done chan struct{}
}

type pending struct {
	Write
	applied bool
	result  chan error
}

// newCommitter takes a function that runs writes in one transaction, and marks those that applied.
func newCommitter(commit func(context.Context, []*pending) error) *committer {
	c := &committer{queue: make(chan *pending), stop: make(chan struct{}), done: make(chan struct{})}
	go func() {
		defer close(c.done)
		for {
			select {
			case first := <-c.queue:
				c.run(c.gather(first), commit)
			case <-c.stop:
				return
			}
		}
	}()
	return c
}

func (c *committer) gather(first *pending) []*pending {
	group := []*pending{first}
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

func (c *committer) run(group []*pending, commit func(context.Context, []*pending) error) {
	// One order for all servers, or their transactions could deadlock.
	slices.SortFunc(group, func(a, b *pending) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name)) })
	ctx, cancel := context.WithTimeout(context.Background(), Timeout)
	defer cancel()
	err := commit(ctx, group)
	for _, p := range group {
		if err == nil && !p.applied {
			p.result <- ErrConflict
		} else {
			p.result <- err
		}
	}
}

// Put returns once the write is on disk, or has failed.
func (c *committer) Put(ctx context.Context, w Write) error {
	p := &pending{Write: w, result: make(chan error, 1)}
	select {
	case c.queue <- p:
		return <-p.result
	case <-c.stop:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *committer) close() {
	close(c.stop)
	<-c.done
}

package sqlstore

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/hangman/hangman/internal/store"
)

const maxGroup = 512

var errClosed = errors.New("the database is closed")

// A Committer gathers the writes that arrive during one commit into the
// next, so that they share one sync of the disk.
type Committer struct {
	queue      chan *Pending
	stop, done chan struct{}
}

// A Pending write waits for its commit, which sets Applied if it changed a row.
type Pending struct {
	store.Write
	Applied bool
	result  chan error
}

// NewCommitter takes a function that runs writes in one transaction, and marks those that applied.
func NewCommitter(commit func(context.Context, []*Pending) error) *Committer {
	c := &Committer{queue: make(chan *Pending), stop: make(chan struct{}), done: make(chan struct{})}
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

func (c *Committer) run(group []*Pending, commit func(context.Context, []*Pending) error) {
	// One order for all servers, or their transactions could deadlock.
	slices.SortFunc(group, func(a, b *Pending) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name)) })
	ctx, cancel := context.WithTimeout(context.Background(), store.Timeout)
	defer cancel()
	err := commit(ctx, group)
	for _, p := range group {
		if err == nil && !p.Applied {
			p.result <- store.ErrConflict
		} else {
			p.result <- err
		}
	}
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

package gate

import (
	"context"
	"sync"
)

// A Fair shares a gate between owners. Each has one place in the gate's queue, so
// however much work one owner brings, another waits for only one piece of it.
type Fair struct {
	Gate Gate

	mu     sync.Mutex
	owners map[string]*owner
}

type owner struct {
	place chan struct{}
	jobs  int // waiting or running
}

// Run passes work through the gate, after its owner's earlier work.
func (f *Fair) Run(ctx context.Context, name string, work func() error) error {
	if f.Gate == nil {
		return work()
	}
	o := f.count(name, 1)
	defer f.count(name, -1)
	select {
	case o.place <- struct{}{}:
		defer func() { <-o.place }()
	case <-ctx.Done(): // the gate knows how to refuse
	}
	return f.Gate(ctx, work)
}

// count changes an owner's number of jobs, and forgets an owner who has none.
func (f *Fair) count(name string, change int) *owner {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.owners == nil {
		f.owners = map[string]*owner{}
	}
	o := f.owners[name]
	if o == nil {
		o = &owner{place: make(chan struct{}, 1)}
		f.owners[name] = o
	}
	o.jobs += change
	if o.jobs == 0 {
		delete(f.owners, name)
	}
	return o
}

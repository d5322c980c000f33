// Package gate is how the engine asks for a turn at costly work. Whoever runs
// the engine decides how much may run at once.
package gate

import "context"

// A Gate calls work in its turn, or refuses to.
type Gate func(ctx context.Context, work func() error) error

// Run passes work through the gate. A nil gate lets everything through at once.
func (g Gate) Run(ctx context.Context, work func() error) error {
	if g == nil {
		return work()
	}
	return g(ctx, work)
}

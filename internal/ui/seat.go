// Package ui holds what its front ends share. Each of them submits actions
// and draws views, and knows no rule.
package ui

import (
	"context"
	"iter"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// A Seat is a place in a room, in this process or on a server.
type Seat interface {
	View(context.Context) (protocol.View, error)
	Act(context.Context, protocol.Action) (protocol.View, error)
	Review(context.Context) (protocol.Review, error)
	Watch(context.Context) iter.Seq2[protocol.View, error]
}

// IsRefusal reports whether an error only turns down one action, so that play can go on.
func IsRefusal(err error) bool {
	code, ok := refusal.Code(err)
	if !ok {
		return false
	}
	switch code {
	case protocol.ErrBadToken, protocol.ErrNotFound, protocol.ErrUnavailable, protocol.ErrInternal:
		return false
	}
	return true
}

// An Update is a new view, or the error that ends them.
type Update struct {
	View protocol.View
	Err  error
}

// Updates sends a seat's views until ctx ends.
func Updates(ctx context.Context, seat Seat) <-chan Update {
	updates := make(chan Update)
	go func() {
		for view, err := range seat.Watch(ctx) {
			select {
			case updates <- Update{view, err}:
			case <-ctx.Done():
			}
		}
	}()
	return updates
}

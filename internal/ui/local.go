package ui

import (
	"context"
	"iter"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// Local returns a seat in this process as a [Seat]. It puts the views into words, as a server would.
func Local(seat room.Seat, locale *message.Locale) Seat { return local{seat, locale} }

type local struct {
	seat   room.Seat
	locale *message.Locale
}

func (l local) described(view match.View, err error) (protocol.View, error) {
	if err != nil {
		return protocol.View{}, err
	}
	return describe.View(view, l.locale), nil
}

func (l local) View(ctx context.Context) (protocol.View, error) { return l.described(l.seat.View(ctx)) }

func (l local) Act(ctx context.Context, action protocol.Action) (protocol.View, error) {
	return l.described(l.seat.Act(ctx, action))
}

func (l local) Review(ctx context.Context) (protocol.Review, error) {
	judged, err := l.seat.Review(ctx)
	if err != nil {
		return protocol.Review{}, err
	}
	return describe.Review(judged, l.locale), nil
}

func (l local) Watch(ctx context.Context) iter.Seq2[protocol.View, error] {
	return func(yield func(protocol.View, error) bool) {
		for view, err := range l.seat.Watch(ctx) {
			if !yield(l.described(view, err)) {
				return
			}
		}
	}
}

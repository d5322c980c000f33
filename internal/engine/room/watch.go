package room

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// The most live connections to one room on one server.
const (
	maxPerSeat    = 8
	maxSpectators = 250
)

// unchecked is a watcher's id until its seat has been checked.
const unchecked = -1

// A Watcher follows a room. It holds no queue: one that is slow skips to the latest view.
type Watcher struct {
	changed  func()
	seat     Seat
	id       int
	audience *audience
	sent     int64 // the version of the last view
}

// Follow starts to watch the seat's room. The first view is ready at once.
// After that, changed is called whenever [Watcher.View] may have something new. It must not wait, nor use the watcher.
func (seat Seat) Follow(changed func()) (*Watcher, error) {
	w := &Watcher{changed: changed, seat: seat, id: unchecked}
	// It joins before the room is read, so that no change can fall between the two.
	w.joinAudience()
	r, id, err := seat.change(notePresence)
	if err == nil {
		err = w.admit(r, id)
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

func (w *Watcher) hub() *hub { return &w.seat.service.hub }

func (w *Watcher) joinAudience() {
	h, code := w.hub(), w.seat.Code
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.audiences[code] == nil {
		h.audiences[code] = w.seat.service.newAudience(code)
	}
	w.audience = h.audiences[code]
	w.audience.watchers = append(w.audience.watchers, w)
}

// admit gives the watcher its player, unless that one has too many connections already.
func (w *Watcher) admit(r *Room, id int) error {
	w.hub().mu.Lock()
	defer w.hub().mu.Unlock()
	a := w.audience
	if a.deleted { // since r was read
		return errNoRoom
	}
	limit := maxPerSeat
	if id == 0 {
		limit = maxSpectators
	}
	if a.connections(id) >= limit {
		return refusal.New(protocol.ErrFull, "room.too_many_connections", "most", limit)
	}
	if a.latest == nil || a.latest.Match.Version < r.Match.Version {
		a.latest = r
		w.seat.service.setTimer(a)
	}
	w.id = id
	return nil
}

func (a *audience) connections(id int) (n int) {
	for _, w := range a.watchers {
		if w.id == id {
			n++
		}
	}
	return n
}

func (w *Watcher) signal() {
	if w.id != unchecked {
		w.changed()
	}
}

// View returns the latest view, or nil if that was already returned. An error ends the watch.
func (w *Watcher) View() (*match.View, error) {
	w.hub().mu.Lock()
	r := w.audience.latest
	w.hub().mu.Unlock()
	switch {
	case r == nil:
		return nil, refusal.New(protocol.ErrNotFound, "room.closed")
	case w.id != 0 && !r.Match.Has(w.id):
		return nil, r.whyNoSeat(w.id)
	case r.Class != nil && w.seat.Token != "" && r.Seats[w.seat.digest(r)] == 0:
		return nil, errNoSeat // the teacher has freed the name, or replaced its link
	case r.Match.Version == w.sent:
		return nil, nil
	}
	w.sent = r.Match.Version
	return new(r.view(w.seat.Code, w.id)), nil
}

// Heard notes that the watcher is still there.
func (w *Watcher) Heard() {
	w.hub().mu.Lock()
	defer w.hub().mu.Unlock()
	w.audience.heard[w.id] = now()
}

// Close ends the watch. The audience of a room that exists stays until its
// next tick, which stores when this watcher was last heard from.
func (w *Watcher) Close() {
	h, a := w.hub(), w.audience
	h.mu.Lock()
	defer h.mu.Unlock()
	isThis := func(other *Watcher) bool { return other == w }
	a.watchers, a.untold = slices.DeleteFunc(a.watchers, isThis), slices.DeleteFunc(a.untold, isThis)
	if len(a.watchers) == 0 && a.latest == nil && h.audiences[w.seat.Code] == a {
		h.dismiss(w.seat.Code)
	}
}

// Watch yields the seat's view and each later one, until ctx ends or with an error.
func (seat Seat) Watch(ctx context.Context) iter.Seq2[match.View, error] {
	return func(yield func(match.View, error) bool) {
		changed := make(chan struct{}, 1)
		changed <- struct{}{}
		w, err := seat.Follow(func() {
			select {
			case changed <- struct{}{}:
			default: // the last signal is not taken yet, and its view will show this change too
			}
		})
		if err != nil {
			yield(match.View{}, err)
			return
		}
		defer w.Close()
		beats := time.Tick(Heartbeat)
		for {
			select {
			case <-ctx.Done():
				return
			case <-beats:
				w.Heard()
			case <-changed:
				v, err := w.View()
				if err != nil {
					yield(match.View{}, err)
					return
				}
				if v != nil && !yield(*v, nil) {
					return
				}
			}
		}
	}
}

package room

import (
	"context"
	"iter"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
)

// The most live connections to one room on one server.
const (
	maxPerSeat    = 8
	maxSpectators = 250
)

// Heartbeat is how often a watcher must call [Watcher.Heard] to count as there.
const Heartbeat = sighting

// A Watcher follows a room. It holds no queue: one that is slow skips to the latest view.
type Watcher struct {
	// Changed receives when [Watcher.View] may have something new.
	Changed chan struct{}
	seat    Seat
	id      int
	room    *audience
	sent    int64
}

// Follow starts to watch the seat's room. The first view is ready at once.
func (seat Seat) Follow() (*Watcher, error) {
	s, w := seat.s, &Watcher{Changed: make(chan struct{}, 1), seat: seat}
	s.hub.mu.Lock()
	a := s.hub.rooms[seat.Code]
	if a == nil {
		a = &audience{watchers: map[*Watcher]bool{}, heard: map[int]match.Millis{}, nextNote: time.Now().Add(sighting / 2)}
		a.clock = time.AfterFunc(sighting/2, func() { s.ring(seat.Code, a) })
		s.hub.rooms[seat.Code] = a
	}
	// It joins before the room is read, so that no change can fall between the two.
	w.room, w.id, a.watchers[w] = a, -1, true
	s.hub.mu.Unlock()

	var id int
	r, err := s.change(seat.Code, func(r *Room) (_ *Room, err error) {
		if id, err = seat.id(r); err != nil {
			return r, err
		}
		return seen(r, id)
	})
	if err == nil {
		err = w.admit(r, id)
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

func (w *Watcher) admit(r *Room, id int) error {
	s, a := w.seat.s, w.room
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	alike, limit := 0, maxPerSeat
	if id == 0 {
		limit = maxSpectators
	}
	for other := range a.watchers {
		if other.id == id {
			alike++
		}
	}
	if alike >= limit {
		return protocol.ErrFull.Errorf("this room has its limit of %d such connections; close another", limit)
	}
	if a.latest == nil || a.latest.Match.Version < r.Match.Version {
		a.latest = r
		s.wind(a)
	}
	w.id = id
	w.signal()
	return nil
}

func (w *Watcher) signal() {
	select {
	case w.Changed <- struct{}{}:
	default:
	}
}

// View returns the latest view, or nil if that was already returned. An error ends the watch.
func (w *Watcher) View() (*protocol.View, error) {
	w.seat.s.hub.mu.Lock()
	r := w.room.latest
	w.seat.s.hub.mu.Unlock()
	switch {
	case r == nil:
		return nil, protocol.ErrNotFound.Errorf("the room has been closed")
	case w.id != 0 && !r.Match.Has(w.id):
		return nil, errNoSeat
	case r.Match.Version == w.sent:
		return nil, nil
	}
	w.sent = r.Match.Version
	return new(r.view(w.seat.Code, w.id)), nil
}

// Heard notes that the watcher is still there.
func (w *Watcher) Heard() {
	w.seat.s.hub.mu.Lock()
	defer w.seat.s.hub.mu.Unlock()
	w.room.heard[w.id] = now()
}

// Close ends the watch.
func (w *Watcher) Close() {
	hub := &w.seat.s.hub
	hub.mu.Lock()
	defer hub.mu.Unlock()
	delete(w.room.watchers, w)
	if a := w.room; len(a.watchers) == 0 && a.latest == nil && hub.rooms[w.seat.Code] == a {
		a.clock.Stop()
		delete(hub.rooms, w.seat.Code)
	}
}

// Watch yields the seat's view and each later one, until ctx ends or with an error.
func (seat Seat) Watch(ctx context.Context) iter.Seq2[protocol.View, error] {
	return func(yield func(protocol.View, error) bool) {
		w, err := seat.Follow()
		if err != nil {
			yield(protocol.View{}, err)
			return
		}
		defer w.Close()
		for beats := time.Tick(Heartbeat); ; {
			select {
			case <-ctx.Done():
				return
			case <-beats:
				w.Heard()
			case <-w.Changed:
				if v, err := w.View(); err != nil {
					yield(protocol.View{}, err)
					return
				} else if v != nil && !yield(*v, nil) {
					return
				}
			}
		}
	}
}

package room

import (
	"sync"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
)

// gapPerWatcher spaces out the news of other people's moves. Without it, 200
// players who each move once a second would need 40,000 views a second.
const gapPerWatcher = 4 * time.Millisecond

// A hub knows who on this server watches which room.
type hub struct {
	mu    sync.Mutex
	rooms map[string]*audience
}

// An audience is the watchers of one room.
type audience struct {
	latest   *Room // nil once it is deleted
	watchers map[*Watcher]bool
	// heard has sightings that are not stored yet.
	heard map[int]match.Millis

	clock      *time.Timer // runs the room's timers, and notes who is there
	nextNote   time.Time
	wokeAll    time.Time
	wakePlans  bool
	refreshing bool
	stale      bool
}

// publish takes each stored change of a room.
func (s *Service) publish(code string, r *Room) {
	if r != nil {
		s.wakeBots(code, r)
	}
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	a := s.hub.rooms[code]
	if a == nil {
		return
	}
	old := a.latest
	a.latest = r
	s.wind(a)
	switch {
	case r == nil || old == nil || r.Match.Phase != old.Match.Phase || r.Match.Round != old.Match.Round:
		a.wakeAll()
	case r.Match.Version != old.Match.Version:
		a.wake(match.HostID)
		s.hub.wakeSoon(a)
	}
}

func (a *audience) wake(id int) {
	for w := range a.watchers {
		if w.id == id {
			w.signal()
		}
	}
}

func (a *audience) wakeAll() {
	a.wokeAll = time.Now()
	for w := range a.watchers {
		w.signal()
	}
}

func (h *hub) wakeSoon(a *audience) {
	if wait := gapPerWatcher*time.Duration(len(a.watchers)) - time.Since(a.wokeAll); wait <= 0 {
		a.wakeAll()
	} else if !a.wakePlans {
		a.wakePlans = true
		time.AfterFunc(wait, func() {
			h.mu.Lock()
			defer h.mu.Unlock()
			a.wakePlans = false
			a.wakeAll()
		})
	}
}

func (h *hub) wakePlayer(code string, id int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if a := h.rooms[code]; a != nil {
		a.wake(id)
	}
}

// wind sets the clock to whatever is due first. The hub must be locked.
func (s *Service) wind(a *audience) {
	wait := time.Until(a.nextNote)
	if a.latest != nil {
		if due := a.latest.Match.Due(s.upSince.Load()); due != 0 {
			wait = min(wait, time.Duration(due-now())*time.Millisecond)
		}
	}
	a.clock.Reset(max(wait, 20*time.Millisecond))
}

// ring runs a watched room's timers, and stores the sightings of its players.
// As it reads the room, it also makes up for a lost notice from another server.
func (s *Service) ring(code string, a *audience) {
	s.hub.mu.Lock()
	heard := a.heard
	if a.heard = map[int]match.Millis{}; time.Now().After(a.nextNote) {
		a.nextNote = time.Now().Add(sighting / 2)
	}
	s.hub.mu.Unlock()

	_, err := s.change(code, func(r *Room) (*Room, error) { return r.with(r.Match.See(heard, 0, now())), nil })

	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	switch {
	case s.hub.rooms[code] != a:
	case len(a.watchers) == 0 && len(a.heard) == 0:
		a.clock.Stop()
		delete(s.hub.rooms, code)
	case err != nil:
		a.clock.Reset(time.Second)
	default:
		s.wind(a)
	}
}

// refresh reads a watched room again, after another server has changed it.
func (s *Service) refresh(code string) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	a := s.hub.rooms[code]
	if a == nil {
		return
	}
	if a.stale = true; a.refreshing {
		return
	}
	a.refreshing = true
	go func() {
		for again := true; again; {
			s.hub.mu.Lock()
			a.stale = false
			s.hub.mu.Unlock()
			_, _ = s.rooms.Get(code) // on a failure, the clock reads it soon
			s.hub.mu.Lock()
			again, a.refreshing = a.stale, a.stale
			s.hub.mu.Unlock()
		}
	}()
}

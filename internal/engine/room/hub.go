package room

import (
	"slices"
	"sync"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
)

// gapPerWatcher spaces out the news of other people's moves. Without it, 200
// players who each move once a second would need 40,000 views a second.
const gapPerWatcher = 4 * time.Millisecond

// groupSize is how many watchers get that news together. A move that arrived behind 200 views would wait for them all.
const groupSize = 5

// A hub knows who on this server watches which room. Its lock guards every audience.
type hub struct {
	mu        sync.Mutex
	audiences map[string]*audience // by the room's code
}

// An audience is the watchers of one room.
type audience struct {
	latest   *Room      // nil before it is first read, and once it is deleted
	watchers []*Watcher // in the order of their arrival
	deleted  bool

	// heard has, by player, when each was last heard from, until that is stored.
	heard map[int]match.Millis
	// timer runs [Service.tick], by storeHeardAt at the latest.
	timer        *time.Timer
	storeHeardAt time.Time

	// News of moves goes round the watchers. Untold has those that this round has yet to reach,
	// and hasNews says that there was a move after it began.
	untold             []*Watcher
	hasNews, spreading bool

	// stale says that another server has changed the room since it was last read.
	stale, refreshing bool
}

// publish takes each stored change of a room. A new phase or word wakes everyone
// at once; a move wakes the host at once, and the others soon.
func (s *Service) publish(code string, r *Room) {
	if r != nil {
		s.wakeBots(code, r)
	}
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	a := s.hub.audiences[code]
	if a == nil {
		return
	}
	old := a.latest
	a.latest, a.deleted = r, r == nil
	s.setTimer(a)
	switch {
	case r == nil || old == nil || r.Match.Phase != old.Match.Phase || r.Match.Round != old.Match.Round:
		a.wakeAll()
	case r.Match.Version != old.Match.Version:
		a.wake(match.HostID)
		s.hub.spreadNews(a)
	}
}

func (a *audience) wake(id int) {
	for _, w := range a.watchers {
		if w.id == id {
			w.signal()
		}
	}
}

func (a *audience) wakeAll() {
	for _, w := range a.watchers {
		w.signal()
	}
}

// spreadNews sees to it that a move reaches every watcher in turn. The hub must be locked.
func (h *hub) spreadNews(a *audience) {
	a.hasNews = true
	if !a.spreading {
		h.tellNextGroup(a)
	}
}

// tellNextGroup wakes a few watchers, and plans the turn of the next. The hub must be locked.
func (h *hub) tellNextGroup(a *audience) {
	if len(a.untold) == 0 && a.hasNews {
		a.untold, a.hasNews = slices.Clone(a.watchers), false
	}
	group := a.untold[:min(groupSize, len(a.untold))]
	a.untold = a.untold[len(group):]
	a.spreading = len(group) > 0
	if !a.spreading {
		return
	}
	for _, w := range group {
		w.signal()
	}
	time.AfterFunc(gapPerWatcher*time.Duration(len(group)), func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.tellNextGroup(a)
	})
}

// wakePlayer shows a player's own move on all of their connections at once.
func (h *hub) wakePlayer(code string, id int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	a := h.audiences[code]
	if a != nil {
		a.wake(id)
	}
}

// dismiss forgets an audience. The hub must be locked.
func (h *hub) dismiss(code string) {
	h.audiences[code].timer.Stop()
	delete(h.audiences, code)
}

// refresh reads a watched room again, after another server has changed it.
func (s *Service) refresh(code string) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	a := s.hub.audiences[code]
	if a == nil {
		return
	}
	a.stale = true
	if a.refreshing {
		return // the refresh that is running will see stale, and read again
	}
	a.refreshing = true
	go func() {
		for s.hub.takeStale(a) {
			_, _ = s.rooms.Get(code) // on a failure, the next tick reads it
		}
	}()
}

// takeStale reports whether a room must be read again. If not, its refresh is over.
func (h *hub) takeStale(a *audience) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	a.refreshing = a.stale
	a.stale = false
	return a.refreshing
}

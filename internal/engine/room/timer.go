package room

import (
	"time"

	"github.com/hangman/hangman/internal/engine/match"
)

// The waits of a room's timer. Only a watched room has one: any other is
// brought up to the present when it is next asked for.
const (
	// storeHeardEvery is how often it is stored who has been heard from.
	storeHeardEvery = Heartbeat / 2
	// leastWait keeps a timer that is overdue from spinning.
	leastWait = 20 * time.Millisecond
	// retryWait is the pause after a tick that the store refused.
	retryWait = time.Second
)

// newAudience returns an audience whose timer is running.
func (s *Service) newAudience(code string) *audience {
	a := &audience{heard: map[int]match.Millis{}}
	a.storeHeardAt = time.Now().Add(storeHeardEvery)
	a.timer = time.AfterFunc(storeHeardEvery, func() { s.tick(code, a) })
	return a
}

// setTimer sets an audience's timer to whatever is due first. The hub must be locked.
func (s *Service) setTimer(a *audience) {
	wait := time.Until(a.storeHeardAt)
	if a.latest != nil {
		due := a.latest.Match.Due(s.upSince.Load())
		if due != 0 {
			wait = min(wait, time.Duration(due-now())*time.Millisecond)
		}
	}
	a.timer.Reset(max(wait, leastWait))
}

// tick runs a watched room's time limits, and stores who has been heard from.
// As it reads the room, it also makes up for a lost notice from another server.
func (s *Service) tick(code string, a *audience) {
	heard := s.hub.takeHeard(a)
	_, err := s.change(code, func(r *Room) (*Room, error) {
		return r.with(r.Match.See(heard, 0, now())).stamped(storeHeardEvery / 2), nil
	})

	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	switch {
	case s.hub.audiences[code] != a: // it was dismissed meanwhile
	case len(a.watchers) == 0 && len(a.heard) == 0:
		s.hub.dismiss(code)
	case err != nil:
		a.timer.Reset(retryWait)
	default:
		s.setTimer(a)
	}
}

func (h *hub) takeHeard(a *audience) map[int]match.Millis {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !time.Now().Before(a.storeHeardAt) {
		a.storeHeardAt = time.Now().Add(storeHeardEvery)
	}
	heard := a.heard
	a.heard = map[int]match.Millis{}
	return heard
}

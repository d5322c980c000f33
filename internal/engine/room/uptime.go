package room

import (
	"context"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
)

const (
	pulseEvery = time.Second
	// A process whose pulse is late by stall was not running, as when a laptop is closed.
	stall match.Millis = 4000
)

// KeepTime lets the service notice when its process has stood still. It returns when ctx ends.
func (s *Service) KeepTime(ctx context.Context) {
	defer s.pulse.Store(0)
	ticks := time.Tick(pulseEvery)
	for {
		s.runningSince()
		s.pulse.Store(now())
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

// runningSince returns since when this server and its store have worked without a break.
func (s *Service) runningSince() match.Millis {
	last := s.pulse.Load()
	if last != 0 && now()-last > stall {
		s.upSince.Store(now())
		s.pulse.Store(now())
	}
	return s.upSince.Load()
}

// stamped returns a copy, and so causes a write, if a clock runs and the last write is a gap ago.
// That write tells how much time was left, should the server stop.
func (r *Room) stamped(gap time.Duration) *Room {
	if r.Match.Deadline == 0 || now()-r.Alive < gap.Milliseconds() {
		return r
	}
	return new(*r)
}

// ticked returns a room's match as time has left it. Its clock stood still from
// the room's last write until now, if the server was down at any time in between.
func (s *Service) ticked(r *Room) *match.Match {
	m, upSince := r.Match.AtLeast(s.options.FirstVersion), s.runningSince()
	if r.Alive < upSince {
		m = m.Resume(now() - r.Alive)
	}
	return m.Tick(now(), upSince)
}

package room

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/spelling"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// Heartbeat is how often a player who is there is noted as such, which renews their lease on the seat.
// A watcher must call [Watcher.Heard] as often.
const Heartbeat = 10 * time.Second

var (
	errNoRoom = refusal.New(protocol.ErrNotFound, "room.not_found")
	errNoSeat = refusal.New(protocol.ErrBadToken, "room.no_seat")
)

// A Seat is one person's way into a room. With no token it is a spectator's.
type Seat struct {
	Code, Token string
	service     *Service
	// trusted, if not 0, is a player who needs no token: one in this process.
	trusted int
	// desk, if set, is a desk whose owner is asking.
	desk string
}

// Seat returns the seat of a token. Nothing is checked until it is used.
func (s *Service) Seat(code, key string) Seat { return Seat{Code: code, Token: key, service: s} }

// Host returns the host's seat without a token, for whoever owns the store.
func (s *Service) Host(code string) Seat { return Seat{Code: code, service: s, trusted: match.HostID} }

// OnDesk returns the host's seat for the owner of a desk, if the room is on it. Nothing is checked until it is used.
func (s *Service) OnDesk(code, desk string) Seat { return Seat{Code: code, service: s, desk: desk} }

// change brings a room up to the present, applies f, deals if need be, and stores the result.
// If f fails, what time alone has changed is stored all the same.
func (s *Service) change(code string, f func(*Room) (*Room, error)) (*Room, error) {
	r, err := s.rooms.Apply(code, func(stored *Room) (*Room, error) {
		if stored == nil {
			return nil, errNoRoom
		}
		if stored.isPractice() {
			if _, err := s.findList(stored.Dealing.List.ID); errors.Is(err, protocol.ErrNotFound) {
				return nil, err
			}
		}
		present, err := s.followClass(s.identified(code, stored))
		if err == nil && present == nil {
			return nil, errNoRoom
		}
		if err == nil {
			present, err = s.catchUp(code, present)
		}
		if err != nil {
			return stored, err
		}
		next, err := f(present)
		if err != nil {
			return present, err
		}
		// Hearing from one player can show that another has been silent for too long.
		next, err = s.settle(code, next.with(next.Match.Tick(now(), s.upSince.Load())))
		if err != nil {
			return present, err
		}
		if next != stored {
			next.Alive = now()
		}
		return next, nil
	})
	if errors.As(err, new(store.Fault)) {
		s.upSince.Store(now()) // nobody can be noted as there while the store is down
	}
	return r, err
}

// catchUp brings a room up to the present.
func (s *Service) catchUp(code string, r *Room) (*Room, error) {
	next := r.with(s.ticked(r))
	if next != r {
		next.Alive = now() // or a change that shares this write would move the clock again
	}
	return s.settle(code, next)
}

// settle files what has ended, and deals a word if one is wanted.
func (s *Service) settle(code string, r *Room) (*Room, error) {
	r, err := s.deal(s.file(code, r.withWordSeen()))
	if err != nil {
		return nil, err
	}
	return s.file(code, r), nil
}

// player returns the id of the seat's player, or 0 for a spectator.
func (seat Seat) player(r *Room) (int, error) {
	switch {
	case seat.trusted != 0:
		return seat.trusted, nil
	case seat.desk != "" && slices.Contains(r.Desks, seat.desk):
		return match.HostID, nil
	case seat.desk != "":
		return 0, errNoSeat
	case seat.Token == "" && r.Match.Locked:
		return 0, match.ErrLocked
	case seat.Token == "":
		return 0, nil
	}
	id := r.Seats[seat.digest(r)]
	if !r.Match.Has(id) {
		return 0, r.whyNoSeat(id)
	}
	return id, nil
}

// A seatChange is a change that the player with an id makes to a room.
type seatChange func(r *Room, id int) (*Room, error)

func unchanged(r *Room, _ int) (*Room, error) { return r, nil }

// notePresence renews the player's lease.
func notePresence(r *Room, id int) (*Room, error) {
	heard := map[int]match.Millis{id: now()}
	return r.with(r.Match.See(heard, Heartbeat.Milliseconds(), now())).stamped(Heartbeat), nil
}

// change checks the seat and applies f. It returns the room that this left, and the seat's player.
func (seat Seat) change(f seatChange) (_ *Room, id int, _ error) {
	r, err := seat.service.change(seat.Code, func(r *Room) (_ *Room, err error) {
		id, err = seat.player(r)
		if err != nil {
			return r, err
		}
		return f(r, id)
	})
	return r, id, err
}

func (seat Seat) viewAfter(f seatChange) (match.View, error) {
	r, id, err := seat.change(f)
	if err != nil {
		return match.View{}, err
	}
	return r.view(seat.Code, id), nil
}

// View returns what the seat may see now. Asking counts as being there.
func (seat Seat) View(context.Context) (match.View, error) { return seat.viewAfter(notePresence) }

// Act stores an action, and returns the view that it left.
func (seat Seat) Act(ctx context.Context, a protocol.Action) (match.View, error) {
	v, err := seat.viewAfter(func(r *Room, id int) (*Room, error) { return seat.service.act(r, id, a) })
	if err == nil {
		seat.service.hub.wakePlayer(seat.Code, v.You.ID)
	}
	if err == nil && a.Type == protocol.ActionRename {
		err = seat.renameInResults(ctx, a.Player)
	}
	return v, err
}

func (s *Service) act(r *Room, id int, a protocol.Action) (*Room, error) {
	action, err := r.prepare(id, a)
	if err != nil {
		return r, err
	}
	dodged, err := s.dodge(r, a)
	if err != nil {
		return r, err
	}
	m, err := dodged.Apply(id, action, now())
	if m == dodged {
		return r, err // a retry or a refusal must not move the word
	}
	return r.with(m), err
}

// prepare adds to an action what the match cannot work out: a secret's alphabet, or a bot's level.
func (r *Room) prepare(id int, a protocol.Action) (action match.Action, err error) {
	action.Action = a
	switch {
	case r.forbids(a.Type):
		return action, r.whyNot(a.Type)
	case a.Type == protocol.ActionSecret && r.Match.MaySet(id):
		action.Secret, err = r.Dealing.typedSecret(hangman.Entry{Word: a.Word, Hint: a.Hint})
		if r.Match.IsSpelling() {
			action.Secret.Keys = spelling.Keys(action.Secret.Alphabet, []hangman.Entry{action.Secret.Entry})
		}
		return action, err
	case a.Type == protocol.ActionAddBot:
		level, err := solver.ParseLevel(a.Level)
		action.Level = string(level)
		return action, refusal.Of(err)
	}
	return action, nil
}

// Invite seats another player in the same room.
func (seat Seat) Invite(j protocol.Join) (Seat, error) { return seat.service.Join(seat.Code, j) }

// Spectator returns a seat in the same room that sees only what is public.
func (seat Seat) Spectator() Seat { return seat.service.Seat(seat.Code, "") }

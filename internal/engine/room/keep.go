package room

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// prepareWrite adds to a room's write all that must be stored, renewed or erased with it.
func (s *Service) prepareWrite(w *store.Write, old, r *Room) *Room {
	if r == nil {
		w.Effects = old.lastEffects(w.Name)
		w.Leaves = old.Dealing.Deck
		return nil
	}
	next := *r
	next.Alive = now()
	w.Effects, next.effects = slices.Clip(r.effects), nil
	if r.Challenge != "" {
		w.Effects = append(w.Effects, r.attempt(w.Name).Amend(r.Challenge))
	}

	// Each write puts off the room's expiry. What goes with the room follows only now and then, so that a move is cheap.
	old = cmp.Or(old, &Room{})
	due := s.options.Keep > 0 && now()-r.Renewed >= s.renewalGap().Milliseconds()
	moved := !slices.Equal(old.Desks, r.Desks)
	if due || moved || old.Dealing.Title != r.Dealing.Title || old.hostIsSeated() != r.hostIsSeated() {
		w.Effects = append(w.Effects, r.card(w.Name).Move(old.Desks, r.Desks, w.Expires)...)
	}
	if r.HasResults && moved {
		w.Effects = append(w.Effects, r.resultsCard().Move(old.Desks, r.Desks, s.resultsExpiry(r))...)
	}
	// Results on a desk have a time of their own, which begins when they get there.
	stayOnDesk := len(old.Desks) > 0 && len(r.Desks) > 0
	if r.HasResults && !stayOnDesk && (due || moved) {
		w.Effects = append(w.Effects, record.RenewRoom(r.ID, s.resultsExpiry(r))...)
	}
	if due {
		next.Renewed = now()
	}
	if r.Dealing.Deck != old.Dealing.Deck {
		w.Swap = s.swapDeck(old.Dealing, r.Dealing)
	}
	next.Dealing.taken = nil
	return &next
}

// swapDeck makes a room's write store its new deck, and free the old one if no other room has that.
func (s *Service) swapDeck(old, next dealing) store.Swap {
	if next.taken == nil {
		return store.Swap{Leaves: old.Deck}
	}
	s.decks.Remember(*next.taken)
	return store.Swap{Leaves: old.Deck, Takes: next.taken.Share()}
}

func (s *Service) renewalGap() time.Duration { return min(time.Hour, s.options.Keep/10) }

// resultsExpiry is when a result that is written now expires. With no desk, that is just after its room.
func (s *Service) resultsExpiry(r *Room) int64 {
	if len(r.Desks) > 0 {
		return store.Expiry(s.options.KeepResults)
	}
	return store.Expiry(s.options.Keep + s.renewalGap())
}

// lastEffects go with the room's deletion.
func (r *Room) lastEffects(code string) []store.Effect {
	effects := slices.Concat(r.card(code).Move(r.Desks, nil, 0), r.resultsCard().Move(r.Desks, nil, 0))
	if r.ID != "" {
		effects = append(effects, record.EraseRoom(r.ID)...)
	}
	if r.Challenge != "" {
		attempt := r.attempt(code)
		attempt.Abandoned = r.Match.Phase != protocol.PhaseOver
		effects = append(effects, attempt.Amend(r.Challenge))
	}
	return effects
}

func (r *Room) card(code string) card.Card {
	return card.Card{
		Kind: card.Room, ID: code, Origin: cmp.Or(r.Origin, r.ID), Title: r.Dealing.Title, Made: r.Made,
		Seated: r.hostIsSeated(),
	}
}

func (r *Room) hostIsSeated() bool {
	return r.Match != nil && r.Match.HostPlays() && !r.Match.Settings.OneScreen
}

func (r *Room) attempt(code string) record.Attempt {
	v := r.Match.View(match.HostID, now())
	return record.Attempt{
		Room: r.ID, Code: code, Number: r.Visitor, Name: v.Names.You,
		Tally: v.Board.Tally, Missed: v.Board.Missed, At: now(), Moved: r.Match.HostLastActed(),
	}
}

// identified gives an id to a room from format 1, and moves its history out of it.
func (s *Service) identified(code string, r *Room) *Room {
	if r.ID != "" {
		return r
	}
	next := r.with(r.Match.HandOverHistory())
	next.ID = token.ID(token.New())
	next.Alive = r.Match.LastActive()
	next.Made = cmp.Or(r.Match.Began, now())
	return s.file(code, next)
}

// Move takes the room off one desk and puts it on another, for its host. Either may be "".
func (seat Seat) Move(from, to string) error {
	_, _, err := seat.change(func(r *Room, id int) (*Room, error) {
		if err := match.CheckHost(id); err != nil {
			return r, err
		}
		desks, changed := card.Moved(r.Desks, from, to)
		if !changed {
			return r, nil
		}
		next := *r
		next.Desks = desks
		return &next, nil
	})
	return err
}

// Enter makes a sealed room the attempt of a challenge's visitor with a number, and returns how that stands.
func (seat Seat) Enter(challenge string, visitor int) (record.Attempt, error) {
	r, _, err := seat.change(func(r *Room, _ int) (*Room, error) {
		if !r.Sealed || r.Challenge != "" && r.Challenge != challenge {
			return r, errNoRoom // the visitor's room has gone, and another has its code
		}
		next := *r
		next.Challenge, next.Visitor = challenge, visitor
		return &next, nil
	})
	if err != nil {
		return record.Attempt{}, err
	}
	return r.attempt(seat.Code), nil
}

// DeleteAttempt deletes the room of an attempt, if it is still there.
func (s *Service) DeleteAttempt(attempt record.Attempt) error {
	err := s.rooms.Delete(attempt.Code, func(r *Room) error {
		if r == nil || r.ID != attempt.Room {
			return errNoRoom
		}
		return nil
	})
	if errors.Is(err, protocol.ErrNotFound) {
		return nil
	}
	return err
}

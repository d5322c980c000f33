package room

import (
	"slices"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/protocol"
)

// minJoinKey is the fewest characters in a join's key, which is as good as the seat's token.
// A shorter one could be guessed, and counts as none.
const minJoinKey = 16

var (
	errRemoved = refusal.New(protocol.ErrBadToken, "room.removed")
	errKeptOut = refusal.New(protocol.ErrForbidden, "room.removed")
)

// Join takes a seat in a room. With the key of an earlier join it returns that one's seat.
func (s *Service) Join(code string, j protocol.Join) (Seat, error) { return s.Seat(code, "").JoinAs(j) }

// JoinAs is [Service.Join] for someone who may hold a token already. If that is the host's, the new seat is too.
func (seat Seat) JoinAs(j protocol.Join) (Seat, error) {
	key := token.For(seat.Code)
	if len(j.Key) >= minJoinKey {
		key = seat.Code + "." + token.From(seat.Code, j.Key)
	}
	var rudeName error // it is no error of the change, which stores the name for the host
	_, err := seat.service.change(seat.Code, func(r *Room) (*Room, error) {
		rudeName = nil
		if r.Class != nil {
			return r, ErrForClass
		}
		if r.Match.Has(r.Seats[token.Digest(key)]) {
			return r, nil
		}
		wasRemoved := func(earlier string) bool { return r.Match.WasRemoved(r.Seats[token.Digest(earlier)]) }
		if slices.ContainsFunc([]string{key, j.Earlier}, wasRemoved) {
			return r, errKeptOut
		}
		m, id, err := r.Match.Join(j, now())
		if err != nil {
			return r, err
		}
		if !r.Match.IsAdmitted(j.Name) {
			rudeName = r.screenNickname(j.Name)
		}
		if rudeName != nil {
			return r.with(r.Match.NoteRefused(j.Name)), nil
		}
		if holder, _ := seat.player(r); holder == match.HostID {
			m = m.ClaimForHost(id, now())
		}
		return r.with(m).withSeat(key, id), nil
	})
	if err == nil {
		err = rudeName
	}
	return seat.service.Seat(seat.Code, key), err
}

// whyNoSeat returns the refusal for a player who is not in the room.
func (r *Room) whyNoSeat(id int) error {
	if r.Match.WasRemoved(id) {
		return errRemoved
	}
	return errNoSeat
}

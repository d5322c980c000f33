package room

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// A Room is a match, who holds its seats, and the words still to come. It is
// never changed in place. Its JSON is a stored format; see [Kind].
type Room struct {
	// ID names the room's results. Unlike its code, it is never used again.
	ID    string       `json:"id,omitempty"`
	Match *match.Match `json:"match"`
	// Seats has a player's id by the digest of the token.
	Seats   map[string]int `json:"seats"`
	Dealing dealing        `json:"dealing"`
	// Sealed leaves the host only a player's moves: someone else chose the word.
	Sealed bool `json:"sealed,omitempty"`
	// Challenge, if set, is the one that this room is an attempt at, and Visitor the attempt's number.
	Challenge string `json:"challenge,omitempty"`
	Visitor   int    `json:"visitor,omitempty"`
	// Class, if set, is the one whose pupils alone may play.
	Class *followedClass `json:"class,omitempty"`

	// Desks hold the room. Origin is its id on another server, if it came from there.
	Desks      []string `json:"desks,omitempty"`
	Origin     string   `json:"origin,omitempty"`
	HasResults bool     `json:"has_results,omitempty"`

	Made match.Millis `json:"made,omitempty"`
	// Alive is when the room was last written, and Renewed when what goes with it was.
	Alive   match.Millis `json:"alive,omitempty"`
	Renewed match.Millis `json:"renewed,omitempty"`

	effects []store.Effect // for its next write
}

// Restore completes a room that was read from the store.
func (r *Room) Restore() error {
	if r.Match == nil {
		return store.ErrDamaged
	}
	return r.Match.Restore()
}

// with returns the room with another state of its match, or the same room for the same state.
func (r *Room) with(m *match.Match) *Room {
	if m == r.Match {
		return r
	}
	next := *r
	next.Match = m
	return &next
}

// withSeat returns the room with a token for a player. Of those who have gone, it knows only the removed ones' tokens.
func (r *Room) withSeat(key string, id int) *Room {
	next := *r
	next.Seats = map[string]int{}
	maps.Copy(next.Seats, r.Seats)
	next.Seats[token.Digest(key)] = id
	maps.DeleteFunc(next.Seats, func(_ string, id int) bool { return !r.Match.Has(id) && !r.Match.WasRemoved(id) })
	return &next
}

func (r *Room) view(code string, id int) match.View {
	v := r.Match.View(id, now())
	v.Code = code
	v.Title = r.Dealing.Title
	v.StrictAccents, v.NativeLetters = r.Dealing.Strict, r.Match.Secret.Alphabet.IsNative()
	v.Lang = cmp.Or(v.Lang, langtag.Parse(r.Dealing.Lang).String())
	keys := r.Match.Secret.Alphabet.Keys()
	if len(keys) > 0 {
		v.RightToLeft = usertext.IsRightToLeft(keys[0])
	}
	v.Actions = slices.DeleteFunc(v.Actions, r.forbids)
	v.ForClass = r.Class != nil
	if id == 0 {
		v.Names.HidePupils()
	}
	return v
}

func (r *Room) forbids(action protocol.ActionType) bool { return r.whyNot(action) != nil }

// whyNot refuses the actions that this kind of room does not have.
func (r *Room) whyNot(action protocol.ActionType) error {
	switch {
	case r.isSitting() && action == protocol.ActionNext:
		return nil
	case r.Sealed && !action.IsMove():
		return errSealed
	case r.Class != nil && (action == protocol.ActionRename || action == protocol.ActionAdmit):
		return errClassNames
	}
	return nil
}

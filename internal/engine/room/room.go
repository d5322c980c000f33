package room

import (
	"errors"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/protocol"
)

// A Room is a match, who holds its seats, and the words still to come. It is
// never changed in place. Its JSON is a stored format.
type Room struct {
	Match *match.Match `json:"match"`
	// Seats has a player's id by the digest of the token.
	Seats map[string]int `json:"seats"`
	Shoe  shoe           `json:"shoe"`
	// Sealed leaves the host only a player's moves: someone else chose the word.
	Sealed bool `json:"sealed,omitempty"`
}

// Restore completes a room that was read from the store.
func (r *Room) Restore() error {
	if r.Match == nil {
		return errors.New("no match")
	}
	return r.Match.Restore()
}

func (r *Room) with(m *match.Match) *Room {
	if m == r.Match {
		return r
	}
	next := *r
	next.Match = m
	return &next
}

// seated returns the room with a token for a player, and none for those who have gone.
func (r *Room) seated(token string, id int) *Room {
	next := *r
	next.Seats = map[string]int{digest(token): id}
	maps.Copy(next.Seats, r.Seats)
	maps.DeleteFunc(next.Seats, func(_ string, id int) bool { return !r.Match.Has(id) })
	return &next
}

func (r *Room) view(code string, id int) protocol.View {
	v := r.Match.View(id, now())
	if v.Code, v.Title = code, r.Shoe.Title; v.Lang == "" {
		v.Lang = r.Shoe.Lang
	}
	if keys := r.Match.Word.Alphabet.Keys(); len(keys) > 0 {
		v.RightToLeft = usertext.IsRightToLeft(keys[0])
	}
	v.Actions = slices.DeleteFunc(v.Actions, r.bars)
	wording.Describe(&v)
	return v
}

func (r *Room) bars(action protocol.ActionType) bool { return r.Sealed && !action.IsMove() }

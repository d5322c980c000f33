// Package desk keeps what people make to share by link: lists, challenges and puzzles.
package desk

import (
	"time"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/room"
)

// A Shelf is the shared things of one server.
type Shelf struct {
	Lists      *room.Owned[List]
	Challenges *room.Owned[Challenge]
	Puzzles    *room.Owned[puzzle.Game]
	rooms      *room.Service
}

// New returns a shelf in the store of a service. Lists and puzzles last for
// keep after their last use, and challenges as long as their games.
func New(rooms *room.Service, keep time.Duration) *Shelf {
	return &Shelf{
		Lists: room.NewOwned[List](rooms, "list", keep), Puzzles: room.NewOwned[puzzle.Game](rooms, "puzzle", keep),
		Challenges: room.NewOwned[Challenge](rooms, "challenge", rooms.Keep()), rooms: rooms,
	}
}

// A Receipt is for something new: the id to share, and the token to keep.
type Receipt struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

func receipt(id, token string, err error) (Receipt, error) { return Receipt{id, token}, err }

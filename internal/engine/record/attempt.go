package record

import (
	"cmp"
	"context"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/store"
)

// Attempts are named by their challenge and then their room. The challenge creates, renews and
// erases them. The visitor's room only amends its own, so the attempt outlasts that room.
var Attempts = store.Owned[Attempt]{Kind: store.Kind{Name: "attempt"}}

// An Attempt is one visitor's game on a challenge. Its JSON is a stored format.
type Attempt struct {
	// Room and Code are the id and the code of the visitor's room.
	Room string `json:"room"`
	Code string `json:"code,omitempty"`
	// Number is its place among the challenge's attempts. Two that began at once may share one.
	Number int           `json:"number"`
	Name   match.Name    `json:"name"`
	Tally  hangman.Tally `json:"tally"`
	Missed []string      `json:"missed"`
	At     match.Millis  `json:"at"`    // its latest change
	Moved  match.Millis  `json:"moved"` // its latest move, or else its start
	// Abandoned says that the room went before the game was over.
	Abandoned bool `json:"abandoned,omitempty"`
}

// Put returns the effect of adding an attempt to a challenge.
func (a Attempt) Put(challenge string, expires int64) store.Effect {
	return Attempts.Put(challenge+"/"+a.Room, a, expires)
}

// Amend returns the effect of bringing an attempt up to date, unless its challenge has gone.
func (a Attempt) Amend(challenge string) store.Effect { return Attempts.Amend(challenge+"/"+a.Room, a) }

// OfChallenge returns a challenge's attempts, the first first.
func OfChallenge(ctx context.Context, db store.Store, challenge string) ([]Attempt, error) {
	attempts, err := values(Attempts.Scan(ctx, db, challenge+"/"))
	slices.SortStableFunc(attempts, func(a, b Attempt) int { return cmp.Compare(a.Number, b.Number) })
	return attempts, err
}

// Package desk keeps what a person owns and shares by link: lists, challenges and puzzles.
package desk

import (
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
)

// The stored formats of what a desk keeps. Each record holds its thing under "thing".
var (
	ListKind      = store.Kind{Name: "list"}
	ChallengeKind = store.Kind{Name: "challenge"}
	PuzzleKind    = store.Kind{Name: "puzzle", Upgrades: []store.Upgrade{store.Member("thing", puzzleToFormat2)}}
)

// puzzleToFormat2 makes each clue a whole entry.
func puzzleToFormat2(game store.Object) (store.Object, error) {
	return game, store.Edit(game, "clues", func(hints map[string]string) (map[string]hangman.Entry, error) {
		entries := map[string]hangman.Entry{}
		for word, hint := range hints {
			entries[word] = hangman.Entry{Word: word, Hint: hint}
		}
		return entries, nil
	})
}

// Options set a desk's bounds.
type Options struct {
	// Keep is how long lists and puzzles last after their last use.
	Keep time.Duration
	// KeepChallenges should be as long as their visitors' rooms last.
	KeepChallenges time.Duration
	Quota          store.Quota
}

// A Desk is the owned things of one server.
type Desk struct {
	Lists      *Owned[List]
	Challenges *Owned[Challenge]
	Puzzles    *Owned[puzzle.Game]
	rooms      *room.Service
}

// New returns the desk in a store. Challenges are played in rooms.
func New(db store.Store, rooms *room.Service, o Options) *Desk {
	return &Desk{
		Lists:      newOwned[List](db, ListKind, o.Keep, o.Quota),
		Challenges: newOwned[Challenge](db, ChallengeKind, o.KeepChallenges, o.Quota),
		Puzzles:    newOwned[puzzle.Game](db, PuzzleKind, o.Keep, o.Quota),
		rooms:      rooms,
	}
}

// Forget drops from memory what has not been used for a while.
func (d *Desk) Forget(idle time.Duration) {
	d.Lists.table.Forget(idle)
	d.Challenges.table.Forget(idle)
	d.Puzzles.table.Forget(idle)
}

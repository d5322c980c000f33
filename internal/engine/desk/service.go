// Package desk keeps what a person owns: lists, worksheets, puzzles and challenges, and the desk
// that holds those, their rooms and their results under one token. There are no accounts.
package desk

import (
	"time"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
)

// listCacheBytes holds the lists that are being practised, which each move of theirs looks at.
const listCacheBytes = 6 << 20

// Options set how long things last. With 0 they stay.
type Options struct {
	// Keep is for lists, worksheets and puzzles, from their last use.
	Keep time.Duration
	// KeepChallenges should be as long as their visitors' rooms last.
	KeepChallenges time.Duration
	// KeepResults is for matches and challenges on a desk, and for classes.
	KeepResults time.Duration
	Quota       store.Quota
}

// A Service keeps the owned things of one server.
type Service struct {
	Lists      *Owned[List]
	Worksheets *Owned[Worksheet]
	Puzzles    *Owned[Puzzle]
	Challenges *Owned[Challenge]
	Classes    *class.Service

	options Options
	db      store.Store
	desks   store.Table[desk]
	rooms   *room.Service
	pauses  pauses
}

// New returns the service of a store. It gives rooms their saved lists, and plays challenges in them.
func New(db store.Store, rooms *room.Service, o Options) *Service {
	s := &Service{options: o, db: db, rooms: rooms}
	s.Lists = newOwned[List](s, ListKind, o.Keep)
	s.Worksheets = newOwned[Worksheet](s, WorksheetKind, o.Keep)
	s.Puzzles = newOwned[Puzzle](s, PuzzleKind, o.Keep)
	s.Challenges = newOwned[Challenge](s, ChallengeKind, o.KeepChallenges)
	s.Challenges.keepOnDesk = max(o.KeepChallenges, o.KeepResults)
	s.Lists.table.CacheBytes = listCacheBytes
	s.Challenges.dependents = attemptEffects
	s.desks = store.Table[desk]{Store: db, Kind: Kind, Quota: o.Quota, Prepare: prepareDesk}
	if longest := max(o.Keep, o.KeepChallenges, o.KeepResults); longest > 0 {
		s.desks.Keep = longest + time.Hour // its use is noted only once an hour
	}
	rooms.UseLists(s.listForRoom)
	s.Classes = class.New(db, rooms, class.Options{Keep: o.KeepResults, Quota: o.Quota, FindList: s.listForRoom})
	return s
}

// Forget drops from memory what has not been used for a while.
func (s *Service) Forget(idle time.Duration) {
	s.Lists.table.Forget(idle)
	s.Worksheets.table.Forget(idle)
	s.Puzzles.table.Forget(idle)
	s.Challenges.table.Forget(idle)
	s.desks.Forget(idle)
	s.Classes.Forget(idle)
}

// Package class keeps a teacher's classes: the pupils, their assignments, and who knows which word.
//
// A class's own record is small, and holds no result. Rooms put each result in its pupil's inbox, as
// an effect of the move that made it. Whoever next reads about that pupil enters it in their diary.
package class

import (
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
)

// diaryCacheBytes holds the diaries of two classes at the end of a school year.
const diaryCacheBytes = 8 << 20

// Options set a service's bounds, and say where saved lists are.
type Options struct {
	// Keep is how long an unused class lasts. With 0 it stays.
	Keep     time.Duration
	Quota    store.Quota
	FindList func(id string) (room.List, error)
}

// A Service keeps the classes of one store.
type Service struct {
	options Options
	db      store.Store
	classes store.Table[Class]
	diaries store.Table[diary]
	rooms   *room.Service
}

// New returns the service of a store. It gives rooms their classes, and has pupils practise in them.
func New(db store.Store, rooms *room.Service, o Options) *Service {
	s := &Service{options: o, db: db, rooms: rooms}
	s.classes = store.Table[Class]{Store: db, Kind: Kind, Keep: o.Keep, Quota: o.Quota, Prepare: prepareClass}
	s.diaries = store.Table[diary]{
		Store: db, Kind: diaryKind, Quota: o.Quota, Prepare: prepareDiary, CacheBytes: diaryCacheBytes,
	}
	rooms.UseClasses(s.rosterOf)
	return s
}

// Forget drops from memory what has not been used for a while.
func (s *Service) Forget(idle time.Duration) {
	s.classes.Forget(idle)
	s.diaries.Forget(idle)
}

func now() match.Millis { return time.Now().UnixMilli() }

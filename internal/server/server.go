// Package server puts the engine, its limits, the API and the pages together on one store.
package server

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/game"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/server/api"
	"github.com/hangman/hangman/internal/server/health"
	"github.com/hangman/hangman/internal/server/limits"
	"github.com/hangman/hangman/internal/server/web"
	"github.com/hangman/hangman/internal/store"
)

// Options configure a server.
type Options struct {
	api.Addresses
	Log *slog.Logger
	// Keep is how long idle games, rooms and challenges last, and KeepLists how long unused lists and puzzles do.
	Keep, KeepLists time.Duration
	// KeepResults is how long results last on a desk.
	KeepResults time.Duration
	// LinkReplaced, if set, is told the new token of each desk whose link is replaced.
	LinkReplaced func(desk.Receipt)
	// RateLimit is the requests a second for one token. 0 turns every rate limit off.
	RateLimit float64
	// MaxRecords bounds the rooms, and each other kind of stored thing.
	MaxRecords int
	// MaxStorage bounds the megabytes of all that is stored. With 0 there is no bound.
	MaxStorage     int
	MaxConnections int
}

// A Server answers every request. One that lasts also needs [Server.Run].
type Server struct {
	api   *api.Server
	db    store.Store
	decks *deckstore.Store
	quota *limits.Quota
	keep  time.Duration
}

// New returns the server of a store.
func New(db store.Store, o Options) *Server {
	quota := limits.NewQuota(o.MaxRecords, limits.NewSpace(o.MaxStorage, db.Size))
	decks := deckstore.New(db)
	rooms := room.New(db, decks, room.Options{
		Keep: o.Keep, KeepResults: o.KeepResults, Quota: quota, Thinking: limits.OneAtATime(0),
		// Clients may have seen later versions than a restored backup holds, and would drop its views.
		FirstVersion: time.Now().UnixMicro(),
	})
	desks := desk.New(db, rooms, desk.Options{
		Keep: o.KeepLists, KeepChallenges: o.Keep, KeepResults: o.KeepResults, Quota: quota,
	})
	connections := limits.NewConnections(o.MaxConnections)
	handler := api.New(api.Options{
		Addresses:    o.Addresses,
		Log:          o.Log,
		Rooms:        rooms,
		Games:        game.New(db, decks, o.Keep, quota),
		Desks:        desks,
		LinkReplaced: o.LinkReplaced,
		Rates:        limits.NewRates(o.RateLimit),
		Connections:  connections,
		Probe:        health.NewProbe(db),
		Metrics: health.NewMetrics(map[string]func() int{
			"connections": connections.Open,
			"rooms":       func() int { return quota.Used(room.Kind.Name) },
			"games":       func() int { return quota.Used(game.Kind.Name) },
		}),
	})
	web.Register(handler.Mux(), web.Options{
		Base: handler.Base, Nearby: o.Nearby != nil,
		KeepGames: o.Keep, KeepLists: o.KeepLists, KeepResults: o.KeepResults,
	})
	return &Server{api: handler, db: db, decks: decks, quota: quota, keep: o.Keep}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.api.ServeHTTP(w, r) }

// ClaimDesk is [desk.Service.Claim].
func (s *Server) ClaimDesk(earlier string) (desk.Receipt, error) { return s.api.Desks.Claim(earlier) }

// Close ends the live connections, whose clients then look for another server.
func (s *Server) Close() { s.api.Close() }

// Run keeps time, follows other servers' changes and sweeps what has expired, until ctx ends.
func (s *Server) Run(ctx context.Context) {
	var background sync.WaitGroup
	defer background.Wait()
	background.Go(func() { s.api.Rooms.Listen(ctx) })
	background.Go(func() { s.api.Rooms.KeepTime(ctx) })
	background.Go(func() {
		if err := s.api.Desks.UpgradeChallenges(ctx); err != nil && ctx.Err() == nil {
			s.api.Log.Warn("a challenge will be upgraded when it is next used", "error", err)
		}
	})

	period := time.Minute
	if s.keep > 0 {
		period = min(period, max(time.Second, s.keep))
	}
	ticks := time.Tick(period)
	for {
		s.sweep(ctx)
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

// sweep frees the memory and the records that are no longer used, and counts the rest afresh.
func (s *Server) sweep(ctx context.Context) {
	s.api.Rooms.Forget(time.Minute)
	s.api.Games.Forget(time.Minute)
	s.api.Desks.Forget(time.Minute)
	s.decks.Forget()
	counts, err := s.db.Sweep(ctx)
	if err == nil {
		s.quota.Recount(counts)
		s.quota.Measure()
	}
}

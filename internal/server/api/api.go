// Package api serves rooms and games over HTTP and WebSockets.
package api

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/VictoriaMetrics/metrics"
	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

// Limits of a request's body, in bytes.
const (
	maxBody   = 16 << 10
	maxUpload = 4 << 20
)

const prefix = "/api/v1"

// Options configure a server.
type Options struct {
	Log *slog.Logger
	// RateLimit is the requests a second for one token. 0 turns every rate limit off.
	RateLimit      float64
	MaxConnections int
	TrustedProxies []netip.Prefix
	// PublicURL is the address in links. By default it is the one that the request used.
	PublicURL string
	// LANURL replaces that for a request from this computer, whose own address phones cannot use.
	LANURL string
	Shelf  *desk.Shelf
}

// A Server is the HTTP handler of the API.
type Server struct {
	Options
	rooms   *room.Service
	mux     *http.ServeMux
	api     huma.API
	origins *http.CrossOriginProtection
	limits  limits
	metrics *metrics.Set
	routes  sync.Map // route → *routeMetrics

	connections atomic.Int64
	live        sync.WaitGroup
	stopping    context.Context
	stop        context.CancelFunc
}

// New returns the handler for a service.
func New(rooms *room.Service, o Options) *Server {
	s := &Server{Options: o, rooms: rooms, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(), limits: newLimits(o.RateLimit)}
	s.stopping, s.stop = context.WithCancel(context.Background())
	if o.PublicURL != "" {
		_ = s.origins.AddTrustedOrigin(o.PublicURL) // without it, the origin must be the host
	}
	s.api = humago.New(s.mux, describe())
	s.addGames()
	s.addRooms()
	s.addLists()
	s.addReports()
	s.addChallenges()
	s.addPuzzles()
	s.addHealth()
	openReplies(s.api.OpenAPI())
	s.mux.HandleFunc("/api/", s.unknown)
	return s
}

// Mux is where pages may be added. They get the same limits, headers and logs.
func (s *Server) Mux() *http.ServeMux { return s.mux }

// Close ends the live connections, whose clients then look for another server.
func (s *Server) Close() {
	s.stop()
	s.live.Wait()
}

// unknown answers what no route takes.
func (s *Server) unknown(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
		if _, route := s.mux.Handler(&http.Request{Method: method, URL: r.URL, Host: r.Host}); strings.HasPrefix(route, method+" /api/") {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		writeProblem(w, newProblem(0, protocol.ErrNotFound, "there is no such route; see "+prefix+"/openapi.json"))
		return
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	writeProblem(w, newProblem(http.StatusMethodNotAllowed, protocol.ErrInvalid, "this route takes "+strings.Join(allowed, " or ")))
}

// Package api serves the engine over HTTP and WebSockets. It is the edge at
// which a view or an error is put into the language of the request.
package api

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/game"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/server/health"
	"github.com/hangman/hangman/internal/server/limits"
	"github.com/hangman/hangman/protocol"
)

// Limits of a request's body, in bytes.
const (
	maxBody   = 16 << 10
	maxUpload = 4 << 20
)

const prefix = "/api/v1"

// Options are what the API serves, and what guards it.
type Options struct {
	Addresses
	Log *slog.Logger

	Rooms *room.Service
	Games *game.Service
	Desks *desk.Service
	// LinkReplaced, if set, is told the new token of each desk whose link is replaced.
	LinkReplaced func(desk.Receipt)

	Rates       *limits.Rates
	Connections *limits.Connections

	Probe   *health.Probe
	Metrics *health.Metrics
}

// A Server is the HTTP handler of the API.
type Server struct {
	Options
	mux     *http.ServeMux
	api     huma.API
	origins *http.CrossOriginProtection
	policy  string
	lanes   lanes
	bodies  *limits.Budget

	live     sync.WaitGroup // the live connections
	stopping context.Context
	stop     context.CancelFunc
}

// New returns the handler.
func New(o Options) *Server {
	s := &Server{Options: o, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection()}
	s.stopping, s.stop = context.WithCancel(context.Background())
	s.lanes, s.bodies = newLanes(), limits.NewBudget(heldBodies)
	s.policy = contentPolicy(o.AllowedOrigins)
	for _, origin := range o.trustedOrigins() {
		_ = s.origins.AddTrustedOrigin(origin) // the command has checked it
	}
	s.api = humago.New(s.mux, newConfig())
	s.addGames()
	s.addRooms()
	s.addLive()
	s.addLists()
	s.addCards()
	s.addMedia()
	s.addReports()
	s.addChallenges()
	s.addDaily()
	s.addPuzzles()
	s.addWorksheets()
	s.addDesks()
	s.addClasses()
	s.addClassResults()
	s.addPupils()
	s.addExports()
	openReplies(s.api.OpenAPI())
	s.mux.Handle("GET /metrics", s.Metrics)
	s.mux.HandleFunc("GET /healthz", s.checkHealth)
	s.mux.HandleFunc("GET /addresses", s.listAddresses)
	s.mux.HandleFunc("POST /addresses", s.chooseAddress)
	s.mux.HandleFunc("/api/", s.unknown)
	return s
}

// Mux is where pages may be added. They get the same limits, headers and logs.
func (s *Server) Mux() *http.ServeMux { return s.mux }

// Close ends the live connections.
func (s *Server) Close() {
	s.stop()
	s.live.Wait()
}

func (s *Server) checkHealth(w http.ResponseWriter, r *http.Request) {
	if err := s.Probe.Check(); err != nil {
		writeProblem(w, s.refuse(callOf(r.Context()), err))
		return
	}
	fmt.Fprintln(w, "ok")
}

// unknown answers what no route takes.
func (s *Server) unknown(w http.ResponseWriter, r *http.Request) {
	locale := localeOf(r.Context())
	allowed := s.methodsFor(r)
	if allowed == nil {
		detail := locale.Text("request.no_route", "document", prefix+"/openapi.json")
		writeProblem(w, newProblem(http.StatusNotFound, protocol.ErrNotFound, detail))
		return
	}
	var methods any = allowed[0]
	for _, method := range allowed[1:] {
		methods = message.New("phrase.or", "others", methods, "last", method)
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	detail := locale.Text("request.wrong_method", "methods", methods)
	writeProblem(w, newProblem(http.StatusMethodNotAllowed, protocol.ErrInvalid, detail))
}

// methodsFor returns the methods that some route takes at a request's path.
func (s *Server) methodsFor(r *http.Request) (allowed []string) {
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
		_, route := s.mux.Handler(&http.Request{Method: method, URL: r.URL, Host: r.Host})
		if strings.HasPrefix(route, method+" /api/") {
			allowed = append(allowed, method)
		}
	}
	return allowed
}

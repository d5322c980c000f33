package api

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// A call is one request: who makes it, and how it was answered.
type call struct {
	http.ResponseWriter
	request *http.Request
	token   string
	address netip.Prefix
	locale  *message.Locale
	status  int
	server  *Server
	// overBudget is why the body was not taken, if that was for want of memory.
	overBudget error
	turn       turn
}

type callKey struct{}

func callOf(ctx context.Context) *call             { return ctx.Value(callKey{}).(*call) }
func tokenOf(ctx context.Context) string           { return callOf(ctx).token }
func localeOf(ctx context.Context) *message.Locale { return callOf(ctx).locale }

func (c *call) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c *call) WriteHeader(status int) {
	c.status = status
	c.endTurn() // a caller who reads slowly holds up nobody
	switch status {
	case http.StatusUnauthorized:
		c.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		c.Header().Set("Retry-After", "1")
	}
	c.ResponseWriter.WriteHeader(status)
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	start := time.Now()
	c := &call{ResponseWriter: w, server: s, token: bearerToken(r), address: s.address(r), status: http.StatusOK}
	defer c.endTurn()
	c.locale = message.Accepted(r.Header.Get("Accept-Language"))
	r = r.WithContext(context.WithValue(r.Context(), callKey{}, c))
	c.request = r
	r.Header.Set("Content-Type", "application/json") // whatever curl calls it
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "same-origin")
	w.Header().Set("Content-Security-Policy", s.policy+s.socketPolicy(r))
	if s.shareWithOrigin(w, r) {
		return
	}
	if err := s.admit(c); err != nil {
		writeProblem(c, s.refuse(c, err))
	} else {
		s.mux.ServeHTTP(c, r)
	}
	s.record(c, time.Since(start))
}

func bearerToken(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (s *Server) admit(c *call) error {
	switch {
	case s.origins.Check(c.request) != nil:
		return refusal.New(protocol.ErrForbidden, "request.other_site")
	case c.request.ContentLength > maxBodyOf(c.request):
		return refusal.New(protocol.ErrTooLarge, "request.over_megabytes", "most", maxBodyOf(c.request)>>20)
	}
	return s.Rates.Request(c.token, c.address)
}

// record never logs a path or a body: a game's name could be its word.
func (s *Server) record(c *call, took time.Duration) {
	route := cmp.Or(c.request.Pattern, "none")
	s.Metrics.Measure(route, c.status, took)
	level := slog.LevelDebug
	if c.status == http.StatusCreated || c.status == http.StatusNoContent {
		level = slog.LevelInfo
	}
	s.Log.LogAttrs(context.Background(), level, "request",
		slog.String("route", route), slog.Int("status", c.status), slog.Duration("took", took))
}

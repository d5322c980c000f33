package api

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/hangman/hangman/protocol"
)

const contentPolicy = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// A call is one request: who makes it, and how it was answered.
type call struct {
	http.ResponseWriter
	request *http.Request
	token   string
	address netip.Prefix
	status  int
}

type callKey struct{}

func callOf(ctx context.Context) *call { return ctx.Value(callKey{}).(*call) }

func (c *call) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c *call) WriteHeader(status int) {
	if c.status = status; status == http.StatusUnauthorized {
		c.Header().Set("WWW-Authenticate", "Bearer")
	} else if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		c.Header().Set("Retry-After", "1")
	}
	c.ResponseWriter.WriteHeader(status)
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	start, c := time.Now(), &call{ResponseWriter: w, address: s.address(r), status: http.StatusOK}
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.token = strings.TrimSpace(token)
	}
	r = r.WithContext(context.WithValue(r.Context(), callKey{}, c))
	c.request = r
	r.Header.Set("Content-Type", "application/json") // whatever curl calls it
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "same-origin")
	w.Header().Set("Content-Security-Policy", contentPolicy)
	if err := s.admit(c); err != nil {
		writeProblem(c, s.refuse(c, err))
	} else {
		s.mux.ServeHTTP(c, r)
	}
	s.record(c, time.Since(start))
}

func (s *Server) admit(c *call) error {
	switch {
	case s.origins.Check(c.request) != nil:
		return protocol.ErrForbidden.Errorf("pages of other sites may not use this server")
	case c.request.ContentLength > maxUpload:
		return protocol.ErrTooLarge.Errorf("the request is larger than the limit of %d MB", maxUpload>>20)
	}
	return s.limits.request(c)
}

// record never logs a path or a body: a game's name could be its word.
func (s *Server) record(c *call, took time.Duration) {
	route := cmp.Or(c.request.Pattern, "none")
	s.measure(route, c.status, took)
	level := slog.LevelDebug
	if c.status == http.StatusCreated || c.status == http.StatusNoContent {
		level = slog.LevelInfo
	}
	s.Log.LogAttrs(context.Background(), level, "request", slog.String("route", route), slog.Int("status", c.status), slog.Duration("took", took))
}

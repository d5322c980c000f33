package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// statuses has the HTTP status of each code. A code that is missing here has 422.
var statuses = map[protocol.Code]int{
	protocol.ErrNotYourTurn: http.StatusConflict,
	protocol.ErrRoundOver:   http.StatusConflict,
	protocol.ErrNotNow:      http.StatusConflict,
	protocol.ErrTaken:       http.StatusConflict,
	protocol.ErrFull:        http.StatusConflict,
	protocol.ErrStale:       http.StatusPreconditionFailed,
	protocol.ErrForbidden:   http.StatusForbidden,
	protocol.ErrLocked:      http.StatusForbidden,
	protocol.ErrBadToken:    http.StatusUnauthorized,
	protocol.ErrNotFound:    http.StatusNotFound,
	protocol.ErrTooLarge:    http.StatusRequestEntityTooLarge,
	protocol.ErrTooFast:     http.StatusTooManyRequests,
	protocol.ErrUnavailable: http.StatusServiceUnavailable,
	protocol.ErrInternal:    http.StatusInternalServerError,
}

const problemType = "application/problem+json"

// statusHungUp is how logs and metrics count a request whose caller has gone, as proxies do.
const statusHungUp = 499

// A problem is an error as huma sends it.
type problem protocol.Error

func (p *problem) Error() string             { return p.Detail }
func (p *problem) GetStatus() int            { return p.Status }
func (p *problem) ContentType(string) string { return problemType }

func newProblem(status int, code protocol.Code, detail string) *problem {
	return &problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

// refuse turns any error into a reply in the caller's language, and logs those that are the server's own.
func (s *Server) refuse(c *call, err error) *problem {
	if errors.Is(err, protocol.ErrNotFound) || errors.Is(err, protocol.ErrBadToken) {
		err = cmp.Or(s.Rates.WrongCode(c.address), err)
	}
	if errors.Is(err, context.Canceled) && c.request.Context().Err() != nil {
		return newProblem(statusHungUp, protocol.ErrInvalid, c.locale.Text("request.cut_short"))
	}
	code, refused := refusal.Code(err)
	if !refused {
		s.Log.Error("request failed", "route", c.request.Pattern, "error", err)
		code, err = admitFailure(err)
	}
	return newProblem(cmp.Or(statuses[code], http.StatusUnprocessableEntity), code, c.locale.Render(err))
}

// admitFailure returns as much of the server's own failure as a caller may know.
func admitFailure(err error) (protocol.Code, error) {
	switch {
	case errors.As(err, new(store.Fault)):
		return protocol.ErrUnavailable, message.Error("request.cannot_save")
	case errors.As(err, new(store.Unreadable)):
		return protocol.ErrInternal, err
	}
	return protocol.ErrInternal, message.Error("request.failed")
}

func writeProblem(w http.ResponseWriter, p *problem) {
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // it fails only if the client has gone
}

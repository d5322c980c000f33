package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// statuses has those of the codes that are not 422.
var statuses = map[protocol.Code]int{
	protocol.ErrNotYourTurn: http.StatusConflict,
	protocol.ErrRoundOver:   http.StatusConflict,
	protocol.ErrNotNow:      http.StatusConflict,
	protocol.ErrTaken:       http.StatusConflict,
	protocol.ErrFull:        http.StatusConflict,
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

// A problem is an error as huma sends it.
type problem protocol.Error

func (p *problem) Error() string             { return p.Detail }
func (p *problem) GetStatus() int            { return p.Status }
func (p *problem) ContentType(string) string { return problemType }

func newProblem(status int, code protocol.Code, detail string) *problem {
	status = cmp.Or(status, statuses[code], http.StatusUnprocessableEntity)
	return &problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

// useProblems gives huma's own errors our form. They name the field, but never repeat its value.
var useProblems = sync.OnceFunc(func() {
	huma.NewError = func(status int, detail string, causes ...error) huma.StatusError {
		for _, cause := range causes[:min(len(causes), 3)] {
			if d, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
				detail += "; " + d.Location + ": " + d.Message
			}
		}
		if status == http.StatusRequestEntityTooLarge {
			return newProblem(status, protocol.ErrTooLarge, detail)
		}
		return newProblem(status, protocol.ErrInvalid, detail)
	}
})

// refuse turns any error into a reply, and logs those that are the server's.
func (s *Server) refuse(c *call, err error) *problem {
	if errors.Is(err, protocol.ErrNotFound) || errors.Is(err, protocol.ErrBadToken) {
		err = cmp.Or(s.limits.missed(c), err)
	}
	if refusal, ok := errors.AsType[*protocol.Error](err); ok {
		return newProblem(0, refusal.Code, refusal.Detail)
	}
	s.Log.Error("request failed", "route", c.request.Pattern, "error", err)
	switch {
	case errors.As(err, new(store.Fault)):
		return newProblem(0, protocol.ErrUnavailable, "the server cannot save just now; send this again in a moment")
	case errors.As(err, new(store.Unreadable)):
		return newProblem(0, protocol.ErrInternal, err.Error())
	}
	return newProblem(0, protocol.ErrInternal, "the server failed; its log has the cause")
}

func writeProblem(w http.ResponseWriter, p *problem) {
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // the client has gone
}

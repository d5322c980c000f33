package api

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
)

// An endpoint describes one operation.
type endpoint struct {
	id, route, summary string
	// creates answers with 201.
	creates bool
	// upload takes a large body.
	upload bool
	// maxBody, if set, allows a body that is larger than usual, but needs no turn.
	maxBody int64
	// open needs no token.
	open bool
	// adjust, if set, has the last word on the operation.
	adjust func(*huma.Operation)
}

// A handler answers the requests of one operation.
type handler[In, Out any] func(context.Context, *In) (Out, error)

// A body is a request or a reply that is only JSON.
type body[T any] struct{ Body T }

type idPath struct {
	ID string `path:"id"`
}

type idBody[T any] struct {
	ID   string `path:"id"`
	Body T
}

// handle adds an operation whose reply is JSON.
func handle[In, Out any](s *Server, e endpoint, h handler[In, Out]) {
	register(s, e, func(ctx context.Context, in *In) (*body[Out], error) {
		out, err := h(ctx, in)
		return &body[Out]{out}, err
	})
}

// handleEmpty adds an operation whose reply has no body.
func handleEmpty[In any](s *Server, e endpoint, h func(context.Context, *In) error) {
	register(s, e, func(ctx context.Context, in *In) (*struct{}, error) { return nil, h(ctx, in) })
}

func register[In, Out any](s *Server, e endpoint, h handler[In, *Out]) {
	method, path, _ := strings.Cut(e.route, " ")
	op := huma.Operation{
		OperationID: e.id, Method: method, Path: prefix + path, Summary: e.summary,
		MaxBodyBytes: cmp.Or(e.maxBody, maxBody),
	}
	if e.creates {
		op.DefaultStatus = http.StatusCreated
	}
	if e.upload {
		op.MaxBodyBytes = maxUpload
		op.BodyReadTimeout = time.Minute
		op.Middlewares = huma.Middlewares{s.holdBody, s.weighBody}
	}
	if !e.open {
		op.Security = []map[string][]string{{"token": {}}}
	}
	if e.adjust != nil {
		e.adjust(&op)
	}
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := h(ctx, in)
		if err != nil {
			return nil, s.refuse(callOf(ctx), err)
		}
		if !e.open {
			s.Rates.Prove(tokenOf(ctx))
		}
		return out, nil
	})
}

// storing wraps a handler that stores something new, which an address may do only so often.
func storing[In, Out any](s *Server, h handler[In, Out]) handler[In, Out] {
	return func(ctx context.Context, in *In) (none Out, err error) {
		if err := s.Rates.Create(callOf(ctx).address); err != nil {
			return none, err
		}
		return h(ctx, in)
	}
}

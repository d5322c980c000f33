package api

import (
	"context"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
)

// An endpoint describes one operation.
type endpoint struct {
	id, route, summary string
	status             int
	upload, open       bool // it takes a large body; it needs no token
}

type reply[T any] struct{ Body T }

// handle adds an operation whose reply is a JSON body.
func handle[In, Out any](s *Server, e endpoint, f func(context.Context, *In) (Out, error)) {
	register(s, e, func(ctx context.Context, in *In) (*reply[Out], error) {
		out, err := f(ctx, in)
		return &reply[Out]{out}, err
	})
}

func register[In, Out any](s *Server, e endpoint, f func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(e.route, " ")
	op := huma.Operation{OperationID: e.id, Method: method, Path: prefix + path, Summary: e.summary, DefaultStatus: e.status, MaxBodyBytes: maxBody}
	if e.upload {
		op.MaxBodyBytes, op.BodyReadTimeout = maxUpload, time.Minute
	}
	if !e.open {
		op.Security = []map[string][]string{{"token": {}}}
	}
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := f(ctx, in)
		if err != nil {
			return nil, s.refuse(callOf(ctx), err)
		}
		return out, nil
	})
}

type idPath struct {
	ID string `path:"id"`
}

type idBody[T any] struct {
	ID   string `path:"id"`
	Body T
}

// creating wraps a handler that stores something new.
func creating[In, Out any](s *Server, f func(context.Context, *In) (Out, error)) func(context.Context, *In) (Out, error) {
	return func(ctx context.Context, in *In) (out Out, err error) {
		if err := s.limits.create(callOf(ctx)); err != nil {
			return out, err
		}
		return f(ctx, in)
	}
}

// costly wraps a handler that may work for seconds. Such requests take turns, and an address has only a share of them.
func costly[In, Out any](s *Server, f func(context.Context, In) (Out, error)) func(context.Context, *struct{ Body In }) (Out, error) {
	return func(ctx context.Context, in *struct{ Body In }) (out Out, err error) {
		work := func() (err error) { out, err = f(ctx, in.Body); return err }
		err = s.rooms.Heavy(func() error { return s.limits.work(callOf(ctx), work) })
		return out, err
	}
}

func deleter(s *Server, id, route, summary string, remove func(ctx context.Context, id, token string) error) {
	register(s, endpoint{id: id, route: "DELETE " + route, summary: summary},
		func(ctx context.Context, in *idPath) (*struct{}, error) {
			return nil, remove(ctx, in.ID, callOf(ctx).token)
		})
}

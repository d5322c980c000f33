package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

type roomPath struct {
	Code string `path:"code" maxLength:"32" pattern:"^[A-Za-z0-9 -]+$"`
}

type roomBody[T any] struct {
	Code string `path:"code" maxLength:"32" pattern:"^[A-Za-z0-9 -]+$"`
	Body T
}

func (s *Server) seat(ctx context.Context, code string) room.Seat {
	return s.rooms.Seat(room.Code(code), callOf(ctx).token)
}

func (s *Server) addRooms() {
	handle(s, endpoint{id: "create-room", route: "POST /rooms", summary: "Open a room, as its host", status: http.StatusCreated, upload: true, open: true},
		creating(s, func(ctx context.Context, in *struct{ Body *protocol.Setup }) (protocol.Ticket, error) {
			setup := cmp.Or(in.Body, &protocol.Setup{})
			if err := s.Shelf.Resolve(&setup.Words); err != nil {
				return protocol.Ticket{}, err
			}
			seat, err := s.rooms.Create(*setup)
			return s.ticket(ctx, seat, err)
		}))
	handle(s, endpoint{id: "join", route: "POST /rooms/{code}/players", summary: "Take a seat", status: http.StatusCreated, open: true},
		func(ctx context.Context, in *roomBody[protocol.Join]) (protocol.Ticket, error) {
			if err := s.limits.lookUp(callOf(ctx)); err != nil {
				return protocol.Ticket{}, err
			}
			seat, err := s.rooms.Join(room.Code(in.Code), in.Body)
			return s.ticket(ctx, seat, err)
		})
	handle(s, endpoint{id: "get-room", route: "GET /rooms/{code}", summary: "Get your view, or with no token a spectator's", open: true},
		func(ctx context.Context, in *roomPath) (protocol.View, error) {
			if err := s.mayLook(callOf(ctx), callOf(ctx).token); err != nil {
				return protocol.View{}, err
			}
			return s.seat(ctx, in.Code).View(ctx)
		})
	handle(s, endpoint{id: "act", route: "POST /rooms/{code}/actions", summary: "Make a move, or take one of the host's actions"},
		func(ctx context.Context, in *roomBody[protocol.Action]) (protocol.View, error) {
			return s.seat(ctx, in.Code).Act(ctx, in.Body)
		})
	handle(s, endpoint{id: "review", route: "GET /rooms/{code}/review", summary: "Judge each guess of the word that has just ended"},
		func(ctx context.Context, in *roomPath) (protocol.Review, error) {
			return s.seat(ctx, in.Code).Review(ctx)
		})
	handle(s, endpoint{id: "configure", route: "PUT /rooms/{code}/setup", summary: "Change the settings or the words between matches", upload: true},
		creating(s, func(ctx context.Context, in *roomBody[protocol.Setup]) (protocol.View, error) {
			if err := s.Shelf.Resolve(&in.Body.Words); err != nil {
				return protocol.View{}, err
			}
			return s.seat(ctx, in.Code).Configure(in.Body)
		}))
	register(s, endpoint{id: "delete-room", route: "DELETE /rooms/{code}", summary: "Close a room for good"},
		func(ctx context.Context, in *roomPath) (*struct{}, error) {
			return nil, s.seat(ctx, in.Code).Delete(ctx)
		})
	s.addLive()
}

func (s *Server) mayLook(c *call, token string) error {
	if token != "" {
		return nil
	}
	return s.limits.lookUp(c)
}

func (s *Server) ticket(ctx context.Context, seat room.Seat, err error) (protocol.Ticket, error) {
	if err != nil {
		return protocol.Ticket{}, err
	}
	view, err := seat.View(ctx)
	return protocol.Ticket{Code: seat.Code, Token: seat.Token, Link: s.Base(callOf(ctx).request) + "/r/" + seat.Code, View: view}, err
}

package api

import (
	"cmp"
	"context"
	"errors"

	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/match"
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

func (s *Server) addRooms() {
	handle(s, endpoint{
		id: "create-room", route: "POST /rooms", summary: "Open a room, as its host",
		creates: true, upload: true, open: true,
	}, storing(s, keyed(s, s.createRoom)))
	handle(s, endpoint{
		id: "join", route: "POST /rooms/{code}/players", summary: "Take a seat", creates: true, open: true,
		adjust: func(op *huma.Operation) { op.Middlewares = huma.Middlewares{sparePupilsAName} },
	}, s.join)
	handle(s, endpoint{
		id: "get-room", route: "GET /rooms/{code}", summary: "Get your view, or with no token a spectator's", open: true,
	}, keyed(s, s.getRoom))
	handle(s, endpoint{
		id: "act", route: "POST /rooms/{code}/actions", summary: "Make a move, or take one of the host's actions",
	}, keyed(s, s.act))
	handle(s, endpoint{
		id: "review", route: "GET /rooms/{code}/review", summary: "Judge each guess of the word that has just ended",
	}, keyed(s, s.review))
	handle(s, endpoint{
		id: "configure", route: "PUT /rooms/{code}/setup", summary: "Change the settings or the words between matches",
		upload: true,
	}, storing(s, keyed(s, s.configure)))
	handleEmpty(s, endpoint{
		id: "delete-room", route: "DELETE /rooms/{code}", summary: "Close a room for good",
	}, keyedEmpty(s, s.deleteRoom))
}

func (s *Server) createRoom(ctx context.Context, key desk.Key, in *body[*protocol.Setup]) (protocol.Ticket, error) {
	setup := *cmp.Or(in.Body, &protocol.Setup{})
	seat, err := withWords(ctx, s, setup.Words, func(ctx context.Context) (room.Seat, error) {
		place := card.Place{Desk: key.Desk}
		if setup.Class == "" {
			return s.Rooms.CreateAt(ctx, setup, place)
		}
		c, err := s.Desks.Classes.Open(setup.Class, key)
		if err != nil {
			return room.Seat{}, err
		}
		return s.Rooms.CreateFor(ctx, c.Roster(), setup, place)
	})
	if err != nil {
		return protocol.Ticket{}, err
	}
	return s.ticket(ctx, seat)
}

// withWords runs work that sets a room's words. Only those that came with the request need a turn.
func withWords[Out any](
	ctx context.Context, s *Server, words protocol.Words, work func(context.Context) (Out, error),
) (Out, error) {
	if words.File == nil && words.Entries == nil {
		return work(ctx)
	}
	return readInTurn(ctx, s, words.File, work)
}

type joinRequest struct {
	Code string `path:"code" maxLength:"32" pattern:"^[A-Za-z0-9 -]+$"`
	Key  string `header:"Idempotency-Key" maxLength:"200" doc:"A random secret of at least 16 characters. A join that is sent again with it gets the same seat"`
	Body protocol.Join
}

func (s *Server) join(ctx context.Context, in *joinRequest) (protocol.Ticket, error) {
	if err := s.Rates.LookUp(callOf(ctx).address); err != nil {
		return protocol.Ticket{}, err
	}
	seat, err := s.takeSeat(ctx, in)
	if err != nil {
		return protocol.Ticket{}, err
	}
	return s.ticket(ctx, seat)
}

// takeSeat seats a pupil by their token in a room of their class, and anyone by a nickname in any other.
func (s *Server) takeSeat(ctx context.Context, in *joinRequest) (room.Seat, error) {
	key, err := s.Desks.Unlock(tokenOf(ctx))
	if err != nil {
		key = desk.Key{} // joining needs no token
	}
	in.Body.Key = in.Key
	seat, err := s.Desks.Seat(in.Code, key).JoinAs(in.Body)
	if !errors.Is(err, room.ErrForClass) || !class.IsPupils(key.Token) {
		return seat, err
	}
	v, err := s.Desks.Classes.Identify(key.Token)
	if err != nil {
		return room.Seat{}, err
	}
	return s.Desks.Classes.Join(ctx, v, in.Code)
}

func (s *Server) ticket(ctx context.Context, seat room.Seat) (protocol.Ticket, error) {
	view, err := seat.View(ctx)
	if err != nil {
		return protocol.Ticket{}, err
	}
	link := s.Base(callOf(ctx).request) + "/r/" + seat.Code
	return protocol.Ticket{Code: seat.Code, Token: seat.Token, Link: link, View: describe.View(view, localeOf(ctx))}, nil
}

func (s *Server) getRoom(ctx context.Context, key desk.Key, in *roomPath) (protocol.View, error) {
	if err := s.mayLook(callOf(ctx), tokenOf(ctx)); err != nil {
		return protocol.View{}, err
	}
	view, err := s.Desks.Seat(in.Code, key).View(ctx)
	if err == nil {
		s.Rates.Prove(tokenOf(ctx))
	}
	return describe.View(view, localeOf(ctx)), err
}

// mayLook holds a spectator to the limit on guessing codes. Someone with a token is guessing none.
func (s *Server) mayLook(c *call, token string) error {
	if token != "" {
		return nil
	}
	return s.Rates.LookUp(c.address)
}

func (s *Server) act(ctx context.Context, key desk.Key, in *roomBody[protocol.Action]) (protocol.View, error) {
	view, err := s.Desks.Seat(in.Code, key).Act(ctx, in.Body)
	return describe.View(view, localeOf(ctx)), err
}

func (s *Server) review(ctx context.Context, key desk.Key, in *roomPath) (protocol.Review, error) {
	judged, err := s.Desks.Seat(in.Code, key).Review(ctx)
	return describe.Review(judged, localeOf(ctx)), err
}

func (s *Server) configure(ctx context.Context, key desk.Key, in *roomBody[protocol.Setup]) (protocol.View, error) {
	view, err := withWords(ctx, s, in.Body.Words, func(ctx context.Context) (match.View, error) {
		return s.Desks.Seat(in.Code, key).Configure(ctx, in.Body)
	})
	return describe.View(view, localeOf(ctx)), err
}

func (s *Server) deleteRoom(ctx context.Context, key desk.Key, in *roomPath) error {
	return s.Desks.Seat(in.Code, key).Delete(ctx)
}

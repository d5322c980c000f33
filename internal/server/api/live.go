package api

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

const (
	// patience is how long a client may take to greet, to answer a ping or to take a view.
	patience = 10 * time.Second
	// pushGap bounds the views that one connection costs.
	pushGap = 15 * time.Millisecond
)

func (s *Server) addLive() {
	const path = prefix + "/rooms/{code}/live"
	s.mux.HandleFunc("GET "+path, s.upgrade)
	schemas := s.api.OpenAPI().Components.Schemas
	schemas.Schema(reflect.TypeFor[protocol.Hello](), true, "")
	s.api.OpenAPI().AddOperation(&huma.Operation{
		OperationID: "watch", Method: http.MethodGet, Path: path, Summary: "Follow a room over a WebSocket",
		Description: "Send one Hello. The server then sends a Push with the whole view, now and after changes.",
		Parameters:  []*huma.Param{{Name: "code", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}},
		Responses: map[string]*huma.Response{"101": {Description: "A stream of these", Content: map[string]*huma.MediaType{
			"application/json": {Schema: schemas.Schema(reflect.TypeFor[protocol.Push](), true, "")},
		}}},
	})
}

func (s *Server) upgrade(w http.ResponseWriter, r *http.Request) {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		writeProblem(w, newProblem(http.StatusUpgradeRequired, protocol.ErrInvalid, "this route is a WebSocket"))
		return
	}
	if n := s.connections.Add(1); n > int64(s.MaxConnections) {
		s.connections.Add(-1)
		writeProblem(w, newProblem(0, protocol.ErrUnavailable, "the server has its limit of live connections; try again later"))
		return
	}
	s.live.Add(1)
	done := func() { s.connections.Add(-1); s.live.Done() }
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: []string{s.PublicURL}})
	if err != nil {
		done()
		return
	}
	// In a goroutine of its own, so that the request's memory is freed.
	c, code := &call{address: callOf(r.Context()).address, request: &http.Request{Pattern: r.Pattern}}, room.Code(r.PathValue("code"))
	go func() {
		defer done()
		defer conn.CloseNow() //nolint:errcheck // it may be closed already
		if err := s.follow(conn, c, code); err != nil {
			_ = push(s.stopping, conn, protocol.Push{Error: (*protocol.Error)(s.refuse(c, err))})
			_ = conn.Close(websocket.StatusNormalClosure, "")
		}
	}()
}

// follow pushes views until the connection ends, or returns why it may not go on.
func (s *Server) follow(conn *websocket.Conn, c *call, code string) error {
	var hello protocol.Hello
	conn.SetReadLimit(1 << 10)
	if within(s.stopping, func(ctx context.Context) error { return wsjson.Read(ctx, conn, &hello) }) != nil {
		return nil
	}
	if err := s.mayLook(c, hello.Token); err != nil {
		return err
	}
	watcher, err := s.rooms.Seat(code, hello.Token).Follow()
	if err != nil {
		return err
	}
	defer watcher.Close()
	ctx := conn.CloseRead(s.stopping)
	for beats := time.Tick(room.Heartbeat); ; {
		select {
		case <-ctx.Done():
			watcher.Heard()
			return nil
		case <-beats:
			if err := within(ctx, conn.Ping); errors.Is(err, context.DeadlineExceeded) {
				return nil
			}
			watcher.Heard()
		case <-watcher.Changed:
			view, err := watcher.View()
			if err != nil || view != nil && push(ctx, conn, protocol.Push{View: view}) != nil {
				return err
			}
			time.Sleep(pushGap)
		}
	}
}

func within(ctx context.Context, f func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return f(ctx)
}

func push(ctx context.Context, conn *websocket.Conn, p protocol.Push) error {
	return within(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, conn, p) })
}

package api

import (
	"context"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

const (
	// patience is how long a client may take to greet, to answer a ping or to take a view.
	patience = 10 * time.Second
	// maxHello is the most bytes in a client's one message.
	maxHello = 1 << 10
)

// addLive describes the route by hand, since huma cannot serve a WebSocket.
func (s *Server) addLive() {
	const path = prefix + "/rooms/{code}/live"
	s.mux.HandleFunc("GET "+path, s.upgrade)
	schemas := s.api.OpenAPI().Components.Schemas
	schemas.Schema(reflect.TypeFor[protocol.Hello](), true, "")
	pushed := &huma.MediaType{Schema: schemas.Schema(reflect.TypeFor[protocol.Push](), true, "")}
	text := &huma.Schema{Type: huma.TypeString}
	s.api.OpenAPI().AddOperation(&huma.Operation{
		OperationID: "watch", Method: http.MethodGet, Path: path, Summary: "Follow a room over a WebSocket",
		Description: "Send one Hello. The server then sends a Push with the whole view, now and after changes.",
		Parameters: []*huma.Param{
			{Name: "code", In: "path", Required: true, Schema: text},
			{Name: "locale", In: "query", Schema: text, Description: "Replaces Accept-Language, which a page cannot set"},
		},
		Responses: map[string]*huma.Response{
			"101": {Description: "A stream of these", Content: map[string]*huma.MediaType{"application/json": pushed}},
		},
	})
}

func (s *Server) upgrade(w http.ResponseWriter, r *http.Request) {
	c := liveCall(r)
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		detail := c.locale.Text("request.not_socket")
		writeProblem(w, newProblem(http.StatusUpgradeRequired, protocol.ErrInvalid, detail))
		return
	}
	if err := s.Connections.Acquire(); err != nil {
		writeProblem(w, s.refuse(c, err))
		return
	}
	s.live.Add(1)
	done := func() {
		s.Connections.Release()
		s.live.Done()
	}
	conn, err := websocket.Accept(smallBuffers{w}, r, &websocket.AcceptOptions{OriginPatterns: s.socketOrigins()})
	if err != nil {
		done()
		return
	}
	f := &follower{server: s, conn: conn, call: c, done: done}
	// In a goroutine of its own, so that the request's memory is freed.
	go f.greet(room.Code(r.PathValue("code")))
}

// liveCall returns the little of a request that its live connection keeps.
func liveCall(r *http.Request) *call {
	original := callOf(r.Context())
	c := &call{address: original.address, locale: original.locale, request: &http.Request{Pattern: r.Pattern}}
	chosen, known := message.Find(r.URL.Query().Get("locale"))
	if known {
		c.locale = chosen
	}
	return c
}

func readHello(ctx context.Context, conn *websocket.Conn) (hello protocol.Hello, ok bool) {
	conn.SetReadLimit(maxHello)
	err := patiently(ctx, func(ctx context.Context) error { return wsjson.Read(ctx, conn, &hello) })
	return hello, err == nil
}

func push(ctx context.Context, conn *websocket.Conn, p protocol.Push) error {
	return patiently(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, conn, p) })
}

// patiently gives an exchange with the client as long as the server's patience lasts.
func patiently(ctx context.Context, exchange func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return exchange(ctx)
}

package client

import (
	"context"
	"iter"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/hangman/hangman/protocol"
)

// silence is how long the server, which pings every 10 seconds, may be quiet.
const silence = 25 * time.Second

// Watch yields the room's view and then each newer one, skipping those that a
// slow loop would miss anyway. It reconnects for as long as ctx lasts. An error,
// such as the room being closed, is the last thing that it yields.
func (r *Room) Watch(ctx context.Context) iter.Seq2[protocol.View, error] {
	return func(yield func(protocol.View, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		// Reading goes on while the caller thinks, or the server would take it for gone.
		latest := make(chan protocol.View, 1)
		var err error
		go func() {
			defer close(latest)
			err = r.follow(ctx, latest)
		}()
		var version int64
		for view := range latest {
			if view.Version > version && !yield(view, nil) {
				return
			}
			version = max(version, view.Version)
		}
		if ctx.Err() == nil {
			yield(protocol.View{}, err)
		}
	}
}

func (r *Room) follow(ctx context.Context, latest chan protocol.View) error {
	for try := 0; ; try++ {
		err := r.connect(ctx, func(view protocol.View) {
			select {
			case <-latest:
			default:
			}
			try = 0
			latest <- view
		})
		if !mayPass(err) || !pause(ctx, try) {
			return err
		}
	}
}

func (r *Room) connect(ctx context.Context, got func(protocol.View)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watchdog := time.AfterFunc(silence, cancel)
	defer watchdog.Stop()
	options := &websocket.DialOptions{
		HTTPClient:     r.client.HTTP,
		HTTPHeader:     r.client.header(),
		OnPingReceived: func(context.Context, []byte) bool { watchdog.Reset(silence); return true },
	}
	conn, _, err := websocket.Dial(ctx, r.client.base+"/api/v1"+r.path()+"/live", options) //nolint:bodyclose // Dial closes it
	if err != nil {
		return unreachable{err}
	}
	defer conn.CloseNow() //nolint:errcheck // it may be closed already
	conn.SetReadLimit(maxReply)
	for err = wsjson.Write(ctx, conn, protocol.Hello{Token: r.Token}); err == nil; {
		var push protocol.Push
		if err = wsjson.Read(ctx, conn, &push); push.Error != nil {
			return push.Error
		} else if err == nil && push.View != nil {
			got(*push.View)
		}
	}
	return unreachable{err}
}

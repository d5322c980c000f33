package api

import (
	"errors"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

// pushGap bounds the views that one connection costs.
const pushGap = 15 * time.Millisecond

// A follower is one live connection. While nothing happens, it has a single goroutine with a shallow stack,
// which reads. Greeting, pushing and pinging take deep stacks, and so each has a goroutine that ends with it.
type follower struct {
	server  *Server
	conn    *websocket.Conn
	call    *call
	token   string
	watcher *room.Watcher
	done    func() // called once, when the connection has ended

	mu             sync.Mutex
	beats          *time.Timer
	stale, pushing bool
	ended          bool
}

// greet reads the client's one message, and starts to push views if it may have them.
func (f *follower) greet(code string) {
	hello, greeted := readHello(f.server.stopping, f.conn)
	if !greeted {
		f.hangUp()
		return
	}
	f.token = hello.Token
	f.pushing = true // no push may begin before the watcher is known
	if err := f.follow(code); err != nil {
		f.refuse(err)
		f.hangUp()
		return
	}
	f.mu.Lock()
	f.beats = time.AfterFunc(room.Heartbeat, f.beat)
	f.stale = true
	f.mu.Unlock()
	go f.listen()
	f.pushViews()
}

func (f *follower) follow(code string) error {
	if err := f.server.mayLook(f.call, f.token); err != nil {
		return err
	}
	key, err := f.server.Desks.Unlock(f.token)
	if err != nil {
		return err
	}
	f.watcher, err = f.server.Desks.Seat(code, key).Follow(f.changed)
	return err
}

// listen reads pongs until the connection ends, for whatever cause, and then clears up.
func (f *follower) listen() {
	if _, _, err := f.conn.Reader(f.server.stopping); err == nil {
		_ = f.conn.Close(websocket.StatusPolicyViolation, "unexpected data message")
	}
	f.mu.Lock()
	wasGivenUp := f.ended
	f.ended = true
	f.beats.Stop()
	f.mu.Unlock()
	if !wasGivenUp {
		f.watcher.Heard()
	}
	f.watcher.Close()
	f.hangUp()
}

func (f *follower) hangUp() {
	_ = f.conn.CloseNow() // it may be closed already
	f.done()
}

// giveUp ends the connection of a client that has fallen silent, and so is not noted as there.
func (f *follower) giveUp() {
	f.mu.Lock()
	f.ended = true
	f.mu.Unlock()
	_ = f.conn.CloseNow()
}

// refuse tells the client why it may not go on, and closes the connection.
func (f *follower) refuse(err error) {
	_ = push(f.server.stopping, f.conn, protocol.Push{Error: (*protocol.Error)(f.server.refuse(f.call, err))})
	_ = f.conn.Close(websocket.StatusNormalClosure, "")
}

// beat pings the client, and renews its seat if it answers.
func (f *follower) beat() {
	f.mu.Lock()
	if !f.ended {
		f.beats.Reset(room.Heartbeat)
	}
	f.mu.Unlock()
	if err := patiently(f.server.stopping, f.conn.Ping); err != nil {
		f.giveUp()
		return
	}
	f.watcher.Heard()
	if _, err := f.server.Desks.Unlock(f.token); errors.Is(err, protocol.ErrBadToken) {
		f.refuse(err) // the desk's link has been replaced
	}
}

// changed sees to it that the latest view is pushed.
func (f *follower) changed() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.stale = true
	if !f.pushing {
		f.pushing = true
		go f.pushViews()
	}
}

// pushViews pushes the latest view, if it has not been pushed yet, and looks again after the gap.
func (f *follower) pushViews() {
	if !f.takeStale() {
		return
	}
	view, err := f.watcher.View()
	switch {
	case err != nil:
		f.refuse(err)
	case view == nil:
		f.pushViews()
	case push(f.server.stopping, f.conn, protocol.Push{View: new(describe.View(*view, f.call.locale))}) != nil:
		f.giveUp()
	default:
		time.AfterFunc(pushGap, f.pushViews)
	}
}

// takeStale reports whether there may be a new view. If not, pushing is over until the next change.
func (f *follower) takeStale() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.pushing = f.stale && !f.ended
	f.stale = false
	return f.pushing
}

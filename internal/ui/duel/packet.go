// Package duel runs the duel as three processes with a window each. The
// manager holds the room; the players know only the views that it sends them.
// All three have one locale.
package duel

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/protocol"
)

// A packet is one line of JSON on a pipe.
type packet struct {
	Type  kind           `json:"type"`
	Text  string         `json:"text,omitempty"`
	Round int            `json:"round,omitempty"`
	View  *protocol.View `json:"view,omitempty"`
	// Closed says that a player is leaving because its window was closed, which is no failure.
	Closed bool `json:"closed,omitempty"`
}

type kind string

// From the manager:
const (
	view    kind = "view"
	refused kind = "refused"
	ask     kind = "ask"
	quit    kind = "quit"
)

// From a player:
const (
	hello   kind = "hello"
	guess   kind = "guess"
	hint    kind = "hint"
	answer  kind = "answer"
	leaving kind = "leaving"
	bye     kind = "bye"
	// gone is not sent: it stands for the end of the pipe.
	gone kind = "gone"
)

// summary is what a window's log shows of a packet.
func (p packet) summary(l *message.Locale) string {
	name := l.Named("duel.packet", string(p.Type))
	if p.View != nil && p.View.Board != nil {
		return fmt.Sprintf("%s %d: %s", name, p.View.Version, p.View.Board.Board())
	}
	return name + " " + p.Text
}

// read delivers each packet on a pipe, and then [gone].
func read(pipe io.Reader, deliver func(packet)) {
	decoder := json.NewDecoder(pipe)
	for {
		var p packet
		if decoder.Decode(&p) != nil {
			deliver(packet{Type: gone})
			return
		}
		deliver(p)
	}
}

// write drops an error: the reader of the other pipe reports that the peer has gone.
func write(pipe io.Writer, p packet) { _ = json.NewEncoder(pipe).Encode(p) }

// The directions of a packet in a log.
const (
	received = "←"
	sent     = "→"
)

// record adds a line to a scene's log. It makes a new slice, since the old one may be being drawn.
func record(scene *window.Duel, direction, peer string, p packet) {
	kept := scene.Log[max(0, len(scene.Log)-window.LogLines+1):]
	line := fmt.Sprintf("%s %s   %s", direction, peer, p.summary(scene.Locale))
	scene.Log = append(slices.Clone(kept), line)
}

func playerName(number int, l *message.Locale) string {
	return l.Text("name.numbered_player", "number", number)
}

func title(role string, l *message.Locale) string { return l.Text("duel.title", "role", role) }

// Package duel runs the duel as three processes with a window each. The
// manager holds the room; the players know only the views that it sends them.
package duel

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/protocol"
)

// A message is one line of JSON on a pipe.
type message struct {
	Type  kind           `json:"type"`
	Text  string         `json:"text,omitempty"`
	Round int            `json:"round,omitempty"`
	View  *protocol.View `json:"view,omitempty"`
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
	answer  kind = "answer"
	leaving kind = "leaving"
	bye     kind = "bye"
	// gone is not sent: it stands for the end of the pipe.
	gone kind = "gone"
)

func (m message) String() string {
	if v := m.View; v != nil && v.Board != nil {
		return fmt.Sprintf("%s %d: %s", m.Type, v.Version, v.Board.Board())
	}
	return fmt.Sprintf("%s %s", m.Type, m.Text)
}

// read delivers each message on a pipe, and then [gone].
func read(pipe io.Reader, deliver func(message)) {
	for decoder := json.NewDecoder(pipe); ; {
		var m message
		if decoder.Decode(&m) != nil {
			deliver(message{Type: gone})
			return
		}
		deliver(m)
	}
}

// write drops an error: the reader of the other pipe reports that the peer has gone.
func write(pipe io.Writer, m message) { _ = json.NewEncoder(pipe).Encode(m) }

// logged returns a copy of a window's log with one more line.
func logged(log []string, arrow, peer string, m message) []string {
	return append(slices.Clone(log[max(0, len(log)-window.LogLines+1):]), fmt.Sprintf("%s %s   %v", arrow, peer, m))
}

func playerName(n int) string { return fmt.Sprint("Player ", n) }

func title(role string) string { return "Hangman: " + role }

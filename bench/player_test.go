//go:build linux

package bench

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/testkit"
)

// A player speaks HTTP on one connection. Like the peer's load, it leaves the cores to the server.
type player struct {
	conn  net.Conn
	in    *bufio.Reader
	place *client.Room
}

func dial(b *testing.B, s *testkit.Server, place *client.Room) player {
	conn := must(net.Dial("tcp", strings.TrimPrefix(s.URL, "http://")))
	b.Cleanup(func() { _ = conn.Close() })
	return player{conn, bufio.NewReader(conn), place}
}

func (p player) act(format string, args ...any) {
	body := fmt.Sprintf(format, args...)
	must(fmt.Fprintf(p.conn, "POST /api/v1/rooms/%s/actions HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s",
		p.place.Code, p.place.Token, len(body), body))
	response := must(http.ReadResponse(p.in, nil))
	defer response.Body.Close()
	if must(io.Copy(io.Discard, response.Body)); response.StatusCode != http.StatusOK {
		panic(body + " got " + response.Status)
	}
}

func connections(s *testkit.Server) int {
	response := must(http.Get(s.URL + "/metrics"))
	defer response.Body.Close()
	return number(`\nhangman_connections (\d+)`, must(io.ReadAll(response.Body)))
}

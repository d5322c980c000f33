package api_test

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func TestAGreetingThatComesWithTheRequestIsNotLost(t *testing.T) {
	_, url := listening(t, 1)
	request := testkit.Must(http.NewRequest(http.MethodGet, url+"/rooms/NONE/live", nil))
	request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {strings.Repeat("A", 22) + "=="},
	}
	conn := testkit.Must(net.Dial("tcp", request.Host))
	defer conn.Close()
	out := bufio.NewWriter(conn)
	hello := "{}" + strings.Repeat(" ", 510)                 // longer than the connection's usual buffer
	frame := "\x81\xfe\x02\x00" + "\x00\x00\x00\x00" + hello // text of 512 bytes, with a mask of zeros
	if err := request.Write(out); err != nil {
		t.Fatal(err)
	}
	testkit.Must(out.WriteString(frame))
	if err := out.Flush(); err != nil {
		t.Fatal(err)
	}
	if err := conn.SetReadDeadline(time.Now().Add(testkit.Patience)); err != nil {
		t.Fatal(err)
	}
	// The server then closes, and the status that it gives ends in this byte.
	reply, err := bufio.NewReader(io.LimitReader(conn, 4096)).ReadString('\xe8')
	if err != nil || !strings.Contains(reply, string(protocol.ErrNotFound)) {
		t.Errorf("got %q, %v", reply, err)
	}
}

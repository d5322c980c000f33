package api

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
)

// A live connection reads only a greeting and pongs, and a view that is longer than the buffer goes past it.
const (
	liveReadBytes  = 256
	liveWriteBytes = 512
)

// smallBuffers hands over a connection with buffers of its own, in place of the 8 KB that suit a request.
type smallBuffers struct{ http.ResponseWriter }

func (w smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, large, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	// The socket goes on from what is in the reader's buffer, so anything that came with the request is put there.
	early, _ := large.Peek(large.Reader.Buffered())
	reader := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(early), conn), max(liveReadBytes, len(early)))
	_, _ = reader.Peek(len(early))
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(conn, liveWriteBytes)), nil
}

package api

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"runtime/debug"

	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// heldBodies bounds the bytes of all the large bodies that are in hand at once.
const heldBodies = 128 << 20

// A heldBody takes from the budget as it arrives, so that a caller who sends nothing holds nothing.
// Its first bytes are free, so a small one is never refused.
type heldBody struct {
	io.ReadCloser
	call        *call
	read, taken int64
}

func (b *heldBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	b.read += int64(n)
	if b.read <= smallText {
		return n, err
	}
	b.call.overBudget = b.call.server.bodies.Take(int64(n))
	if b.call.overBudget != nil {
		return 0, b.call.overBudget
	}
	b.taken += int64(n)
	if b.read > maxUpload && b.read-int64(n) <= maxUpload {
		// Only a desk's file is this large. A slow load sends it again, and the last copy must not stay beside it.
		debug.FreeOSMemory()
	}
	return n, err
}

// holdBody counts a large body against the budget, until the request is answered.
func (s *Server) holdBody(ctx huma.Context, next func(huma.Context)) {
	c := callOf(ctx.Context())
	body := &heldBody{ReadCloser: c.request.Body, call: c}
	c.request.Body = body
	defer func() { s.bodies.Give(body.taken) }()
	next(ctx)
}

// weighBody gets a body whole and counts its values before any is built. One of some size is then parsed in a turn.
func (s *Server) weighBody(ctx huma.Context, next func(huma.Context)) {
	c := callOf(ctx.Context())
	if err := s.receive(c); err != nil {
		writeProblem(c, s.refuse(c, err))
		return
	}
	next(ctx)
}

func (s *Server) receive(c *call) error {
	data, err := io.ReadAll(http.MaxBytesReader(c.ResponseWriter, c.request.Body, maxUpload))
	if errors.As(err, new(*http.MaxBytesError)) {
		return refusal.New(protocol.ErrTooLarge, "request.over_megabytes", "most", maxUpload>>20)
	}
	if err != nil {
		return cmp.Or(c.overBudget, refusal.Invalid("request.cut_short"))
	}
	c.request.Body = io.NopCloser(bytes.NewReader(data))
	if len(data) <= maxBody {
		return nil
	}
	values, err := countValues(data)
	if err != nil {
		return err
	}
	if values <= smallValues {
		return c.takeTurn(s.lanes.quick)
	}
	return c.takeTurn(s.lanes.reading)
}

// countValues refuses JSON that has too many values. It builds none, and leaves any fault of syntax to the parser.
func countValues(data []byte) (values int, _ error) {
	var field []byte // the last name at the top level
	var depth, items int
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			text := quotedAt(data[i+1:])
			i += len(text) + 1
			if depth == 1 {
				field, items = text, 1
			}
		case '[', '{':
			depth++
			values++
		case ']', '}':
			depth--
		case ',':
			values++
			if depth == 2 {
				items++
			}
		}
		if items > deck.MaxEntries {
			return 0, refusal.Invalid("request.too_many", "field", fieldName(string(field)), "limit", deck.MaxEntries)
		}
		if values > deckstore.MaxItems {
			return 0, refusal.Invalid("request.too_many", "field", fieldName(""), "limit", deckstore.MaxItems)
		}
	}
	return values, nil
}

// quotedAt returns what comes before the quote that ends a string.
func quotedAt(data []byte) []byte {
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '\\':
			i++
		case '"':
			return data[:i]
		}
	}
	return data
}

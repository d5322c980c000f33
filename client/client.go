// Package client plays on a hangman server.
//
// A [Room] rides out a dropped connection or a restart of the server: it sends
// an action again until it is answered, and the server counts it once. A
// refusal is a [*protocol.Error].
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

const (
	requestTimeout = 20 * time.Second
	maxReply       = 16 << 20
)

// A Client talks to one server. It may be used by many goroutines at once.
type Client struct {
	// HTTP makes the requests.
	HTTP *http.Client
	// Patience is how long a request that is safe to repeat is sent again. It starts at a minute.
	Patience time.Duration
	// Locale is the language to ask for in the server's sentences, such as "es". By default they are English.
	Locale string
	base   string
}

// New returns a client of the server at an address such as "http://127.0.0.1:8080".
func New(server string) (*Client, error) {
	if !strings.Contains(server, "://") {
		server = "http://" + server
	}
	u, err := url.Parse(server)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, message.Error("client.address", "address", message.Quote(server))
	}
	// A redirect could lead to a host that the caller never named.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	base := u.Scheme + "://" + u.Host + strings.TrimRight(u.Path, "/")
	return &Client{HTTP: &http.Client{CheckRedirect: stay}, Patience: time.Minute, base: base}, nil
}

// URL returns the server's address.
func (c *Client) URL() string { return c.base }

// header returns the headers of every request and live connection.
func (c *Client) header() http.Header {
	header := http.Header{}
	if c.Locale != "" {
		header.Set("Accept-Language", c.Locale)
	}
	return header
}

// An unreachable error may pass.
type unreachable struct{ error }

func (u unreachable) Unwrap() error { return u.error }

func mayPass(err error) bool {
	return errors.As(err, new(unreachable)) || errors.Is(err, protocol.ErrUnavailable) || errors.Is(err, protocol.ErrTooFast)
}

// once sends a request, and reads the reply into out unless that is nil.
func (c *Client) once(ctx context.Context, route, token string, in, out any) error {
	var body []byte
	if in != nil {
		body, _ = json.Marshal(in) // our own plain types
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, c.base+"/api/v1"+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = c.header()
	request.Header.Set("Content-Type", "application/json")
	if join, ok := in.(protocol.Join); ok {
		request.Header.Set("Idempotency-Key", join.Key)
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return unreachable{message.Error("client.unreachable", "server", c.base, "cause", cmp.Or(errors.Unwrap(err), err))}
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(response.Body, maxReply)); err != nil {
		return unreachable{message.Error("client.lost", "server", c.base, "cause", err)}
	}
	return c.decode(response, body, out)
}

func (c *Client) decode(response *http.Response, body []byte, out any) error {
	var refusal protocol.Error
	switch ok := response.StatusCode/100 == 2; {
	case ok && (out == nil || json.Unmarshal(body, out) == nil):
		return nil
	case !ok && json.Unmarshal(body, &refusal) == nil && refusal.Code != "":
		return &refusal
	case response.StatusCode >= http.StatusBadGateway:
		return unreachable{message.Error("client.answered", "server", c.base, "status", response.Status)}
	}
	return message.Error("client.stranger", "server", c.base, "status", response.Status)
}

// insist is [Client.once] for a request that is safe to repeat.
func (c *Client) insist(ctx context.Context, route, token string, in, out any) error {
	for start, try := time.Now(), 0; ; try++ {
		err := c.once(ctx, route, token, in, out)
		if !mayPass(err) || time.Since(start) >= c.Patience || !pause(ctx, try) {
			return err
		}
	}
}

// pause waits longer after each try, and unevenly so that clients do not all return at once.
func pause(ctx context.Context, try int) bool {
	wait := 25 * time.Millisecond << min(try, 6)
	select {
	case <-time.After(wait + rand.N(wait)):
		return true
	case <-ctx.Done():
		return false
	}
}

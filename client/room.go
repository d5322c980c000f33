package client

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// A Room is one person's place in a room. With no token it is a spectator's.
type Room struct {
	Code, Token string
	// Link is where others join.
	Link   string
	client *Client
}

// Host opens a room, and returns the host's place in it.
func (c *Client) Host(ctx context.Context, setup protocol.Setup) (*Room, error) {
	return c.enter(ctx, c.once, "POST /rooms", setup)
}

// Join takes a seat in the room with a code. It gives the join a key if it has none.
// A caller that tries again after an error should set the key itself.
func (c *Client) Join(ctx context.Context, code string, join protocol.Join) (*Room, error) {
	if join.Key == "" {
		join.Key = rand.Text()
	}
	return c.enter(ctx, c.twice, "POST /rooms/"+url.PathEscape(code)+"/players", join)
}

// A sender sends a request, and reads the reply into out.
type sender func(ctx context.Context, route, token string, in, out any) error

// twice makes up for one lost reply, and still reports at once a server that is not there.
func (c *Client) twice(ctx context.Context, route, token string, in, out any) error {
	err := c.once(ctx, route, token, in, out)
	if errors.As(err, new(unreachable)) && ctx.Err() == nil {
		return c.once(ctx, route, token, in, out)
	}
	return err
}

func (c *Client) enter(ctx context.Context, send sender, route string, in any) (*Room, error) {
	var ticket protocol.Ticket
	if err := send(ctx, route, "", in, &ticket); err != nil {
		return nil, err
	}
	return &Room{ticket.Code, ticket.Token, ticket.Link, c}, nil
}

// Resume returns the place that a token holds.
func (c *Client) Resume(token string) *Room {
	code, _, _ := strings.Cut(token, ".")
	return &Room{code, token, c.base + "/r/" + code, c}
}

// Spectate returns a place that sees only what is public.
func (c *Client) Spectate(code string) *Room { return &Room{code, "", c.base + "/r/" + code, c} }

// ParseLink returns the server and the code of a room's link.
func ParseLink(link string) (c *Client, code string, err error) {
	at := strings.LastIndex(link, "/r/")
	if code = strings.Trim(link[min(at+3, len(link)):], "/ "); at < 0 || code == "" {
		return nil, "", message.Error("client.link", "link", message.Quote(link))
	}
	c, err = New(link[:at])
	return c, code, err
}

func (r *Room) path() string { return "/rooms/" + url.PathEscape(r.Code) }

// View returns the room as it stands.
func (r *Room) View(ctx context.Context) (view protocol.View, err error) {
	err = r.client.insist(ctx, "GET "+r.path(), r.Token, nil, &view)
	return view, err
}

// Act takes an action, and returns the view after it. It gives the action an id if it has none.
func (r *Room) Act(ctx context.Context, action protocol.Action) (view protocol.View, err error) {
	if action.ID == "" {
		action.ID = rand.Text()
	}
	err = r.client.insist(ctx, "POST "+r.path()+"/actions", r.Token, action, &view)
	if action.Type == protocol.ActionLeave && errors.Is(err, protocol.ErrBadToken) {
		return view, nil // an earlier try went through
	}
	return view, err
}

// Guess plays a letter or a word in the round that a view gave.
func (r *Room) Guess(ctx context.Context, round int, guess string) (protocol.View, error) {
	return r.Act(ctx, protocol.Action{Type: protocol.ActionGuess, Round: round, Guess: guess})
}

// Review judges each guess of the word that has just ended.
func (r *Room) Review(ctx context.Context) (review protocol.Review, err error) {
	err = r.client.insist(ctx, "GET "+r.path()+"/review", r.Token, nil, &review)
	return review, err
}

// Report tells the host which words and letters were missed, and by whom.
func (r *Room) Report(ctx context.Context) (report protocol.Report, err error) {
	err = r.client.insist(ctx, "GET "+r.path()+"/report", r.Token, nil, &report)
	return report, err
}

// Matches gives the host the room's finished matches, the oldest first.
func (r *Room) Matches(ctx context.Context) (matches []protocol.Match, err error) {
	err = r.client.insist(ctx, "GET "+r.path()+"/matches", r.Token, nil, &matches)
	return matches, err
}

// Configure replaces the settings between matches, and the words if setup names any.
func (r *Room) Configure(ctx context.Context, setup protocol.Setup) (view protocol.View, err error) {
	err = r.client.once(ctx, "PUT "+r.path()+"/setup", r.Token, setup, &view)
	return view, err
}

// Delete closes the room for good. Only the host can.
func (r *Room) Delete(ctx context.Context) error {
	return r.client.once(ctx, "DELETE "+r.path(), r.Token, nil, nil)
}

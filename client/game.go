package client

import (
	"context"
	"net/url"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// A Game is one word, kept by the server under a name.
type Game struct {
	Name, Token string
	client      *Client
}

// NewGame starts a game.
func (c *Client) NewGame(ctx context.Context, setup protocol.GameSetup) (*Game, error) {
	var ticket protocol.GameTicket
	if err := c.once(ctx, "POST /games", "", setup, &ticket); err != nil {
		return nil, err
	}
	return c.Game(ticket.Name, ticket.Token), nil
}

// Game returns a game that was started earlier.
func (c *Client) Game(name, token string) *Game { return &Game{name, token, c} }

func (g *Game) call(ctx context.Context, method, path string, in any) (tally hangman.Tally, err error) {
	err = g.client.insist(ctx, method+" /games/"+url.PathEscape(g.Name)+path, g.Token, in, &tally)
	return tally, err
}

// Tally returns the game as it stands.
func (g *Game) Tally(ctx context.Context) (hangman.Tally, error) { return g.call(ctx, "GET", "", nil) }

// Guess plays a letter. If it had to be sent again, the state may be [hangman.AlreadyUsed].
func (g *Game) Guess(ctx context.Context, letter string) (hangman.Tally, error) {
	return g.call(ctx, "POST", "/moves", protocol.GameMove{Guess: letter})
}

// Resign gives up, and shows the word.
func (g *Game) Resign(ctx context.Context) (hangman.Tally, error) {
	return g.call(ctx, "POST", "/resign", nil)
}

// Delete frees the game's name.
func (g *Game) Delete(ctx context.Context) error {
	return g.client.once(ctx, "DELETE /games/"+url.PathEscape(g.Name), g.Token, nil, nil)
}

package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/client"
)

// connect returns a client that gives up sooner than a person would.
func connect(cmd *cobra.Command, server string) (*client.Client, error) {
	c, err := client.New(server)
	if err == nil {
		c.Patience = 20 * time.Second
		c.Locale = localeOf(cmd).Tag()
	}
	return c, err
}

// hasty returns a client that tries once, so that a wrong address is reported at once.
func hasty(c *client.Client) *client.Client {
	once := *c
	once.Patience = 0
	return &once
}

// resume returns a token's place, and whether the server still has it.
func resume(cmd *cobra.Command, c *client.Client, token string) (*client.Room, error) {
	_, err := hasty(c).Resume(token).View(cmd.Context())
	return c.Resume(token), failed(err)
}

package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/internal/ui/terminal"
	"github.com/hangman/hangman/protocol"
)

type joinFlags struct {
	protocol.Join
	theme              string
	token              string
	host, watch, plain bool
	data               dataFlag
}

func joinCommand() *cobra.Command {
	var f joinFlags
	cmd := &cobra.Command{
		Use:     "join URL",
		GroupID: groupServer,
		Short:   "Play in a room",
		Long:    "Play in the room that a link names. Joining again under the same nickname returns you to your seat.",
		Example: `  hangman join http://192.168.1.20:8080/r/BCDFGH --nickname Ada
  hangman join http://192.168.1.20:8080/r/BCDFGH --watch`,
		Args: cobra.MatchAll(needArgs(message.New("cli.needs_link")), atMostOneArg),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, code, err := client.ParseLink(args[0])
			if err != nil {
				return err
			}
			console := newConsole(cmd)
			c.Locale = console.Locale.Tag()
			console.Theme = f.theme
			place, err := f.enter(cmd, console, c, code)
			if err != nil {
				return failed(err)
			}
			if !f.plain && !f.host && canFillScreen(cmd) && !isSpelling(cmd, place) {
				return failed(terminal.Run(cmd.Context(), &terminal.Game{Seat: place, Theme: f.theme}, console.Locale))
			}
			return failed(line.Room(cmd.Context(), console, place))
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.Name, "nickname", "", "play as `NAME` (default: ask)")
	numberFlag(cmd, &f.Team, "team", "join team `N` (default: the smallest)", 1, unbounded)
	flags.BoolVar(&f.watch, "watch", false, "take no seat, and only watch")
	flags.BoolVar(&f.host, "host", false, "return to a room that you opened from this computer")
	tokenFlag(cmd, &f.token)
	plainFlag(cmd, &f.plain)
	themeFlag(cmd, &f.theme)
	f.data.register(cmd)
	return cmd
}

func (f *joinFlags) enter(cmd *cobra.Command, console *line.Console, c *client.Client, code string) (*client.Room, error) {
	if f.host {
		own := f.data.profile()
		defer own.Close()
		mark, err := own.Bookmark(profile.Seats, seatKey(c.Spectate(code).Link, ""))
		if mark == nil {
			return nil, cmp.Or(err, refusal.Invalid("cli.not_hosted"))
		}
		f.token = mark.Token
	}
	if f.token != "" {
		return resume(cmd, c, f.token)
	}
	if _, err := hasty(c).Spectate(code).View(cmd.Context()); f.watch || err != nil && !errors.Is(err, protocol.ErrLocked) {
		return c.Spectate(code), err
	}
	for asking := f.Name == ""; ; {
		if asking {
			if f.Name, asking = console.Ask("line.ask_nickname"); !asking {
				return nil, refusal.Invalid("cli.needs_nickname")
			}
		}
		place, err := f.sit(cmd, c, code)
		if !asking || f.Team != 0 || !errors.Is(err, protocol.ErrTaken) && !errors.Is(err, protocol.ErrInvalid) {
			return place, err
		}
		notify(cmd, err)
	}
}

func seatKey(link, who string) string { return strings.ToLower(link + " " + who) }

// sit returns to the seat that this nickname had from this computer, or takes a new one.
func (f *joinFlags) sit(cmd *cobra.Command, c *client.Client, code string) (*client.Room, error) {
	own := f.data.profile()
	defer own.Close()
	key := seatKey(c.Spectate(code).Link, "as "+strings.TrimSpace(f.Name))
	mark, readErr := own.Bookmark(profile.Seats, key)
	if mark != nil && mark.Token != "" {
		if place, err := resume(cmd, c, mark.Token); !errors.Is(err, protocol.ErrBadToken) {
			return place, err
		}
	}
	// The key is kept first, so that the next run gets the same seat if this one's reply is lost.
	f.Key = cmp.Or(cmp.Or(mark, &profile.Bookmark{}).JoinKey, rand.Text())
	if readErr == nil {
		_ = own.SetBookmark(profile.Seats, key, &profile.Bookmark{Server: c.URL(), JoinKey: f.Key}) // told below
	}
	place, err := c.Join(cmd.Context(), code, f.Join)
	if err != nil {
		return nil, err
	}
	if cmp.Or(readErr, own.SetBookmark(profile.Seats, key, &profile.Bookmark{Server: c.URL(), Token: place.Token})) != nil {
		notify(cmd, message.New("cli.seat_unsaved", "token", place.Token))
	}
	return place, nil
}

// isSpelling reports whether a room asks for whole words, which are typed a line at a time.
func isSpelling(cmd *cobra.Command, place *client.Room) bool {
	view, err := place.View(cmd.Context())
	return err == nil && view.Settings.Activity == protocol.ActivitySpelling
}

package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// savedFlags say where a solo game lives: in memory, on this computer or on a server.
type savedFlags struct {
	name, server, token string
	data                dataFlag
}

// A newGame describes the game to start if there is none to resume.
type newGame func(*cobra.Command) (room.Plan, error)

func (f *savedFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.name, "name", "", "save after each move under `NAME`, or resume that game")
	cmd.Flags().StringVar(&f.server, "server", "", "keep the game on the server at `URL`")
	tokenFlag(cmd, &f.token)
	f.data.register(cmd)
}

func (f *savedFlags) resumeCommand() string {
	if f.name == "" {
		return ""
	}
	return "hangman play --name " + f.name
}

func (f *savedFlags) seat(cmd *cobra.Command, own *profile.Profile, describe newGame) (ui.Seat, error) {
	if f.token != "" && f.server == "" {
		return nil, message.Error("play.token_alone")
	}
	if f.name == "" && f.token != "" {
		f.name, _, _ = strings.Cut(f.token, ".")
	}
	if f.name != "" || cmd.Flags().Changed("name") {
		return f.namedSeat(cmd, own, describe)
	}
	if f.server != "" {
		return f.startRemote(cmd, describe)
	}
	plan, err := describe(cmd)
	if err != nil {
		return nil, err
	}
	host, err := room.Private(plan)
	return ui.Local(host, localeOf(cmd)), err
}

func (f *savedFlags) namedSeat(cmd *cobra.Command, own *profile.Profile, describe newGame) (ui.Seat, error) {
	if err := hangman.CheckName(f.name); err != nil {
		return nil, err
	}
	rooms, err := own.Rooms()
	if err != nil {
		return nil, failed(message.Then(err, message.New("advice.other_folder")))
	}
	mark, err := own.Bookmark(profile.Games, f.name)
	if err != nil {
		return nil, failed(err)
	}
	saved := ui.Local(rooms.Host(f.name), localeOf(cmd))
	_, err = saved.View(cmd.Context())
	switch {
	case err != nil && !errors.Is(err, protocol.ErrNotFound):
		return nil, failed(err)
	case err == nil && f.server != "":
		return nil, message.Error("play.saved_here", "name", message.Quote(f.name))
	case err == nil:
		f.sayResumed(cmd)
		return saved, nil
	case mark != nil || f.server != "":
		return f.remoteSeat(cmd, own, mark, describe)
	}
	plan, err := describe(cmd)
	if err != nil {
		return nil, err
	}
	plan.Code = f.name
	if _, err := rooms.Open(plan); !errors.Is(err, protocol.ErrTaken) { // else another terminal was first
		return saved, failed(err)
	}
	return saved, nil
}

// resumeFlags are those that still count when a game is resumed.
var resumeFlags = []string{"name", "server", "token", "data", "plain", "theme", "review", "locale"}

func (f *savedFlags) sayResumed(cmd *cobra.Command) {
	if hasFlagsBesides(cmd, resumeFlags...) {
		notify(cmd, f.freeName(message.New("play.resumed", "name", message.Quote(f.name))))
	}
}

// freeName adds to a notice how the game's name can be used again.
func (f *savedFlags) freeName(notice error) error {
	return message.Then(notice, message.New("advice.free_name", "name", f.name))
}

func (f *savedFlags) remoteSeat(cmd *cobra.Command, own *profile.Profile, mark *profile.Bookmark, describe newGame) (ui.Seat, error) {
	if f.server == "" {
		f.server = mark.Server
	}
	c, err := connect(cmd, f.server)
	if err != nil {
		return nil, err
	}
	var place *client.Room
	switch {
	case mark != nil && (mark.Server != c.URL() && f.token == "" || f.token != "" && f.token != mark.Token):
		return nil, message.Error("play.saved_there", "name", message.Quote(f.name), "server", mark.Server)
	case f.token != "":
		place, err = resume(cmd, c, f.token)
	case mark != nil:
		if place, err = resume(cmd, c, mark.Token); errors.Is(err, protocol.ErrNotFound) {
			return nil, f.freeName(message.New("play.gone", "server", mark.Server, "name", message.Quote(f.name)))
		} else if err == nil {
			f.sayResumed(cmd)
		}
	default:
		if place, err = f.startRemote(cmd, describe); err == nil {
			command := fmt.Sprintf("%s --server %s --token %s", f.resumeCommand(), c.URL(), place.Token)
			notify(cmd, message.New("play.elsewhere", "command", command))
		}
	}
	if err != nil {
		return nil, err
	}
	return place, failed(own.SetBookmark(profile.Games, f.name, &profile.Bookmark{Server: c.URL(), Token: place.Token}))
}

func (f *savedFlags) startRemote(cmd *cobra.Command, describe newGame) (*client.Room, error) {
	c, err := connect(cmd, f.server)
	if err != nil {
		return nil, err
	}
	plan, err := describe(cmd)
	if err != nil {
		return nil, err
	}
	place, err := c.Host(cmd.Context(), plan.Setup)
	return place, failed(err)
}

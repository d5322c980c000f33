package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

func gamesCommand() *cobra.Command {
	var data dataFlag
	cmd := &cobra.Command{
		Use:     "games",
		GroupID: groupPlay,
		Short:   "List or remove your saved games",
		Example: `  hangman games
  hangman games remove monday`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			own := data.profile()
			defer own.Close()
			return failed(listGames(cmd, own))
		},
	}
	remove := &cobra.Command{
		Use:     "remove NAME...",
		Aliases: []string{"rm", "delete"},
		Short:   "Remove saved games, also from their server",
		Example: "  hangman games remove monday",
		Args:    needArgs(message.New("games.needs_name")),
		RunE: func(cmd *cobra.Command, names []string) (err error) {
			own := data.profile()
			defer own.Close()
			for _, name := range names {
				err = errors.Join(err, failed(removeGame(cmd, own, name)))
			}
			return err
		},
	}
	data.register(cmd)
	data.register(remove)
	cmd.AddCommand(remove)
	return cmd
}

func listGames(cmd *cobra.Command, own *profile.Profile) error {
	rows, err := gameRows(cmd, own)
	if err != nil {
		return err
	}
	l := localeOf(cmd)
	if rows == nil {
		rows = []string{l.Text("games.none")}
	} else {
		headings := []string{l.Text("games.name"), l.Text("games.won"), l.Text("games.lost"), l.Text("games.board")}
		rows = append([]string{strings.Join(headings, "\t")}, rows...)
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, usertext.Printable(row))
	}
	return table.Flush()
}

func gameRows(cmd *cobra.Command, own *profile.Profile) (rows []string, err error) {
	if own.IsEmpty() {
		return nil, nil
	}
	rooms, err := own.Rooms()
	if err != nil {
		return nil, err
	}
	local, localErr := rooms.Codes(cmd.Context())
	for _, name := range slices.DeleteFunc(local, profile.IsDaily) {
		switch v, err := rooms.Host(name).View(cmd.Context()); {
		case err != nil:
			rows = append(rows, name+"\t\t\t"+localeOf(cmd).Render(err))
		case v.Board == nil:
			rows = append(rows, name+"\t0\t0\t")
		default:
			rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%s", name, v.Own().Won, v.Own().Lost, v.Board.Board()))
		}
	}
	remote, remoteErr := own.Bookmarks(cmd.Context(), profile.Games)
	for _, name := range remote {
		if mark, _ := own.Bookmark(profile.Games, name); mark != nil {
			where := localeOf(cmd).Text("games.remote", "server", mark.Server, "token", mark.Token)
			rows = append(rows, name+"\t\t\t"+where)
		}
	}
	return rows, errors.Join(localErr, remoteErr)
}

func removeGame(cmd *cobra.Command, own *profile.Profile, name string) error {
	mark, err := own.Bookmark(profile.Games, name)
	if err != nil {
		return err
	}
	if mark != nil {
		if c, err := connect(cmd, mark.Server); err == nil {
			if err := c.Resume(mark.Token).Delete(cmd.Context()); err != nil && !errors.Is(err, protocol.ErrNotFound) {
				notify(cmd, message.New("games.stays", "name", message.Quote(name), "cause", err))
			}
		}
		return own.SetBookmark(profile.Games, name, nil)
	}
	rooms, err := own.Rooms()
	if err == nil {
		err = rooms.Host(name).Delete(cmd.Context())
	}
	if errors.Is(err, protocol.ErrNotFound) {
		return refusal.New(protocol.ErrNotFound, "games.not_found", "name", message.Quote(name))
	}
	return err
}

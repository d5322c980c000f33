package cli

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/cli/profile"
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
		Args:    needArgs("the name of a saved game"),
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
	if rows == nil {
		rows = []string{`No saved games. "hangman play --name NAME" starts one.`}
	} else {
		rows = append([]string{"NAME\tWON\tLOST\tBOARD"}, rows...)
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
	local, localErr := rooms.Names(cmd.Context())
	for _, name := range local {
		switch v, err := rooms.Host(name).View(cmd.Context()); {
		case err != nil:
			rows = append(rows, fmt.Sprintf("%s\t\t\t%v", name, err))
		case v.Board == nil:
			rows = append(rows, name+"\t0\t0\t")
		default:
			rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%s", name, v.Own().Won, v.Own().Lost, v.Board.Board()))
		}
	}
	remote, remoteErr := own.Bookmarks(cmd.Context(), profile.Games)
	for _, name := range remote {
		if mark, _ := own.Bookmark(profile.Games, name); mark != nil {
			rows = append(rows, fmt.Sprintf("%s\t\t\ton %s, with --token %s", name, mark.Server, mark.Token))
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
		if c, err := connect(mark.Server); err == nil {
			if err := c.Resume(mark.Token).Delete(cmd.Context()); err != nil && !errors.Is(err, protocol.ErrNotFound) {
				notify(cmd, "%q stays on its server until it expires: %v", name, err)
			}
		}
		return own.SetBookmark(profile.Games, name, nil)
	}
	rooms, err := own.Rooms()
	if err == nil {
		err = rooms.Host(name).Delete(cmd.Context())
	}
	if errors.Is(err, protocol.ErrNotFound) {
		return protocol.ErrNotFound.Errorf(`there is no saved game %q; "hangman games" lists them`, name)
	}
	return err
}

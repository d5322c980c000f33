package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/deck"
	"github.com/hangman/hangman/internal/match"
	"github.com/hangman/hangman/internal/profile"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/protocol"
)

type hostFlags struct {
	dealFlags
	setup  protocol.Setup
	theme  themeFlag
	bots   []string
	server string
	data   dataFlag
	limit  time.Duration
}

func hostCommand() *cobra.Command {
	var f hostFlags
	cmd := &cobra.Command{
		Use:     "host",
		GroupID: groupServer,
		Short:   "Open a room on a server, and print its link",
		Long:    "Open a room on a server, print its link, and run the match from this terminal.\n\n" + listHelp,
		Example: `  hangman host --words vocabulary.xlsx --whole-list
  hangman host --preset duel --nickname Ada
  hangman host --preset teams --teams 4 --server http://192.168.1.20:8080`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags, s := cmd.Flags(), &f.setup
	flags.SortFlags = false
	flags.StringVar(&f.server, "server", "", "open the room on the server at `URL` (default: http://"+defaultListen+")")
	flags.StringVar(&s.Preset, "preset", "race", "play by the rules of `PRESET`: "+strings.Join(match.PresetNames(), ", "))
	flags.StringVar(&s.Name, "nickname", "", "take a seat yourself, as `NAME`")
	flags.IntVar(&s.Teams, "teams", 0, "have `N` teams, 2 to 8")
	flags.IntVar(&s.Lives, "lives", 0, "lose after `N` misses, 1 to 12 (default: the preset's)")
	flags.IntVar(&s.Rounds, "rounds", 0, "end after `N` words")
	flags.IntVar(&s.Points, "points", 0, "end when a side has `N` points")
	flags.BoolVar(&s.WholeList, "whole-list", false, "end when each word has been played once")
	flags.BoolVar(&s.InOrder, "in-order", false, "deal in the list's order")
	flags.DurationVar(&f.limit, "time", 0, "allow this `TIME`, such as 45s, for a turn or for a race's word")
	flags.StringVar((*string)(&s.Hints), "hints", "request", "say `shown|request|off`: when hints are seen")
	flags.BoolVar(&s.Typed, "ask", false, "type each secret yourself, unseen")
	flags.BoolVar(&s.Evil, "evil", false, evilHelp)
	flags.StringArrayVar(&f.bots, "bot", nil, "seat a bot of `LEVEL`: easy, medium or hard; repeatable")
	completeWith(cmd, "bot", levelNames()...)
	completeWith(cmd, "preset", match.PresetNames()...)
	completeWith(cmd, "hints", "shown", "request", "off")
	f.theme.register(cmd)
	f.registerFilters(cmd)
	f.register(cmd)
	f.data.register(cmd)
	return cmd
}

func (f *hostFlags) run(cmd *cobra.Command) error {
	if err := checkLives(f.setup.Lives); err != nil && cmd.Flags().Changed("lives") {
		return err
	}
	c, err := connect(cmp.Or(f.server, os.Getenv("HANGMAN_SERVER"), defaultListen))
	if err != nil {
		return err
	}
	var d *deck.Deck
	if !f.setup.Typed {
		if d, err = f.deck(cmd, f.everyday); err != nil {
			return err
		}
	}
	f.setup.Words, f.setup.Seconds = f.upload(cmd, d), int((f.limit+time.Second-1)/time.Second)
	f.setup.Theme = f.theme.name
	place, err := c.Host(cmd.Context(), f.setup)
	if err != nil && f.server == "" && !errors.As(err, new(*protocol.Error)) {
		return failed(fmt.Errorf(`%w; start "hangman serve" first, or name a server with --server`, err))
	} else if err != nil {
		return failed(err)
	}
	for _, level := range f.bots {
		if _, err := place.Act(cmd.Context(), protocol.Action{Type: protocol.AddBot, Level: level}); err != nil {
			return errors.Join(failed(err), place.Delete(cmd.Context()))
		}
	}
	console := f.console(cmd)
	console.Say("%s", ui.Printable(place.Link))
	own, back := f.data.profile(), "--host"
	if own.SetBookmark(profile.Seats, seatKey(place.Link, ""), &profile.Bookmark{Server: c.URL(), Token: place.Token}) != nil {
		back = "--token " + place.Token
	}
	own.Close()
	notify(cmd, "players run \"hangman join %s\"; add %s to return as the host", place.Link, back)
	return failed(line.Room(cmd.Context(), console, place))
}

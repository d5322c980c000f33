package cli

import (
	"cmp"
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

type hostFlags struct {
	dealFlags
	setup  protocol.Setup
	bots   []solver.Level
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
	s.Preset, s.Hints = "race", protocol.HintsOnRequest
	flags.StringVar(&f.server, "server", "", "open the room on the server at `URL` (default: $HANGMAN_SERVER, or http://"+defaultListen+")")
	presets := match.PresetNames()
	choiceFlag(cmd, &s.Preset, "preset", "play by the rules of `PRESET`: "+oneOf(presets), presets...)
	flags.StringVar(&s.Name, "nickname", "", "take a seat yourself, as `NAME`")
	numberFlag(cmd, &s.Teams, "teams", "have `N` teams, 2 to 8", 2, unbounded)
	livesFlag(cmd, &s.Lives, 0)
	numberFlag(cmd, &s.Rounds, "rounds", "end after `N` words", 1, unbounded)
	pointsFlag(cmd, &s.Points)
	flags.BoolVar(&s.WholeList, "whole-list", false, "end when each word has been played once")
	flags.BoolVar(&s.InOrder, "in-order", false, "deal in the list's order")
	timeFlag(cmd, &f.limit, "time", "allow this `TIME`, such as 45s, for a turn or for a race's word")
	choiceFlag(cmd, &s.Hints, "hints", "say `shown|request|off`: when hints are seen", protocol.HintsShown, protocol.HintsOnRequest, protocol.HintsOff)
	flags.BoolVar(&s.Typed, "ask", false, "type each secret yourself, unseen")
	evilFlag(cmd, &s.Evil)
	choiceFlag(cmd, &s.Activity, "activity", "say `spelling` to have the words spelt, not guessed", protocol.ActivitySpelling)
	choicesFlag(cmd, &f.bots, "bot", botHelp("; repeatable"), solver.Levels()...)
	themeFlag(cmd, &s.Theme)
	f.registerFilters(cmd)
	f.register(cmd)
	f.data.register(cmd)
	return cmd
}

func (f *hostFlags) run(cmd *cobra.Command) error {
	c, err := connect(cmd, cmp.Or(f.server, os.Getenv("HANGMAN_SERVER"), defaultListen))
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
	place, err := c.Host(cmd.Context(), f.setup)
	if err != nil && f.server == "" && !errors.As(err, new(*protocol.Error)) {
		return failed(message.Then(err, message.New("advice.start_server")))
	} else if err != nil {
		return failed(err)
	}
	for _, level := range f.bots {
		if _, err := place.Act(cmd.Context(), protocol.Action{Type: protocol.ActionAddBot, Level: string(level)}); err != nil {
			return errors.Join(failed(err), place.Delete(cmd.Context()))
		}
	}
	console := f.console(cmd)
	console.Line(place.Link)
	own, back := f.data.profile(), "--host"
	if own.SetBookmark(profile.Seats, seatKey(place.Link, ""), &profile.Bookmark{Server: c.URL(), Token: place.Token}) != nil {
		back = "--token " + place.Token
	}
	own.Close()
	notify(cmd, message.New("cli.hosting", "link", place.Link, "flag", back))
	return failed(line.Room(cmd.Context(), console, place))
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/internal/ui/duel"
	"github.com/hangman/hangman/internal/ui/window"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

const (
	duelLength = 7 // the least of the default words
	duelPoints = 5
	duelLives  = 5
)

type duelFlags struct {
	dealFlags
	theme              string
	font               fontFlag
	points, player     int
	bot                solver.Level
	evil               bool
	lives              int
	names              string
	hints              protocol.Hints
	noLog, oneKeyboard bool
}

func duelCommand() *cobra.Command {
	f := duelFlags{points: duelPoints, hints: protocol.HintsOnRequest}
	cmd := &cobra.Command{
		Use:     "duel",
		GroupID: groupPlay,
		Short:   "Play a duel for two, in three windows",
		Long: "Play a duel for two at one computer, with a window for each and one for the figure.\n" +
			"A hit earns another guess, a miss passes the turn, and the last letter scores.\n\n" + listHelp,
		Example: `  hangman duel
  hangman duel --words en/short --points 3 --theme snowman
  hangman duel --names Ada,Bo --one-keyboard --no-log --words en/animals`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	cmd.Flags().StringVar(&f.names, "names", "", "call the players by these two `NAMES`, such as Ada,Bo")
	cmd.Flags().BoolVar(&f.oneKeyboard, "one-keyboard", false, "give a key in any window to the player whose turn it is")
	cmd.Flags().BoolVar(&f.noLog, "no-log", false, "leave the processes' messages out of the windows")
	pointsFlag(cmd, &f.points)
	livesFlag(cmd, &f.lives, duelLives)
	choiceFlag(cmd, &f.hints, "hints", "say `WHEN` a word's hint is seen: shown, request or off",
		protocol.HintsShown, protocol.HintsOnRequest, protocol.HintsOff)
	choiceFlag(cmd, &f.bot, "bot", botHelp(" as player 2"), solver.Levels()...)
	evilFlag(cmd, &f.evil)
	themeFlag(cmd, &f.theme)
	f.font.register(cmd)
	f.register(cmd)
	cmd.Flags().IntVar(&f.player, "player", 0, "")
	_ = cmd.Flags().MarkHidden("player") // how the manager starts its players
	return cmd
}

func (f *duelFlags) run(cmd *cobra.Command) (err error) {
	m := &duel.Manager{Bot: f.bot}
	m.Options = duel.Options{Locale: localeOf(cmd), NoLog: f.noLog, OneKeyboard: f.oneKeyboard}
	m.Names, err = f.playerNames(cmd)
	if err != nil {
		return err
	}
	m.Command = func(player int) *exec.Cmd { return f.command(player, m.Locale) }
	if m.Font, err = f.font.load(); err != nil {
		return err
	}
	if f.player == 1 || f.player == 2 {
		signal.Ignore(os.Interrupt, syscall.SIGPIPE) // Ctrl-C reaches all three, and the manager ends the rest
		return failed(duel.Play(f.player, cmd.InOrStdin(), cmd.OutOrStdout(), m.Options))
	}
	if err := f.prepare(cmd, m); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	m.Report = func(v protocol.View) {
		fmt.Fprintf(cmd.OutOrStdout(), "%d:%d  %s  %s\n", v.Sides[0].Score, v.Sides[1].Score, usertext.Printable(v.Board.Board()), usertext.Printable(v.Status))
	}
	switch err := m.Run(ctx); {
	case errors.Is(err, window.ErrNoDisplay):
		way := message.Quote(m.Locale.Text("way.pair"))
		return failed(message.Then(err, message.New("advice.no_windows", "way", way)))
	case ctx.Err() != nil:
		return errInterrupted
	case errors.Is(err, window.ErrClosed):
		notify(cmd, err)
	case err != nil:
		return failed(err)
	}
	return nil
}

func (f *duelFlags) prepare(cmd *cobra.Command, m *duel.Manager) (err error) {
	if m.Figure, err = figure.New(f.theme, nil); err != nil {
		return err
	}
	if !cmd.Flags().Changed("words") {
		f.options.MinLength = duelLength
	}
	var d *deck.Deck
	if d, err = f.deck(cmd, f.everyday); err != nil {
		return err
	}
	if letter := window.Undrawable(strings.Join(d.Alphabet.Keys(), " "), m.Font); letter != "" {
		return message.Error("duel.no_glyph", "letter", message.Quote(letter))
	}
	if letter := window.Undrawable(f.names, m.Font); letter != "" {
		return message.Error("duel.no_glyph", "letter", message.Quote(letter))
	}
	var setup protocol.Setup
	setup.Settings = protocol.Settings{Preset: "duel", Points: f.points, Lives: f.lives, Hints: f.hints, Evil: f.evil}
	if !slices.ContainsFunc(d.Entries, func(e hangman.Entry) bool { return e.Clue() != "" }) {
		setup.Hints = protocol.HintsOff // the windows then keep no room for one
	}
	setup.Seed = new(f.seed.get())
	m.Host, err = room.Private(room.Plan{Setup: setup, Deck: d})
	return err
}

// playerNames reads --names. A bot keeps its own name.
func (f *duelFlags) playerNames(cmd *cobra.Command) (names [2]string, err error) {
	if !cmd.Flags().Changed("names") {
		return names, nil
	}
	first, second, hasComma := strings.Cut(f.names, ",")
	names = [2]string{usertext.Tidy(first), usertext.Tidy(second)}
	switch {
	case f.bot != "" && (hasComma || names[0] == ""):
		return names, message.Error("duel.one_name")
	case f.bot == "" && (names[0] == "" || names[1] == "" || strings.Contains(second, ",")):
		return names, message.Error("duel.two_names")
	}
	return names, nil
}

// command passes on nothing about the words.
func (f *duelFlags) command(player int, locale *message.Locale) *exec.Cmd {
	program, _ := os.Executable()
	args := []string{"duel", "--player", strconv.Itoa(player), "--font", f.font.file, "--locale", locale.Tag()}
	args = append(args, "--no-log="+strconv.FormatBool(f.noLog), "--one-keyboard="+strconv.FormatBool(f.oneKeyboard))
	if f.names != "" {
		args = append(args, "--names="+f.names)
	}
	if f.bot != "" {
		args = append(args, "--bot="+string(f.bot))
	}
	cmd := exec.Command(cmp.Or(program, os.Args[0]), args...)
	cmd.Stderr = os.Stderr
	return cmd
}

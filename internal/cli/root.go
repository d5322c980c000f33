// Package cli defines the commands and flags, and wires the other packages together.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// version is set by the linker in release builds.
var version string

// The exit statuses, besides 0.
const (
	exitFailure     = 1
	exitUsage       = 2 // bad input or usage
	exitInterrupted = 130
)

var errInterrupted = errors.New("interrupted")

// A failure is an error that is not the fault of the user's input.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// failed marks an error, if there is one, as a [failure], unless a room refused the input.
func failed(err error) error {
	refusal, ok := errors.AsType[*protocol.Error](err)
	if err == nil || ok && refusal.Code != protocol.Unavailable && refusal.Code != protocol.Internal {
		return err
	}
	return failure{err}
}

// Run runs the program and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := New()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	if err == nil {
		return 0
	}
	notify(root, "%v", err)
	if errors.Is(err, errInterrupted) {
		return exitInterrupted
	}
	if errors.As(err, new(failure)) {
		return exitFailure
	}
	return exitUsage
}

// The groups of commands in the help.
const (
	groupPlay   = "play"
	groupSearch = "search"
	groupLists  = "lists"
	groupServer = "server"
	groupSolver = "solver"
)

// New returns the tree of commands. The root by itself is "play".
func New() *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows should start a game
	root := playCommand()
	root.Use, root.GroupID = "hangman", ""
	root.Short = "Word games on any word list"
	root.Long = "Word games on any word list. With no command, hangman shows a menu, or in a pipe starts a game."
	root.Version = buildVersion()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SuggestionsMinimumDistance = 2
	root.Args = unknownCommand
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %q", err, cmd.CommandPath()+" --help")
	})
	root.AddGroup(
		&cobra.Group{ID: groupPlay, Title: "Hangman:"},
		&cobra.Group{ID: groupServer, Title: "Playing together over a network:"},
		&cobra.Group{ID: groupSolver, Title: "The computer guesses:"},
		&cobra.Group{ID: groupSearch, Title: "Word search:"},
		&cobra.Group{ID: groupLists, Title: "Word lists:"},
	)
	root.AddCommand(
		playCommand(), classicCommand(), duelCommand(), drawCommand(), gamesCommand(), statsCommand(),
		serveCommand(), hostCommand(), joinCommand(), guessCommand(), solveCommand(),
		wordsearchCommand(), wordfindCommand(), wordsCommand(), licensesCommand(),
	)
	return root
}

func unknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("unknown command %q; did you mean %q?", args[0], near[0])
	}
	return fmt.Errorf("unknown command %q; to play a list use --words %[1]q, or see \"hangman --help\"", args[0])
}

// noArgs refuses arguments, with a pointer to the command's help.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if cmd.Flags().Lookup("words") != nil {
		return fmt.Errorf("%s takes no argument; to use a list, write --words %q", cmd.Name(), args[0])
	}
	return fmt.Errorf("%s takes no argument; see %q", cmd.Name(), cmd.CommandPath()+" --help")
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	if version == "" {
		return "devel"
	}
	return version
}

// notify prints a notice or an error on standard error.
func notify(cmd *cobra.Command, format string, args ...any) {
	lines := strings.Split(fmt.Sprintf(format, args...), "\n")
	for i := range lines {
		lines[i] = ui.Printable(lines[i])
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "hangman:", strings.Join(lines, "\n"))
}

// needArgs asks for at least one argument, by what it is.
func needArgs(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("%s needs %s; see %q", cmd.Name(), what, cmd.CommandPath()+" --help")
		}
		return nil
	}
}

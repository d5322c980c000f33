// Package cli defines the commands and flags, and wires the other packages together.
package cli

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/ui/line"
)

// Run runs the program and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := New()
	root.SetArgs(args)
	root.SetIn(stdin)
	output := &checkedOutput{to: stdout}
	if !line.IsTerminal(stdout) { // a terminal must stay a file, to be known for one
		stdout = output
	}
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteC()
	err = cmp.Or(output.check(), err)
	if err == nil {
		return 0
	}
	if errors.As(err, new(unreadFlags)) {
		rereadLocale(cmd, args)
	}
	notify(cmd, err)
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
	root.Example = `  hangman                                                     choose from a menu
  hangman --words vocabulary.xlsx                             play your own list
  hangman duel                                                two players at one computer
  hangman serve --lan --open                                  a class, with a projector and phones
  hangman wordsearch vocabulary.xlsx --copies 30 -o all.pdf   worksheets to print`
	root.Version = buildVersion()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SuggestionsMinimumDistance = 2
	root.Args = unknownCommand
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return unreadFlags{flagError(cmd, err)} })
	new(localeFlag).register(root)
	root.AddGroup(
		&cobra.Group{ID: groupPlay, Title: "Hangman:"},
		&cobra.Group{ID: groupServer, Title: "Playing together over a network:"},
		&cobra.Group{ID: groupSolver, Title: "The computer guesses:"},
		&cobra.Group{ID: groupSearch, Title: "Word search:"},
		&cobra.Group{ID: groupLists, Title: "Word lists:"},
	)
	root.AddCommand(
		playCommand(), dailyCommand(), classicCommand(), duelCommand(), drawCommand(), gamesCommand(), statsCommand(),
		serveCommand(), hostCommand(), joinCommand(), guessCommand(), solveCommand(),
		wordsearchCommand(), worksheetCommand(), wordfindCommand(), spellCommand(), exportCommand(),
		wordsCommand(), licensesCommand(),
	)
	return root
}

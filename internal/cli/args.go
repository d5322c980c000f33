package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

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

// needArgs asks for at least one argument, by what it is.
func needArgs(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("%s needs %s; see %q", cmd.Name(), what, cmd.CommandPath()+" --help")
		}
		return nil
	}
}

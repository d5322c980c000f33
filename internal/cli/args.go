package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/message"
)

func unknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	name := message.Quote(args[0])
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return message.Error("args.near_command", "name", name, "near", message.Quote(near[0]))
	}
	return message.Error("args.unknown_command", "name", name)
}

// seeHelp adds to an error where the command's help is.
func seeHelp(cmd *cobra.Command, err error) error {
	return message.Then(err, message.New("advice.see_help", "command", message.Quote(cmd.CommandPath()+" --help")))
}

// noArgs refuses arguments, with a pointer to the command's help.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	err := message.Error("args.none", "command", cmd.Name())
	if cmd.Flags().Lookup("words") != nil {
		return message.Then(err, message.New("advice.use_words", "name", message.Quote(args[0])))
	}
	return seeHelp(cmd, err)
}

// atMostOneArg refuses a second argument.
func atMostOneArg(cmd *cobra.Command, args []string) error {
	if len(args) <= 1 {
		return nil
	}
	return seeHelp(cmd, message.Error("args.one", "command", cmd.Name(), "given", len(args)))
}

// needArgs asks for at least one argument, with a message that says what it is.
func needArgs(missing *message.Message) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return seeHelp(cmd, missing)
		}
		return nil
	}
}

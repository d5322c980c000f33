package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/ui/line"
)

func guessCommand() *cobra.Command {
	var f solverFlags
	var theme string
	cmd := &cobra.Command{
		Use:     "guess",
		GroupID: groupSolver,
		Short:   "Think of a word, and let the computer guess it",
		Long:    "Think of a word, and let the computer guess it. By default it knows en/all.\n\n" + listHelp,
		Example: `  hangman guess
  hangman guess --words fr/animals --lives 4`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, _, err := f.open(cmd)
			if err != nil {
				return err
			}
			c := f.console(cmd)
			c.Theme = theme
			line.Guess(c, s, f.lives)
			return nil
		},
	}
	themeFlag(cmd, &theme)
	f.register(cmd)
	return cmd
}

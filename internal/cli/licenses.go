package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/notices"
)

func licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licenses",
		Short:   "Print the notices of the data built into this program",
		Example: "  hangman licenses | less",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return failed(notices.Print(cmd.OutOrStdout()))
		},
	}
}

package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/wordsearch"
)

func wordfindCommand() *cobra.Command {
	var seed seedFlag
	var file string
	cmd := &cobra.Command{
		Use:     "wordfind",
		GroupID: groupSearch,
		Short:   "Find words in a square of random letters",
		Long:    "Find words in a square of random letters: in its rows from the left, then in its columns from the top.",
		Example: `  hangman wordfind
  hangman wordfind --grid square.txt`,
		Annotations: exactOutput,
		Args:        noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c := newConsole(cmd)
			if cmd.Flags().Changed("grid") {
				grid, err := readGrid(file, strings.ToLower)
				if err == nil {
					line.Wordfind(c, grid)
				}
				return err
			}
			if grid, ok := line.AskSquare(c, seed.get()); ok {
				line.Wordfind(c, grid)
			}
			return nil
		},
	}
	seed.register(cmd)
	cmd.Flags().StringVar(&file, "grid", "", "load the square from `FILE`, one row a line")
	return cmd
}

func readGrid(name string, recase func(string) string) (wordsearch.Grid, error) {
	data, err := readFile(name, 1)
	if err != nil {
		return nil, err
	}
	text, err := decodeText(name, data)
	if err != nil {
		return nil, err
	}
	grid, err := wordsearch.ParseGrid(recase(text))
	if err != nil {
		return nil, message.At(name, err)
	}
	return grid, nil
}

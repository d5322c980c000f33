package cli

import (
	_ "embed"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/wordlist"
)

const classicFile = "hangmanTestWords.txt"

//go:embed hangmanTestWords.txt
var classicWords string

func classicCommand() *cobra.Command {
	var deal dealFlags
	cmd := &cobra.Command{
		Use:     "classic",
		GroupID: groupPlay,
		Short:   "Play the classic console game: one word, seven misses",
		Long: "Play the classic console game: one word, seven misses.\n\n" +
			"The word comes from " + classicFile + " in the working directory,\n" +
			"or from 30 built-in words if there is no such file.\n" + listHelp,
		Example: `  hangman classic
  hangman classic --word rant
  hangman classic --words fr/animals --seed 7`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			d, err := deal.deck(cmd, func() (*wordlist.List, error) {
				if _, err := os.Stat(classicFile); err == nil {
					return deal.list.open(cmd, classicFile)
				}
				return wordlist.Read(strings.NewReader(classicWords), wordlist.Options{})
			})
			if err != nil {
				return err
			}
			game, err := hangman.New(d.Shuffled(deal.seed.get(), 0).Word,
				hangman.WithAlphabet(d.Alphabet), hangman.WithLives(line.ClassicLives))
			if err == nil {
				line.Classic(deal.console(cmd), game)
			}
			return err
		},
	}
	deal.registerWord(cmd)
	deal.register(cmd)
	return cmd
}

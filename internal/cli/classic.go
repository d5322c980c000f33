package cli

import (
	_ "embed"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

const classicFile = "hangmanTestWords.txt"

//go:embed hangmanTestWords.txt
var classicWords string

func classicCommand() *cobra.Command {
	deal := dealFlags{classic: true}
	var data dataFlag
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
		Annotations: exactOutput,
		Args:        noArgs,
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
			setup := protocol.Setup{
				Settings: protocol.Settings{Lives: line.ClassicLives, Rounds: 1, LettersOnly: true},
				Words:    protocol.Words{Seed: new(deal.seed.get())},
			}
			seat, err := room.Private(room.Plan{Setup: setup, Deck: d})
			if err != nil {
				return err
			}
			own := data.profile()
			defer own.Close()
			recorded := recording(ui.Local(seat, localeOf(cmd)), own, warnStats(cmd))
			return line.Classic(cmd.Context(), deal.console(cmd), recorded)
		},
	}
	deal.registerWord(cmd)
	deal.register(cmd)
	data.register(cmd)
	return cmd
}

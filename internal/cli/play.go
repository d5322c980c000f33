package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/deck"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/wordlist"
)

type playFlags struct {
	dealFlags
	lives      int
	ask, plain bool
}

func playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:     "play",
		GroupID: groupPlay,
		Short:   "Play hangman, round after round",
		Long: "Play hangman, round after round, with no word repeated until the list is used up.\n\n" +
			"Guess a letter or the whole word. ? shows the word's hint or, if it has none,\n" +
			"uncovers a letter for a life.\n" + listHelp,
		Example: `  hangman play
  hangman play --words vocabulary.xlsx
  hangman play --words es/animals --lives 10
  hangman play --ask`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.registerWord(cmd)
	cmd.Flags().BoolVar(&f.ask, "ask", false, "have a friend type each secret, unseen")
	cmd.Flags().IntVar(&f.lives, "lives", hangman.DefaultLives, "lose after `N` misses, 1 to 12")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "play line by line")
	f.registerFilters(cmd)
	f.register(cmd)
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command) error {
	if f.lives < 1 || f.lives > hangman.MaxLives {
		return fmt.Errorf("--lives must be from 1 to %d, not %d", hangman.MaxLives, f.lives)
	}
	if f.ask {
		return f.runAsked(cmd)
	}
	d, err := f.deck(cmd, everydayList)
	if err != nil {
		return err
	}
	line.Play(f.console(cmd), func(n int) (round line.Round, ok bool) {
		if n > 0 && cmd.Flags().Changed("word") {
			return round, false
		}
		round, err = f.round(d, n)
		if n > 0 && n%len(d.Entries) == 0 {
			round.Note = "That was the whole list. Here it is again, shuffled."
		}
		return round, err == nil
	})
	return err
}

func (f *playFlags) runAsked(cmd *cobra.Command) error {
	if cmd.Flags().Changed("word") || cmd.Flags().Changed("words") {
		return errors.New("--ask has a friend type the word; leave out --word and --words")
	}
	if err := f.deckOptions().Check(); err != nil {
		return err
	}
	c := f.console(cmd)
	line.Play(c, func(int) (line.Round, bool) {
		for {
			secret, ok := c.AskSecret("\nSecret word (it will not show): ")
			if !ok {
				return line.Round{}, false
			}
			d, err := deck.Typed(wordlist.Entry{Word: secret}, f.deckOptions())
			if err == nil {
				round, err := f.round(d, 0)
				return round, err == nil
			}
			c.Say("Try another: %v.", err)
		}
	})
	return nil
}

func (f *playFlags) round(d *deck.Deck, n int) (line.Round, error) {
	entry := d.Shuffled(f.seed.get(), n)
	game, err := hangman.New(entry.Word, hangman.WithAlphabet(d.Alphabet), hangman.WithLives(f.lives), hangman.WithWholeWords())
	return line.Round{Game: game, Hint: entry.Hint}, err
}

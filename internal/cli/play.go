package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/deck"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/internal/ui/terminal"
	"github.com/hangman/hangman/protocol"
)

type playFlags struct {
	dealFlags
	savedFlags
	theme                    themeFlag
	lives                    int
	ask, plain, evil, review bool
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
  hangman play --name monday
  hangman play --ask`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.registerWord(cmd)
	cmd.Flags().BoolVar(&f.ask, "ask", false, "have a friend type each secret, unseen")
	cmd.Flags().IntVar(&f.lives, "lives", hangman.DefaultLives, "lose after `N` misses, 1 to 12")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "play line by line, and not on the whole screen")
	cmd.Flags().BoolVar(&f.evil, "evil", false, evilHelp)
	cmd.Flags().BoolVar(&f.review, "review", false, "judge each guess after every word")
	f.theme.register(cmd)
	f.registerFilters(cmd)
	f.dealFlags.register(cmd)
	f.savedFlags.register(cmd)
	return cmd
}

const evilHelp = "let the word change to dodge guesses, without ever lying"

func checkLives(lives int) error {
	if lives < 1 || lives > hangman.MaxLives {
		return fmt.Errorf("--lives must be from 1 to %d, not %d", hangman.MaxLives, lives)
	}
	return nil
}

func (f *playFlags) run(cmd *cobra.Command) error {
	if err := checkLives(f.lives); err != nil {
		return err
	}
	if _, err := f.theme.figure(nil); err != nil {
		return err
	}
	own := f.data.profile()
	defer own.Close()
	fullScreen := !f.plain && canFillScreen(cmd)
	if fullScreen && !cmd.HasParent() && cmd.Flags().NFlag() == 0 {
		return failed(terminal.Run(cmd.Context(), newMenu(cmd, own)))
	}
	seat, err := f.seat(cmd, own, func() (protocol.Setup, *deck.Deck, error) { return f.setup(cmd) })
	if err != nil {
		return err
	}
	if fullScreen {
		var statsErr error
		err := terminal.Run(cmd.Context(), &terminal.Game{Seat: own.Recording(seat, func(err error) { statsErr = err }), Theme: f.theme.name, Review: f.review})
		if statsErr != nil {
			warnStats(cmd)(statsErr)
		}
		if f.name != "" {
			notify(cmd, "saved; to go on: %s", f.resumeCommand())
		}
		return failed(err)
	}
	solo := line.Solo{Review: f.review, Console: f.console(cmd), Seat: own.Recording(seat, warnStats(cmd)), Resume: f.resumeCommand()}
	solo.Theme = f.theme.name
	return failed(solo.Play(cmd.Context()))
}

// setup describes a new game. Typed secrets have no deck.
func (f *playFlags) setup(cmd *cobra.Command) (setup protocol.Setup, d *deck.Deck, err error) {
	setup.Settings = protocol.Settings{Lives: f.lives, Typed: f.ask, OneScreen: f.ask, Theme: f.theme.name, Evil: f.evil}
	switch {
	case f.evil && cmd.Flags().Changed("word"):
		err = errors.New("--evil needs a list to choose from; leave out --word")
	case !f.ask:
		d, err = f.deck(cmd, f.everyday)
	case cmd.Flags().Changed("word") || cmd.Flags().Changed("words"):
		err = errors.New("--ask has a friend type the word; leave out --word and --words")
	default:
		err = f.deckOptions().Check()
	}
	if err != nil {
		return setup, nil, err
	}
	if setup.Words = f.upload(cmd, d); cmd.Flags().Changed("word") {
		setup.Rounds = 1
	}
	return setup, d, nil
}

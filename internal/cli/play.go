package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/internal/ui/terminal"
	"github.com/hangman/hangman/protocol"
)

type playFlags struct {
	dealFlags
	savedFlags
	theme                    string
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
	livesFlag(cmd, &f.lives, hangman.DefaultLives)
	plainFlag(cmd, &f.plain)
	evilFlag(cmd, &f.evil)
	cmd.Flags().BoolVar(&f.review, "review", false, "judge each guess after every word")
	themeFlag(cmd, &f.theme)
	f.registerFilters(cmd)
	f.dealFlags.register(cmd)
	f.savedFlags.register(cmd)
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command) error {
	own := f.data.profile()
	defer own.Close()
	fullScreen := !f.plain && canFillScreen(cmd)
	if fullScreen && !cmd.HasParent() && !hasFlagsBesides(cmd, "locale") {
		return runMenu(cmd, own)
	}
	seat, err := f.seat(cmd, own, f.plan)
	if err != nil {
		return err
	}
	if fullScreen {
		var statsErr error
		recorded := recording(seat, own, func(err error) { statsErr = err })
		game := &terminal.Game{Seat: recorded, Theme: f.theme, Review: f.review}
		err := terminal.Run(cmd.Context(), game, localeOf(cmd))
		if statsErr != nil {
			warnStats(cmd)(statsErr)
		}
		if f.name != "" {
			notify(cmd, message.New("play.saved", "command", f.resumeCommand()))
		}
		return failed(err)
	}
	recorded := recording(seat, own, warnStats(cmd))
	solo := line.Solo{Review: f.review, Console: f.console(cmd), Seat: recorded, Resume: f.resumeCommand()}
	solo.Theme = f.theme
	return failed(solo.Play(cmd.Context()))
}

// plan describes a new game.
func (f *playFlags) plan(cmd *cobra.Command) (p room.Plan, err error) {
	p.Settings = protocol.Settings{Lives: f.lives, Typed: f.ask, OneScreen: f.ask, Theme: f.theme, Evil: f.evil}
	switch {
	case f.evil && cmd.Flags().Changed("word"):
		err = message.Error("play.evil_word")
	case !f.ask:
		p.Deck, err = f.deck(cmd, f.everyday)
	case cmd.Flags().Changed("word") || cmd.Flags().Changed("words"):
		err = message.Error("play.ask_word")
	default:
		err = f.deckOptions().Check()
	}
	if err != nil {
		return p, err
	}
	if p.Words = f.upload(cmd, p.Deck); cmd.Flags().Changed("word") {
		p.Rounds = 1
	}
	return p, nil
}

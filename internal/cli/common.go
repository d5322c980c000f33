package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/solver"
)

// The flags that several commands have are each defined here, once, so that they mean one thing.

func wordsFlag(cmd *cobra.Command, list *string) {
	cmd.Flags().StringVarP(list, "words", "d", "", "take the words from `LIST`: a file, - or a built-in list")
	_ = cmd.RegisterFlagCompletionFunc("words", completeList)
}

func themeFlag(cmd *cobra.Command, theme *string) {
	choiceFlag(cmd, theme, "theme", "draw the figure in `THEME`: "+oneOf(figure.Themes()), figure.Themes()...)
}

// livesFlag with a default of 0 leaves the lives to the preset.
func livesFlag(cmd *cobra.Command, lives *int, byDefault int) {
	*lives = byDefault
	numberFlag(cmd, lives, "lives", fmt.Sprintf("lose after `N` misses, 1 to %d", hangman.MaxLives), 1, hangman.MaxLives)
}

func pointsFlag(cmd *cobra.Command, points *int) {
	numberFlag(cmd, points, "points", "end when a side has `N` points", 1, unbounded)
}

func evilFlag(cmd *cobra.Command, evil *bool) {
	cmd.Flags().BoolVar(evil, "evil", false, "let the word change to dodge guesses, without ever lying")
}

func plainFlag(cmd *cobra.Command, plain *bool) {
	cmd.Flags().BoolVar(plain, "plain", false, "play line by line, and not on the whole screen")
}

func jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print JSON")
}

func tokenFlag(cmd *cobra.Command, token *string) {
	cmd.Flags().StringVar(token, "token", "", "return to the seat on a server that has this `TOKEN`")
}

// oneOf names choices in the help, which is English.
func oneOf[T ~string](choices []T) string { return message.OneOf(choices).Error() }

func botHelp(seat string) string {
	return "seat a bot of `LEVEL` (" + oneOf(solver.Levels()) + ")" + seat
}

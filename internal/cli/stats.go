package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/internal/ui/line"
)

func statsCommand() *cobra.Command {
	var data dataFlag
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "stats",
		GroupID: groupPlay,
		Short:   "Show your wins, streaks and the words that you miss most",
		Example: "  hangman stats",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			own := data.profile()
			defer own.Close()
			stats, err := own.Stats()
			if err != nil {
				return failed(err)
			} else if asJSON {
				return failed(json.NewEncoder(cmd.OutOrStdout()).Encode(stats))
			}
			c := line.NewConsole(cmd.InOrStdin(), cmd.OutOrStdout())
			played := stats.Won + stats.Lost
			c.Say("Played: %d\nWon:    %d (%d%%)\nLost:   %d", played, stats.Won, 100*stats.Won/max(played, 1), stats.Lost)
			c.Say("Streak: %d (best %d)", stats.Streak, stats.BestStreak)
			for i, word := range stats.MostMissed(10) {
				if i == 0 {
					c.Say("\nMissed most:")
				}
				c.Say("%4d  %s", stats.Missed[word], usertext.Printable(word))
			}
			return nil
		},
	}
	jsonFlag(cmd, &asJSON)
	data.register(cmd)
	return cmd
}

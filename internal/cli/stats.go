package cli

import (
	"encoding/json"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/cli/profile"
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
			return failed(printStats(cmd, stats))
		},
	}
	jsonFlag(cmd, &asJSON)
	data.register(cmd)
	return cmd
}

func printStats(cmd *cobra.Command, stats profile.Stats) error {
	c := newConsole(cmd)
	played := stats.Won + stats.Lost
	won := c.Locale.Text("stats.share", "count", stats.Won, "percent", 100*stats.Won/max(played, 1))
	streak := c.Locale.Text("stats.best", "streak", stats.Streak, "best", stats.BestStreak)
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 1, ' ', 0)
	fmt.Fprintf(table, "%s\t%d\n", c.Locale.Text("stats.played"), played)
	fmt.Fprintf(table, "%s\t%s\n", c.Locale.Text("stats.won"), won)
	fmt.Fprintf(table, "%s\t%d\n", c.Locale.Text("stats.lost"), stats.Lost)
	fmt.Fprintf(table, "%s\t%s\n", c.Locale.Text("stats.streak"), streak)
	if err := table.Flush(); err != nil {
		return err
	}
	for i, word := range stats.MostMissed(10) {
		if i == 0 {
			c.Line("")
			c.Say("stats.missed")
		}
		c.Line(fmt.Sprintf("%4d  %s", stats.Missed[word], word))
	}
	return nil
}

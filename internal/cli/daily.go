package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/internal/ui/terminal"
	"github.com/hangman/hangman/protocol"
)

type dailyFlags struct {
	lang, theme string
	plain       bool
	data        dataFlag
}

func dailyCommand() *cobra.Command {
	var f dailyFlags
	cmd := &cobra.Command{
		Use:     "daily",
		GroupID: groupPlay,
		Short:   "Play the word of the day",
		Long: "Play the word of the day, which is the same for everyone on that date in that language.\n\n" +
			"You have one try. The same command resumes it, and after the end shows your result to share.",
		Example: `  hangman daily
  hangman daily --lang es`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return failed(f.run(cmd)) },
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&f.lang, "lang", "en", "play the word of the language `CODE`, such as fr")
	_ = cmd.RegisterFlagCompletionFunc("lang", completeDailyLanguage)
	plainFlag(cmd, &f.plain)
	themeFlag(cmd, &f.theme)
	f.data.register(cmd)
	return cmd
}

func completeDailyLanguage(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return daily.Languages(), cobra.ShellCompDirectiveNoFileComp
}

func (f *dailyFlags) run(cmd *cobra.Command) error {
	own, ctx := f.data.profile(), cmd.Context()
	defer own.Close()
	try, err := openDaily(cmd, own, f.lang)
	if err != nil {
		return err
	}
	console := newConsole(cmd)
	if !f.plain && canFillScreen(cmd) {
		err = terminal.Run(ctx, try.screen(f.theme), try.locale)
	} else {
		console.Theme = f.theme
		solo := line.Solo{Console: console, Seat: try, Resume: try.command(), Heading: try.title()}
		err = solo.Play(ctx)
	}
	if try.statsErr != nil {
		warnStats(cmd)(try.statsErr)
	}
	if err != nil {
		return err
	}
	return try.printResult(ctx, console)
}

// A dailyTry is the player's seat at today's word.
type dailyTry struct {
	ui.Seat
	seat     room.Seat
	day      daily.Day
	own      *profile.Profile
	locale   *message.Locale
	statsErr error
}

func openDaily(cmd *cobra.Command, own *profile.Profile, lang string) (*dailyTry, error) {
	day, err := daily.On(time.Now(), lang)
	if err != nil {
		return nil, err
	}
	seat, err := own.Daily(cmd.Context(), day)
	if err != nil {
		return nil, message.Then(err, message.New("advice.other_folder"))
	}
	try := &dailyTry{seat: seat, day: day, own: own, locale: localeOf(cmd)}
	try.Seat = recording(ui.Local(seat, try.locale), own, func(err error) { try.statsErr = err })
	return try, nil
}

// Act counts the day with the move that ends it, so that a player who leaves at once keeps the streak.
func (t *dailyTry) Act(ctx context.Context, a protocol.Action) (protocol.View, error) {
	v, err := t.Seat.Act(ctx, a)
	if err == nil && v.Phase == protocol.PhaseOver {
		_, _ = t.own.RecordDaily(t.day, v.Board.State == hangman.Won) // ending tries again, and reports a failure
	}
	return v, err
}

func (t *dailyTry) title() string { return t.locale.Text("daily.title_of", "date", t.day.Date) }

func (t *dailyTry) command() string {
	if t.day.Lang == "en" {
		return "hangman daily"
	}
	return "hangman daily --lang " + t.day.Lang
}

func (t *dailyTry) screen(theme string) *terminal.Game {
	return &terminal.Game{Seat: t, Theme: theme, Title: t.title(), Ending: t.ending}
}

func (t *dailyTry) ending(ctx context.Context) (terminal.Ending, error) {
	result, err := daily.ResultOf(ctx, t.seat)
	if err != nil {
		return terminal.Ending{}, err
	}
	streak, err := t.own.RecordDaily(t.day, result.Own.Won)
	return terminal.Ending{
		Notes: []string{
			describe.DailyComparison(result, t.locale),
			t.locale.Text("daily.streak", "days", streak.Days, "best", streak.Best) + " " + t.locale.Text("daily.tomorrow"),
		},
		Share:  describe.DailyShare(result, t.locale),
		Copied: t.locale.Text("daily.sent", "command", t.command()),
	}, err
}

// printResult leaves the result of a finished try where it can be selected and copied.
func (t *dailyTry) printResult(ctx context.Context, console *line.Console) error {
	v, err := t.View(ctx)
	if err != nil || v.Phase != protocol.PhaseOver {
		return err
	}
	ending, err := t.ending(ctx)
	if err != nil {
		return err
	}
	for _, note := range ending.Notes {
		console.Line(note)
	}
	console.Line("")
	for _, text := range ending.Share {
		console.Line(text)
	}
	return nil
}

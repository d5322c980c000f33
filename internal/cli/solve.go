package cli

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

// shownWords is how many of the words that fit are printed as text.
const shownWords = 40

// solverFlags say what the solver knows.
type solverFlags struct {
	dealFlags
	lives int
}

func (f *solverFlags) register(cmd *cobra.Command) {
	livesFlag(cmd, &f.lives, hangman.DefaultLives)
	f.registerList(cmd)
}

func (f *solverFlags) open(cmd *cobra.Command) (*solver.Solver, *deck.Deck, error) {
	d, err := f.deck(cmd, func() (*wordlist.List, error) {
		alphabet, err := hangman.NewAlphabet(cmp.Or(f.list.Lang, "en"))
		return deck.Dictionary(alphabet.Lang()), err
	})
	if err != nil {
		return nil, nil, err
	}
	return d.Solver(), d, nil
}

type solveFlags struct {
	solverFlags
	missed, secrets string
	asJSON          bool
}

func solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:     "solve PATTERN",
		GroupID: groupSolver,
		Short:   "Find the best next guess",
		Long:    "Find the best next guess for a board, written with _ for each blank. By default it knows en/all.\n\n" + listHelp,
		Example: `  hangman solve _a__a_ --missed et
  hangman solve --score en/animals --words en --lives 6 --json`,
		Args: atMostOneArg,
		RunE: func(cmd *cobra.Command, args []string) error {
			if (len(args) == 0) == (f.secrets == "") {
				return message.Error("solver.pattern_or_score")
			}
			s, d, err := f.open(cmd)
			if err != nil {
				return err
			} else if f.secrets != "" {
				return f.score(cmd, s)
			}
			return f.suggest(cmd, s, d.Alphabet, args[0])
		},
	}
	cmd.Flags().StringVar(&f.missed, "missed", "", "the `LETTERS` that are not in the word")
	cmd.Flags().StringVar(&f.secrets, "score", "", "play every word of the list `SECRETS`, and count the wins")
	jsonFlag(cmd, &f.asJSON)
	f.register(cmd)
	return cmd
}

func (f *solveFlags) score(cmd *cobra.Command, s *solver.Solver) error {
	list, err := (&listFlags{}).open(cmd, f.secrets)
	if err != nil {
		return err
	}
	progress := newProgress(cmd)
	score, err := s.Score(list.Words(), f.lives, func(done int) {
		progress.show("solver.progress", "done", done, "games", len(list.Entries))
	})
	if progress.clear(); err != nil {
		return message.At(f.secrets, err)
	} else if f.asJSON {
		return failed(json.NewEncoder(cmd.OutOrStdout()).Encode(score))
	}
	newConsole(cmd).Say("solver.score",
		"won", score.Won, "games", score.Games, "lost", score.Lost, "misses", localeOf(cmd).Decimal(score.MeanMisses, 2))
	return nil
}

func (f *solveFlags) suggest(cmd *cobra.Command, s *solver.Solver, alphabet hangman.Alphabet, pattern string) error {
	p, err := solver.Parse(pattern, f.missed, f.lives, alphabet)
	if err != nil {
		return err
	}
	best, words := s.Suggest(p), s.Candidates(p)
	if f.asJSON {
		return failed(json.NewEncoder(cmd.OutOrStdout()).Encode(struct {
			solver.Suggestion
			Words []string `json:"words"`
		}{best, words}))
	}
	c := newConsole(cmd)
	c.Say("solver.best", "letter", best.Letter)
	if len(words) == 0 {
		c.Say("solver.none_fits", "pattern", message.Quote(strings.Join(p.Board, "")))
		return nil
	}
	if len(words) > shownWords {
		more := c.Locale.Text("solver.more", "n", len(words)-shownWords)
		words = append(slices.Clip(words[:shownWords]), more)
	}
	c.Say("solver.chance", "percent", c.Locale.Decimal(100*best.Chance, 1))
	c.Say("solver.fitting", "n", best.Candidates, "words", strings.Join(words, ", "))
	return nil
}

package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/protocol"
)

type spellFlags struct {
	dealFlags
	rounds  int
	inOrder bool
}

func spellCommand() *cobra.Command {
	var f spellFlags
	cmd := &cobra.Command{
		Use:     "spell LIST",
		GroupID: groupLists,
		Short:   "Spell each word of a list from its clue",
		Long: "Read each word's clue, and type the word. Accents count, and capitals do not.\n" +
			"A wrong answer is compared with the word, letter by letter.\n\n" + listHelp,
		Example: `  hangman spell vocabulary.xlsx
  hangman spell es/animals --rounds 10`,
		Args:              cobra.MatchAll(needArgs(message.New("spell.needs_list")), atMostOneArg),
		ValidArgsFunction: completeList,
		RunE:              f.run,
	}
	cmd.Flags().SortFlags = false
	numberFlag(cmd, &f.rounds, "rounds", "ask for at most `N` words (default: all)", 1, unbounded)
	cmd.Flags().BoolVar(&f.inOrder, "in-order", false, "ask in the list's order")
	f.seed.register(cmd)
	f.list.register(cmd)
	return cmd
}

func (f *spellFlags) run(cmd *cobra.Command, args []string) error {
	f.words = args[0]
	list, err := f.list.open(cmd, f.words)
	if err != nil {
		return err
	}
	d, err := deck.New(list, f.deckOptions())
	if err != nil {
		return err
	}
	f.list.sayLanguage(cmd, list, d.Alphabet.Lang())
	if err := keepClued(cmd, d); err != nil {
		return err
	}
	plan := room.Plan{Deck: d}
	plan.Words = f.upload(cmd, d)
	plan.Settings = protocol.Settings{Activity: protocol.ActivitySpelling, InOrder: f.inOrder, Rounds: f.rounds}
	plan.WholeList = f.rounds == 0 || f.rounds >= len(d.Entries)
	host, err := room.Private(plan)
	if err != nil {
		return err
	}
	return failed(line.Spell(cmd.Context(), f.console(cmd), ui.Local(host, localeOf(cmd))))
}

// keepClued takes out of a deck the words that a terminal has no way to ask for, and says so.
func keepClued(cmd *cobra.Command, d *deck.Deck) error {
	hasNoClue := func(e hangman.Entry) bool { return e.Clue() == "" }
	first := slices.IndexFunc(d.Entries, hasNoClue)
	if first < 0 {
		return nil
	}
	clued := slices.DeleteFunc(slices.Clone(d.Entries), hasNoClue)
	if len(clued) == 0 {
		return message.Error("spell.no_clues")
	}
	word := message.QuoteStart(d.Entries[first].Word, 40)
	notify(cmd, message.New("spell.left_out", "n", len(d.Entries)-len(clued), "word", word))
	d.Entries = clued
	return nil
}

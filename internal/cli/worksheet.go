package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordsearch"
)

type worksheetFlags struct {
	puzzle.Request
	blanks puzzle.Blanks
	list   listFlags
	print  printFlags
	seed   seedFlag
}

func worksheetCommand() *cobra.Command {
	var f worksheetFlags
	cmd := &cobra.Command{
		Use:     "worksheet LIST",
		GroupID: groupSearch,
		Short:   "Print hangman on paper",
		Long:    "Print each word's picture or clue with its blanks, and a key.\n\n" + listHelp,
		Example: `  hangman worksheet en/animals
  hangman worksheet vocabulary.xlsx --give vowels --copies 30 -o class.pdf
  hangman worksheet es/food --cards -o cards.pdf`,
		Args:              atMostOneArg,
		ValidArgsFunction: completeList,
		RunE:              f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.Copies, f.blanks.Give = 1, puzzle.GiveFirst
	choiceFlag(cmd, &f.blanks.Give, "give", "the `LETTERS` to print: first, vowels or none",
		puzzle.GiveFirst, puzzle.GiveVowels, puzzle.GiveNone)
	flags.BoolVar(&f.blanks.Cards, "cards", false, "put each word on a card to cut out")
	numberFlag(cmd, &f.Count, "count", "take a random `N` of the list (default: all, or 15 of a built-in list)", 1, unbounded)
	numberFlag(cmd, &f.Copies, "copies", "make `N` sheets, each in another order", 1, wordsearch.MaxCopies)
	flags.StringVar(&f.Title, "title", "", "the sheet's title `TEXT` (default: the list's own)")
	nativeFlag(cmd, &f.NativeLetters)
	f.seed.register(cmd)
	f.print.register(cmd)
	f.list.register(cmd)
	return cmd
}

func (f *worksheetFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return message.Error("puzzle.needs_list")
	}
	format, err := f.print.choose(cmd, args)
	if err != nil {
		return err
	}
	list, err := f.list.open(cmd, args[0])
	if err != nil {
		return err
	}
	if f.Count == 0 && isBuiltin(args[0]) {
		f.Count = min(puzzle.BuiltinCount, len(list.Entries))
	}
	f.Seed, f.Lang, f.Blanks = f.seed.get(), f.list.Lang, &f.blanks
	set, notices, err := f.Make(cmd.Context(), list)
	if err != nil {
		return withWayOut(err)
	}
	for _, notice := range notices {
		notify(cmd, notice)
	}
	return f.print.write(cmd, format, set)
}

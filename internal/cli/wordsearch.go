package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/terminal"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

type searchFlags struct {
	puzzle.Request
	list        listFlags
	print       printFlags
	seed        seedFlag
	words       []string
	listName    string
	shape, grid string
	play        bool
}

func wordsearchCommand() *cobra.Command {
	var f searchFlags
	cmd := &cobra.Command{
		Use:     "wordsearch [LIST]",
		GroupID: groupSearch,
		Short:   "Make a word search to print",
		Long:    "Make a word search that holds every word once and spells nothing rude.\n\n" + listHelp,
		Example: `  hangman wordsearch en/animals
  hangman wordsearch vocabulary.xlsx --clues --copies 30 -o class.pdf
  hangman wordsearch --word rose --word tulip --shape heart --message "Be mine" -o card.png
  hangman wordsearch words.txt --grid puzzle.txt`,
		Args:              atMostOneArg,
		ValidArgsFunction: completeList,
		RunE:              f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.Level, f.Copies = wordsearch.Medium, 1
	wordsFlag(cmd, &f.listName)
	flags.StringArrayVar(&f.words, "word", nil, "hide this `WORD`; repeatable")
	numberFlag(cmd, &f.Count, "count", "take a random `N` of the list (default: all, or 15 of a built-in list)", 1, unbounded)
	flags.StringVar(&f.Size, "size", "", "the `SIZE`: N, WxH or smallest, up to 100 a side (default: comfortable)")
	choiceFlag(cmd, &f.Level, "level", "the `LEVEL`: easy (right and down), medium (forward diagonals too) or hard", wordsearch.Levels()...)
	flags.StringVar(&f.DirectionNames, "directions", "", "use these `DIRECTIONS`, such as e,s,se or all, and not the level's")
	flags.StringVar(&f.shape, "shape", "", "fill a `SHAPE`, such as heart or star, or a mask in a text or PNG file")
	flags.StringVar(&f.Message, "message", "", "spell `TEXT` in the first unused cells")
	flags.StringArrayVar(&f.Secrets, "secret", nil, "hide a `WORD` that only the key shows; repeatable")
	flags.BoolVar(&f.Clues, "clues", false, "list the hints instead of the words")
	numberFlag(cmd, &f.Copies, "copies", "make `N` different grids of the same words", 1, wordsearch.MaxCopies)
	flags.StringVar(&f.Title, "title", "", "the sheet's title `TEXT` (default: the list's own)")
	flags.BoolVar(&f.Lowercase, "lowercase", false, "use small letters in the grid")
	flags.BoolVar(&f.NoAccents, "no-accents", false, "leave accents out of the grid")
	nativeFlag(cmd, &f.NativeLetters)
	flags.BoolVar(&f.AllowMissing, "allow-missing", false, "succeed without the words that do not fit, and name them")
	flags.StringVar(&f.grid, "grid", "", "make nothing: find the words in the grid in `FILE`")
	flags.BoolVar(&f.play, "play", false, "solve the puzzle here, with the keys or the mouse")
	f.seed.register(cmd)
	f.print.register(cmd)
	f.list.register(cmd)
	_ = cmd.RegisterFlagCompletionFunc("shape", func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return wordsearch.ShapeNames(), cobra.ShellCompDirectiveDefault
	})
	return cmd
}

func (f *searchFlags) run(cmd *cobra.Command, args []string) error {
	debug.SetGCPercent(400) // a short run would spend a tenth of its time collecting
	if f.play && (!canFillScreen(cmd) || f.print.output != "") {
		return message.Error("wordsearch.play")
	}
	if cmd.Flags().Changed("words") {
		if args = append(args, f.listName); len(args) > 1 {
			return message.Error("wordsearch.two_lists")
		}
	}
	format, err := f.print.choose(cmd, append([]string{f.grid, f.shape}, args...))
	if err != nil {
		return err
	}
	list, err := f.prepare(cmd, args)
	if err != nil {
		return err
	}
	progress := newProgress(cmd)
	f.Progress = func(rows, columns, percent int) {
		progress.show("wordsearch.progress", "columns", columns, "rows", rows, "percent", percent)
	}
	set, notices, err := f.Make(cmd.Context(), list)
	if progress.clear(); err != nil {
		return withWayOut(err)
	}
	f.list.sayLanguage(cmd, list, set.Puzzles[0].Lang)
	for _, notice := range notices {
		notify(cmd, notice)
	}
	if f.play {
		return failed(terminal.Run(cmd.Context(), &terminal.Search{Game: set.Game()}, localeOf(cmd)))
	}
	return f.print.write(cmd, format, set)
}

// prepare reads every file that the request needs, and returns the list.
func (f *searchFlags) prepare(cmd *cobra.Command, args []string) (list *wordlist.List, err error) {
	f.Seed, f.Lang = f.seed.get(), f.list.Lang
	if f.grid != "" {
		for _, name := range []string{"size", "shape", "message", "copies", "level", "directions"} {
			if cmd.Flags().Changed(name) {
				return nil, message.Error("wordsearch.grid_flag", "flag", name)
			}
		}
		if f.Grid, err = readGrid(f.grid, strings.Clone); err != nil {
			return nil, err
		}
	}
	if f.shape != "" {
		if f.Shape, err = readShape(f.shape); err != nil {
			return nil, err
		}
	}
	return f.readList(cmd, args)
}

func (f *searchFlags) readList(cmd *cobra.Command, args []string) (list *wordlist.List, err error) {
	for _, word := range f.words {
		if strings.Contains(word, ",") {
			notify(cmd, message.New("wordsearch.phrase", "word", message.Quote(word)))
		}
	}
	if f.Extra = f.words; len(args) == 0 {
		if len(f.words) == 0 {
			return nil, message.Error("wordsearch.no_list")
		}
		list, f.Extra = &wordlist.List{}, nil
		for _, word := range f.words {
			list.Entries = append(list.Entries, wordlist.Entry{Word: word})
		}
		return list, nil
	}
	if list, err = f.list.open(cmd, args[0]); err == nil && f.Count == 0 && f.grid == "" && isBuiltin(args[0]) {
		f.Count = min(puzzle.BuiltinCount, len(list.Entries))
	}
	return list, err
}

func readShape(name string) (shape wordsearch.Shape, err error) {
	if shape, ok := wordsearch.NamedShape(strings.ToLower(name)); ok {
		return shape, nil
	}
	if _, err := os.Stat(name); err != nil {
		shapes := strings.Join(wordsearch.ShapeNames(), ", ")
		return shape, message.Error("wordsearch.no_shape", "name", message.Quote(name), "shapes", shapes)
	}
	data, err := readFile(name, 32)
	if err != nil {
		return shape, err
	}
	if shape, err = puzzle.ParseMask(data); err != nil {
		return shape, message.At(name, err)
	}
	return shape, nil
}

// withWayOut adds to an error the flags that mend it.
func withWayOut(err error) error {
	fit, isFit := errors.AsType[*wordsearch.FitError](err)
	switch {
	case isFit && fit.FitRows == 0:
		return message.Then(err, message.New("advice.shorter_words"))
	case isFit && fit.FitRows == fit.FitColumns:
		return message.Then(err, message.New("advice.use_size", "size", fit.FitRows))
	case isFit:
		size := fmt.Sprintf("%dx%d", fit.FitColumns, fit.FitRows)
		return message.Then(err, message.New("advice.use_size", "size", size))
	case errors.As(err, new(puzzle.TooLongError)):
		return message.Then(err, message.New("advice.use_count"))
	case errors.As(err, new(puzzle.NotInGridError)):
		return message.Then(err, message.New("advice.allow_missing"))
	}
	return err
}

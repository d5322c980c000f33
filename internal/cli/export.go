package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/export"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

type exportFlags struct {
	dealFlags
	request    homework.Request
	homework   export.Homework
	output     string
	activities []string
	all        bool
}

func exportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:     "export LIST... -o FILE",
		GroupID: groupLists,
		Short:   "Make homework that needs no server",
		Long: "Make a list into cards, hangman, a word search and spelling that play with no server.\n" +
			"FILE.html is one page, FILE.zip a SCORM 1.2 package for a school's platform, and a folder\n" +
			"a site that works offline. Only a folder takes several lists.\n" +
			"It is practice and no exam: a determined pupil can read the words, or forge a result.\n\n" + listHelp,
		Example: `  hangman export vocabulary.xlsx -o homework.html
  hangman export es/animals --activities cards,spelling -o animals.zip
  hangman export --all -o site`,
		ValidArgsFunction: completeList,
		RunE:              f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.output, "output", "o", "", "write to `FILE`: a .html, a .zip or a folder")
	flags.StringSliceVar(&f.activities, "activities", nil, "offer these `NAMES` of cards,hangman,wordsearch,spelling (default: all)")
	flags.BoolVar(&f.all, "all", false, "take every built-in list, for a folder")
	flags.StringVar(&f.homework.Title, "title", "", "the page's title `TEXT` (default: the list's own)")
	numberFlag(cmd, &f.request.Count, "count", "take a random `N` of each list (default: all, or 300 of a longer built-in list)", 1, unbounded)
	flags.BoolVar(&f.request.InOrder, "in-order", false, "ask in the list's order")
	f.homework.Theme, f.request.Hints = export.DefaultTheme, protocol.HintsShown
	livesFlag(cmd, &f.homework.Lives, hangman.DefaultLives)
	themeFlag(cmd, &f.homework.Theme)
	choiceFlag(cmd, &f.request.Hints, "hints", "say `shown|request|off`: when hangman's hints are seen",
		protocol.HintsShown, protocol.HintsOnRequest, protocol.HintsOff)
	f.registerFilters(cmd)
	f.seed.register(cmd)
	f.list.register(cmd)
	return cmd
}

func (f *exportFlags) run(cmd *cobra.Command, names []string) (err error) {
	if f.all {
		all, err := deck.AllWithHints(f.list.hintLang)
		if err != nil {
			return err
		}
		names = append(names, all...)
	}
	write, err := f.writer(names)
	if err != nil {
		return err
	}
	for _, name := range f.activities {
		activity := record.Activity(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(record.Activities[:], activity) {
			return message.Error("export.no_activity", "name", message.Quote(name))
		}
		f.request.Activities = append(f.request.Activities, activity)
	}
	f.homework.Title, err = deck.CleanTitle(f.homework.Title)
	if err != nil {
		return err
	}
	f.request.Options, f.request.Seed, f.homework.Locale = f.deckOptions(), f.seed.get(), localeOf(cmd)
	for _, name := range names {
		if err := f.add(cmd, name); err != nil {
			return err
		}
	}
	return write()
}

// writer returns what writes the output, which is chosen by its name.
func (f *exportFlags) writer(lists []string) (func() error, error) {
	isFolder := isFolderName(f.output)
	made := map[string]func() ([]byte, error){
		".html": func() ([]byte, error) { return f.homework.Page() },
		".htm":  func() ([]byte, error) { return f.homework.Page() },
		".zip":  func() ([]byte, error) { return f.homework.SCORM() },
	}[strings.ToLower(filepath.Ext(f.output))]
	switch {
	case len(lists) == 0:
		return nil, message.Error("export.needs_list")
	case f.output == "" || f.output == "-" || !isFolder && made == nil:
		return nil, message.Error("export.needs_output")
	case isFolder:
		return func() error { return writeSite(f.output, f.homework) }, nil
	case len(lists) > 1:
		return nil, message.Error("export.one_list")
	case isSameFile(lists[0], f.output):
		return nil, message.Error("export.over_list", "name", message.Quote(f.output))
	}
	return func() error {
		data, err := made()
		if err != nil {
			return err
		}
		return writeFile(f.output, data)
	}, nil
}

func (f *exportFlags) add(cmd *cobra.Command, name string) error {
	list, err := f.list.open(cmd, name)
	if err != nil {
		return err
	}
	request := f.request
	if isBuiltin(name) {
		f.homework.Builtin = true
		request.Count = cmp.Or(request.Count, homework.MaxReported)
	} else if name != "-" {
		list.Title = cmp.Or(list.Title, strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)))
	}
	tables, err := request.Make(cmd.Context(), list)
	if err != nil {
		return message.At(name, err)
	}
	// Uploads are kept by a server, so a list that names one must be exported there.
	err = export.Embed(tables, func(string) (media.File, error) { return media.File{}, message.Error("export.uploads") })
	if err != nil {
		return message.At(name, err)
	}
	f.list.sayLanguage(cmd, list, tables.Lang)
	if !tables.Reports && !f.all {
		notify(cmd, message.At(name, message.New("export.no_codes", "n", len(tables.Words), "most", homework.MaxReported)))
	}
	f.homework.Lists = append(f.homework.Lists, tables)
	return nil
}

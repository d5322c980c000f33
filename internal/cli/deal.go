package cli

import (
	"cmp"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// dealFlags choose the words that a game deals.
type dealFlags struct {
	list    listFlags
	seed    seedFlag
	options deck.Options
	words   string
	word    string
	// classic gives a typed word the keyboard of the console game, and not that of rooms.
	classic bool
}

func (f *dealFlags) register(cmd *cobra.Command) {
	f.seed.register(cmd)
	f.registerList(cmd)
}

func (f *dealFlags) registerList(cmd *cobra.Command) {
	cmd.Flags().SortFlags = false
	wordsFlag(cmd, &f.words)
	f.list.register(cmd)
}

func (f *dealFlags) registerWord(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.word, "word", "", "play this one `WORD`")
}

func (f *dealFlags) registerFilters(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVarP(&f.options.MinLength, "min-length", "m", 0, "deal only words of at least `N` letters")
	flags.IntVar(&f.options.MaxLength, "max-length", 0, "deal only words of at most `N` letters")
	flags.BoolVar(&f.options.StrictAccents, "strict-accents", false, "make é a letter of its own, not uncovered by e")
	nativeFlag(cmd, &f.options.NativeLetters)
}

func nativeFlag(cmd *cobra.Command, native *bool) {
	const usage = "count letters as the language's schools do: Dutch ij or Welsh ll as one, and Korean by jamo"
	cmd.Flags().BoolVar(native, "native-letters", false, usage)
}

func (f *dealFlags) deckOptions() deck.Options {
	options := f.options
	options.Lang = f.list.Lang
	return options
}

// deck returns what --word or --words names, or else the list from fallback.
func (f *dealFlags) deck(cmd *cobra.Command, fallback func() (*wordlist.List, error)) (*deck.Deck, error) {
	typed, listed := cmd.Flags().Changed("word"), cmd.Flags().Changed("words")
	if typed && listed {
		return nil, message.Error("cli.word_and_words")
	}
	if typed && f.list.hintLang != "" {
		return nil, message.Error("deck.no_theme")
	}
	if typed && f.classic {
		return deck.Typed(wordlist.Entry{Word: f.word}, f.deckOptions())
	}
	if typed {
		return deck.Secret(wordlist.Entry{Word: f.word}, f.deckOptions())
	}
	if listed {
		fallback = func() (*wordlist.List, error) { return f.list.open(cmd, f.words) }
	}
	list, err := fallback()
	if err != nil {
		return nil, err
	}
	d, err := deck.New(list, f.deckOptions())
	if err == nil {
		f.list.sayLanguage(cmd, list, d.Alphabet.Lang())
	}
	return d, err
}

// upload describes a deck to a server, which has its own copy of a built-in list. A nil deck gives no words.
func (f *dealFlags) upload(cmd *cobra.Command, d *deck.Deck) protocol.Words {
	o := f.deckOptions()
	w := protocol.Words{Lang: o.Lang, StrictAccents: o.StrictAccents, MinLength: o.MinLength, MaxLength: o.MaxLength}
	w.NativeLetters = o.NativeLetters
	if cmd.Flags().Changed("seed") {
		w.Seed = new(f.seed.get())
	}
	switch {
	case d == nil:
	case isBuiltin(f.words):
		w.List = deck.WithHints(f.words, f.list.hintLang)
	case f.words == "" && f.word == "" && f.list.Lang == "" && f.list.hintLang == "":
		w.List = "en"
	default:
		w.Entries, w.Title, w.Lang = d.Entries, d.Title, d.Alphabet.Lang()
	}
	return w
}

// everyday returns the built-in list that goes with --lang, or else English. Only a theme can have translated hints.
func (f *dealFlags) everyday() (*wordlist.List, error) {
	if f.list.hintLang != "" {
		return f.translatedTheme()
	}
	list, ok := wordlist.Builtin(deck.Everyday(f.list.Lang))
	if !ok {
		list, _ = wordlist.Builtin(deck.Everyday(""))
	}
	return list, nil
}

// translatedTheme returns the theme that goes with --lang and --hint-lang.
func (f *dealFlags) translatedTheme() (*wordlist.List, error) {
	if err := f.list.checkLang(); err != nil {
		return nil, err
	}
	lang := langtag.ListName(cmp.Or(f.list.Lang, "en"))
	lacksTheme := f.list.Lang == "" && langtag.ListName(f.list.hintLang) == "en" // the words' language is still to be said
	if lacksTheme || !slices.Contains(deck.Languages(), lang) {
		return nil, message.Then(message.Error("deck.no_theme"), message.New("advice.use_words", "name", "es/animals"))
	}
	return deck.Builtin(deck.WithHints(lang+"/animals", f.list.hintLang), "")
}

// console returns the player's console. When the list took standard input,
// guesses come from the terminal itself.
func (f *dealFlags) console(cmd *cobra.Command) *line.Console {
	in := cmd.InOrStdin()
	if f.words == "-" && line.IsTerminal(cmd.OutOrStdout()) {
		device := "/dev/tty"
		if runtime.GOOS == "windows" {
			device = "CONIN$"
		}
		if tty, err := os.Open(device); err == nil {
			in = tty
		}
	}
	return line.NewConsole(in, cmd.OutOrStdout(), localeOf(cmd))
}

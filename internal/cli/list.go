package cli

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordlist"
)

const listHelp = `LIST is a file, - for standard input, or a built-in list ("hangman words" names them).`

// listFlags are the flags of every command that reads a list.
type listFlags struct {
	wordlist.Options
	hintLang string
}

func (f *listFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.Lang, "lang", "", "the language's `CODE`, such as fr (default: the list's own)")
	choiceFlag(cmd, &f.Header, "header", "say `yes|no`: whether the first line is a title or header", wordlist.HeaderYes, wordlist.HeaderNo)
	flags.StringVar(&f.Column, "column", "", "the `COLUMN` of words: a header name, letter or number, or all")
	flags.StringVar(&f.HintColumn, "hint-column", "", "the `COLUMN` of hints")
	flags.StringVar(&f.hintLang, "hint-lang", "", "give a built-in theme its hints in the language with this `CODE`")
	flags.StringVar(&f.ReadingColumn, "reading-column", "", "the `COLUMN` of readings, such as kana or pinyin")
	flags.StringVar(&f.PictureColumn, "picture-column", "", "the `COLUMN` of pictures, which are emoji")
	flags.StringVar(&f.Sheet, "sheet", "", "the `SHEET` of a workbook: its name or number")
	flags.StringVar(&f.Separator, "separator", "", "what stands between a word and its hint: a `MARK`, tab, space or none")
	flags.BoolVar(&f.KeepFooter, "keep-footer", false, "take the last lines for words, even if they look like a footer")
	flags.BoolVar(&f.KeepHeadings, "keep-headings", false, "take lines such as \"Week 2\" for words")
	flags.BoolVar(&f.KeepComments, "keep-comments", false, "take comments, and a document's text around its list, for words")
	flags.BoolVar(&f.KeepHidden, "keep-hidden", false, "read a workbook's hidden rows and columns")
	flags.StringVar(&f.Encoding, "encoding", "", "the list's `ENCODING`, such as utf-8 or windows-1251")
}

// checkLang refuses a --lang that names no known language.
func (f *listFlags) checkLang() error {
	if f.Lang == "" {
		return nil
	}
	_, err := hangman.NewAlphabet(f.Lang)
	return err
}

// open reads LIST and prints its notices. A file wins over a built-in list of the same name.
func (f *listFlags) open(cmd *cobra.Command, name string) (*wordlist.List, error) {
	if err := f.checkLang(); err != nil {
		return nil, err
	}
	if isBuiltin(name) {
		return deck.Builtin(deck.WithHints(name, f.hintLang), "")
	}
	source, label := cmd.InOrStdin(), localeOf(cmd).Text("file.standard_input")
	if name != "-" {
		file, err := openFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, message.Error("file.no_list", "name", message.Quote(name))
		} else if err != nil {
			return nil, err
		}
		defer file.Close()
		source, label = file, name
	}
	if f.hintLang != "" {
		return nil, message.Error("deck.no_theme")
	}
	list, err := wordlist.Read(source, f.Options)
	if err != nil {
		return nil, message.At(label, err)
	}
	for _, notice := range list.NoticesIn(localeOf(cmd).Tag()) {
		told := errors.New(notice.Text) // it is in words already
		if notice.Option != "" {
			told = changedBy(notice.Option, told)
		}
		notify(cmd, message.At(label, told))
	}
	return list, nil
}

// changedBy adds to the notice of a guess the flag that overrides it.
func changedBy(flag string, notice error) error {
	return message.Error("cli.changed_by", "notice", notice, "flag", flag)
}

// sayLanguage names a language that was only guessed, unless it is English.
func (f *listFlags) sayLanguage(cmd *cobra.Command, list *wordlist.List, lang string) {
	if f.Lang == "" && list.Lang == "" && lang != "en" {
		notify(cmd, changedBy("lang", message.New("notice.language", "tag", message.Quote(lang))))
	}
}

func isBuiltin(name string) bool {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		return false
	}
	name, _, _ = strings.Cut(name, ":") // a wrong language for its hints has an error of its own
	_, ok := wordlist.Builtin(name)
	return ok
}

// completeList offers the built-in lists, and files when none of those fits.
func completeList(_ *cobra.Command, _ []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []cobra.Completion
	for _, info := range wordlist.Builtins() {
		if prefix != "" && strings.HasPrefix(info.Name, prefix) {
			names = append(names, cobra.CompletionWithDesc(info.Name, info.Title))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

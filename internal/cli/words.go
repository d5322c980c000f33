package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordlist"
)

func wordsCommand() *cobra.Command {
	var flags listFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "words [LIST]",
		GroupID: groupLists,
		Short:   "Show how a list is read, or name the built-in lists",
		Long: "Print a list as it is read, one entry a line: the word, then a tab and its hint.\n" +
			"With no LIST, name the built-in lists.\n\n" + listHelp,
		Example: `  hangman words
  hangman words en/animals
  hangman words vocabulary.xlsx --column B --hint-column C`,
		Args:              atMostOneArg,
		ValidArgsFunction: completeList,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return failed(printBuiltins(cmd.OutOrStdout(), localeOf(cmd)))
			}
			list, err := flags.open(cmd, args[0])
			if err != nil {
				return err
			}
			lang := cmp.Or(flags.Lang, list.Language())
			flags.sayLanguage(cmd, list, lang)
			if asJSON {
				return failed(printList(cmd.OutOrStdout(), list, lang))
			}
			return failed(printEntries(cmd.OutOrStdout(), list.Entries))
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the title, the language and all of each entry as JSON")
	return cmd
}

// printList writes a list as JSON that reads back as the same list.
func printList(out io.Writer, list *wordlist.List, lang string) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Title   string           `json:"title,omitempty"`
		Lang    string           `json:"lang"`
		Entries []wordlist.Entry `json:"entries"`
	}{list.Title, lang, list.Entries})
}

func printEntries(out io.Writer, entries []wordlist.Entry) error {
	w := bufio.NewWriter(out)
	for _, e := range entries {
		if e.Hint == "" {
			fmt.Fprintln(w, e.Word)
		} else {
			fmt.Fprintf(w, "%s\t%s\n", e.Word, e.Hint)
		}
	}
	return w.Flush()
}

func printBuiltins(out io.Writer, l *message.Locale) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, info := range wordlist.Builtins() {
		size := "words.size"
		if info.Hints {
			size = "words.size_with_hints"
		}
		aligned := fmt.Sprintf("%5d", info.Words)
		fmt.Fprintf(w, "%s\t%s\t%s\n", info.Name, l.Text(size, "n", info.Words, "count", aligned), info.Title)
	}
	return w.Flush()
}

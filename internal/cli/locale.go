package cli

import (
	"io"
	"os"
	"regexp"
	"sync"

	system "github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/internal/ui/line"
)

const localeVariable = "HANGMAN_LOCALE"

// exactOutput marks a command whose output programs compare with a transcript. Only --locale changes its language.
var exactOutput = map[string]string{"output": "exact"}

// A localeFlag is --locale. It takes any language's tag, translated or not.
type localeFlag struct{ tag string }

func (f *localeFlag) register(root *cobra.Command) {
	root.PersistentFlags().Var(f, "locale",
		"speak the language `CODE`, such as es (default: $"+localeVariable+", or on a terminal the system's)")
	completeWith(root, "locale", localeTags())
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) { sayIfUntranslated(cmd) }
}

func (f *localeFlag) String() string { return f.tag }
func (f *localeFlag) Type() string   { return "string" }

func (f *localeFlag) Set(text string) error {
	isCode, _ := regexp.MatchString(`^[a-z]{2,3}$`, langtag.Parse(text).Language)
	if !isCode && !isPlainLocale(text) {
		return message.Error("flag.use_locale", "choices", message.OneOf([]string{"en", "es"}))
	}
	f.tag = text
	return nil
}

// isPlainLocale reports whether a tag is Unix's name for no language in particular.
func isPlainLocale(tag string) bool {
	language := langtag.Parse(tag).Language
	return language == "c" || language == "posix"
}

func localeTags() (tags []string) {
	for _, locale := range message.Locales() {
		tags = append(tags, locale.Tag())
	}
	return tags
}

// askedLocale returns the tag that the user named for a command, or "".
func askedLocale(cmd *cobra.Command) string {
	if tag := cmd.Root().PersistentFlags().Lookup("locale").Value.String(); tag != "" {
		return tag
	}
	if hasExactOutput(cmd) {
		return ""
	}
	return os.Getenv(localeVariable)
}

func hasExactOutput(cmd *cobra.Command) bool {
	return cmd.Annotations["output"] == exactOutput["output"]
}

// systemLocale asks once, since on some systems that starts a program.
var systemLocale = sync.OnceValue(func() *message.Locale {
	tags, _ := system.GetLocales() // with none, it is English
	locale, _ := message.Find(tags...)
	return locale
})

// localeOf returns the language of a command's reader. Output that a program may read is English unless asked.
func localeOf(cmd *cobra.Command) *message.Locale {
	if tag := askedLocale(cmd); tag != "" {
		locale, _ := message.Find(tag)
		return locale
	}
	if !hasExactOutput(cmd) && line.IsTerminal(cmd.OutOrStdout()) {
		return systemLocale()
	}
	return message.English
}

func sayIfUntranslated(cmd *cobra.Command) {
	tag := askedLocale(cmd)
	_, translated := message.Find(tag)
	if tag == "" || translated || isPlainLocale(tag) || cmd.Name() == cobra.ShellCompRequestCmd {
		return
	}
	notify(cmd, message.New("cli.untranslated",
		"tag", message.QuoteStart(tag, 40), "choices", message.OneOf(localeTags())))
}

// rereadLocale finds --locale among arguments that were not read to the end, because one of them was refused.
func rereadLocale(cmd *cobra.Command, args []string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.AddFlag(cmd.Root().PersistentFlags().Lookup("locale"))
	_ = flags.Parse(args) // the first refusal is the one to report
}

// newConsole returns a console on a command's own input and output.
func newConsole(cmd *cobra.Command) *line.Console {
	return line.NewConsole(cmd.InOrStdin(), cmd.OutOrStdout(), localeOf(cmd))
}

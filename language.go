package hangman

import (
	_ "embed"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/langtag"
)

// languages has a line for each language: its tag, a tab, and a group of
// letters for each key, the key's own letter first.
//
//go:embed languages.tsv
var languages string

// findLanguage returns the table's tag and letter groups for a tag such as
// "pt", "pt-BR", "sr-Latn" or "pt_BR.UTF-8".
func findLanguage(tag string) (found, groups string, err error) {
	parsed := langtag.Parse(tag)
	for _, c := range []string{parsed.Language + "-" + parsed.Script, parsed.Language} {
		if _, rest, ok := strings.Cut(languages, "\n"+c+"\t"); ok {
			groups, _, _ = strings.Cut(rest, "\n")
			return c, groups, nil
		}
	}
	return "", "", message.Error("rule.language", "tag", message.QuoteStart(tag, 40))
}

// unlisted has the letters that a language writes but has no key for.
var unlisted = map[string]string{"de": "ß", "fr": "æœ", "ro": "şţ"}

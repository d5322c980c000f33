package hangman

import (
	_ "embed"
	"fmt"
	"strings"
)

// languages has a line for each language: its tag, a tab, and a group of
// letters for each key, the key's own letter first.
//
//go:embed languages.tsv
var languages string

// findLanguage returns the table's tag and letter groups for a tag such as
// "pt", "pt-BR", "sr-Latn" or "pt_BR.UTF-8".
func findLanguage(tag string) (found, groups string, err error) {
	parts := strings.FieldsFunc(strings.ToLower(tag), func(r rune) bool { return strings.ContainsRune("-_.", r) })
	var candidates []string
	if len(parts) > 1 && len(parts[1]) == 4 {
		candidates = append(candidates, parts[0]+"-"+strings.ToUpper(parts[1][:1])+parts[1][1:])
	}
	if len(parts) > 0 {
		candidates = append(candidates, parts[0])
	}
	for _, c := range candidates {
		if _, rest, ok := strings.Cut(languages, "\n"+c+"\t"); ok {
			groups, _, _ = strings.Cut(rest, "\n")
			return c, groups, nil
		}
	}
	return "", "", fmt.Errorf("unknown language %q; use a code such as en, fr, es or hi", tag)
}

// unlisted has the letters that a language writes but has no key for.
var unlisted = map[string]string{"de": "ß", "fr": "æœ", "ro": "şţ"}

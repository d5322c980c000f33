package deck

import (
	"cmp"
	"strings"

	"github.com/hangman/hangman/wordlist"
)

// Everyday returns the name of the built-in list that a language would be
// played with by default. There may be no list of that name.
func Everyday(lang string) string {
	lang, _, _ = strings.Cut(strings.ToLower(cmp.Or(lang, "en")), "-")
	if lang == "en" {
		return lang
	}
	return lang + "/animals"
}

// Dictionary returns all the built-in words of a language, which may be none.
func Dictionary(lang string) *wordlist.List {
	if list, ok := wordlist.Builtin(lang + "/all"); ok {
		return list
	}
	all := &wordlist.List{Lang: lang}
	for _, info := range wordlist.Builtins() {
		if info.Lang == lang {
			list, _ := wordlist.Builtin(info.Name)
			all.Entries = append(all.Entries, list.Entries...)
		}
	}
	return all
}

package deck

import (
	"cmp"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/wordlist"
)

// Everyday returns the name of the built-in list that a language would be
// played with by default. There may be no list of that name.
func Everyday(lang string) string {
	lang = langtag.Parse(cmp.Or(lang, "en")).Language
	if lang == "en" {
		return lang
	}
	return lang + "/animals"
}

// Builtin returns the built-in list of that name, or with no name the language's everyday one.
func Builtin(name, lang string) (*wordlist.List, error) {
	name = cmp.Or(name, Everyday(lang))
	list, ok := wordlist.Builtin(name)
	if !ok {
		return nil, message.Error("deck.no_builtin", "name", message.QuoteStart(name, 60))
	}
	return list, nil
}

// Dictionary returns all the built-in words of a language, which may be none.
func Dictionary(lang string) *wordlist.List {
	list, ok := wordlist.Builtin(lang + "/all")
	if ok {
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
